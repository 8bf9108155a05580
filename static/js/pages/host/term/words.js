/**
 * Assignments and grades as a host reads them.
 * @import { Assignment, State } from "../../../net/room-state.js"
 */
import { counted, figure } from "../../../lib/words.js";
import { moment } from "../../../components/classroom/words.js";

const GRADE = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** @param {number | null} value */
export const grade = (value) => value === null ? "–" : GRADE.format(value);

/** @param {...(string | number | boolean | null | undefined)} parts Only the strings are kept. */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @type {(assignment: Assignment, state: State) => string} */
export function facts(assignment, { current_class }) {
  const { id, homework, draft, open, deadline, started_at, rounds, weight, counts } = assignment;
  const begun = id === current_class ? "the current one" : moment(started_at ?? 0);
  const due = `${open ? "due" : "ended"} ${moment(deadline ?? 0)}`;
  return [
    `${homework ? "Homework" : "Class"}, ${draft ? "a draft" : homework ? due : begun}`,
    !draft && counted(rounds.length, homework ? "boards" : "rounds"),
    weight !== 1 && `weight ${figure(weight)}`,
    assignment.hold_answers && "answers held",
    !counts && "dropped from grades",
  ].filter(Boolean).join(" · ");
}
