/**
 * What a student's home says of an assignment and of each of its boards.
 * @import { OwnAssignment, OwnRound } from "../../net/room-state.js"
 */
import { moment } from "../../components/classroom/words.js";

const NO_GRADE = "No grade yet";

/** With the decimals of the gradebook's files. @param {number} grade */
const outOf100 = (grade) => `${Number(grade.toFixed(2))} of 100`;

/**
 * It names the finished work whose grade waits, since the teacher's total has that already.
 * @type {(total: number | null, assignments: OwnAssignment[]) => string}
 */
export function totalWords(total, assignments) {
  if (total === null) return "";
  const waiting = assignments.filter((it) =>
    !(it.homework && it.open) && it.weight > 0 && gradeWords(it) === NO_GRADE
  );
  const without = waiting.map(({ title }) => `“${title}”`).join(", ");
  return `Your total so far: ${outOf100(total)}${without && `, without ${without}`}`;
}

/** @param {OwnAssignment} assignment */
export function gradeWords({ excused, counts, grade, rounds }) {
  if (excused) return "Excused";
  if (!counts || !rounds.some((round) => round.counts)) return "Does not count";
  return grade === null ? NO_GRADE : outOf100(grade);
}

/** @type {(assignment: OwnAssignment, isAllStored: boolean) => string} */
export function timeWords({ deadline, started_at, open, extended, rounds }, isAllStored) {
  if (deadline === null) return started_at === null ? "" : `In class on ${moment(started_at)}.`;
  const due = moment(deadline) + (extended ? ", with your extension" : "");
  if (!open) return `This homework ended on ${due}.`;
  // A step that has been marked is final.
  if (rounds.some(({ exercise }) => exercise)) {
    if (isAllStored) return `Due on ${due}. Every answer is stored.`;
    const routes = rounds.every(({ exercise }) => exercise) ? "" : ", and a route when you send it";
    return `Due on ${due}. Each step is stored as you take it${routes}.`;
  }
  return isAllStored
    ? `Every answer is stored. You can change them until ${due}. Come back then for your scores.`
    : `Due on ${due}. You can change your answers until then.`;
}

/** @param {OwnAssignment} assignment */
export function weightWords({ excused, counts, weight }) {
  if (excused) return "You are excused: it is left out of your total.";
  if (!counts || weight === 0) return "It is left out of your total.";
  return weight === 1 ? "" : `It has a weight of ${weight} in your total.`;
}

/** Why a closed homework shows no answer. @type {(it: OwnAssignment, rounds: OwnRound[]) => string} */
export function heldWords({ homework, open, hold_answers }, rounds) {
  if (!homework || open || rounds.every(({ stage }) => stage)) return "";
  const why = hold_answers
    ? "Your teacher is holding the answers back for now."
    : "The answers will show once everyone’s time is up.";
  const isScored = rounds.every(({ score }) => score !== null);
  return isScored ? why : `${why} Scores wait too, since a score can give an answer away.`;
}
