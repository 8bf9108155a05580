/**
 * Changing an assignment. A step that moves totals or shows answers says so first.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { Assignment } from "../../../net/room-state.js"
 * @import { Grades } from "./grade-table.js"
 *
 * @typedef {Partial<Pick<Assignment, "title" | "weight" | "counts" | "hold_answers" | "deadline">>} Changes
 * @typedef {{students: number, higher: number, lower: number, mean_before: number | null,
 *   mean_after: number | null}} Effect
 * @typedef {{words: string, undo?: () => Promise<unknown>} | null} Done Null if the host said no.
 */
import { counted, figure } from "../../../lib/words.js";
import { askToConfirm } from "../../../components/classroom/confirm.js";
import { moment } from "../../../components/classroom/words.js";
import { grade, sentences } from "./words.js";

const NO_EFFECT = "No total changes at present.";

/**
 * A warning for a step that lets students answer again, or nothing if they have seen no answer.
 * @type {(link: RoomLink, assignment: Assignment) => Promise<string>}
 */
export async function answersSeen(link, { id }) {
  const { answers_shown } = await link.read(`/assignments/${id}`);
  const students = counted(link.state.counts.players, "students");
  return answers_shown ? `Its answers have been shown to ${students}, and can be copied.` : "";
}

export class AssignmentChanges {
  #link;
  #it;

  /**
   * @param {RoomLink} link
   * @param {Assignment} assignment
   */
  constructor(link, assignment) {
    this.#link = link;
    this.#it = assignment;
  }

  /** @type {(title: string, weight: number) => Promise<Done>} */
  async describe(title, weight) {
    const before = { title: this.#it.title, weight: this.#it.weight };
    const effect = weight === before.weight ? "" : await this.#effect({ weight });
    const heading = `Change the weight from ${figure(before.weight)} to ${figure(weight)}?`;
    if (effect && !await askToConfirm({ heading, text: effect, yes: "Change it" })) return null;
    return this.#make({ title, weight }, "Saved.", before);
  }

  /** @returns {Promise<Done>} */
  async toggleCounting() {
    const { title, counts } = this.#it;
    const effect = await this.#effect({ counts: !counts }) || NO_EFFECT;
    const question = counts
      ? {
        heading: `Drop “${title}” from the grades?`,
        text: `${effect} Its routes are kept, and you can count it again.`,
        yes: "Drop it",
      }
      : { heading: `Count “${title}” again?`, text: effect, yes: "Count it" };
    if (!await askToConfirm(question)) return null;
    return this.#make({ counts: !counts }, counts ? "Dropped." : "It counts again.", { counts });
  }

  /** @returns {Promise<Done>} */
  async toggleHolding() {
    const { hold_answers, open, draft, rounds } = this.#it;
    if (!hold_answers) {
      return this.#make({ hold_answers: true }, "The answers are held.");
    }
    const text = `${counted(this.#link.state.counts.players, "students")} will see the answers ` +
      `to ${counted(rounds.length, "boards")}, which cannot be taken back. ` +
      "A shared board still waits for every extension.";
    const question = { heading: "Show the answers?", text, yes: "Show them" };
    if (!open && !draft && !await askToConfirm(question)) return null;
    return this.#make({ hold_answers: false }, "The answers are not held.");
  }

  /** @type {(deadline: number) => Promise<Done>} */
  async moveDeadline(deadline) {
    // The server takes a time gone by as the end of the homework.
    if (deadline <= this.#link.now()) throw new Error("That time has already passed.");
    const words = `It is due ${moment(deadline)}.`;
    const { title, open, deadline: before } = this.#it;
    if (open) {
      await this.#patch({ deadline });
      return { words, undo: () => this.moveDeadline(before ?? 0) };
    }
    const text = sentences(
      await answersSeen(this.#link, this.#it),
      `Its grades leave the totals until ${moment(deadline)}.`,
      await this.#effect({ deadline }),
    );
    if (!await askToConfirm({ heading: `Reopen “${title}”?`, text, yes: "Reopen it" })) return null;
    return this.#make({ deadline }, words);
  }

  /** @returns {Promise<Done>} */
  async end() {
    const { id, hold_answers, deadline } = this.#it;
    /** @type {[Grades, string]} */
    const [{ assignments, students }, effect] = await Promise.all([
      this.#link.read("/grades"),
      this.#effect({ deadline: 0 }),
    ]);
    const boards = assignments.find((it) => it.id === id)?.counting ?? 0;
    const expected = students.filter((it) => !it.excused.includes(id));
    const unfinished = expected.filter((it) => it.answered[id] < boards).length;
    const text = sentences(
      `Not finished: ${unfinished} of ${counted(expected.length, "students")}.`,
      "A board with no answer scores 0, and extensions still run.",
      effect,
      !hold_answers && "Students will see the answers, which cannot be taken back.",
    );
    const question = { heading: "End the homework now?", text, yes: "End the homework" };
    if (!await askToConfirm(question)) return null;
    return this.#make({ deadline: 0 }, "It has ended.", hold_answers ? { deadline } : undefined);
  }

  /** @type {(changes: Changes, words: string, before?: Changes) => Promise<Done>} */
  async #make(changes, words, before) {
    await this.#patch(changes);
    return { words, undo: before && (() => this.#patch(before)) };
  }

  /** @param {Changes} changes */
  #patch(changes) {
    return this.#link.command("PATCH", `/assignments/${this.#it.id}`, changes);
  }

  /**
   * What the change would do to the term's totals, or nothing where it would leave them alone.
   * @param {Changes} changes
   */
  async #effect(changes) {
    /** @type {Effect} */
    const { students, higher, lower, mean_before, mean_after } = await this.#link.command(
      "POST",
      `/assignments/${this.#it.id}/effect`,
      changes,
    );
    if (!higher && !lower && grade(mean_before) === grade(mean_after)) return "";
    if (mean_before === null) return `The mean total will be ${grade(mean_after)}.`;
    if (mean_after === null) {
      return `The mean total is ${grade(mean_before)}. Nobody will have a total.`;
    }
    return `The mean total goes from ${grade(mean_before)} to ${grade(mean_after)}. ` +
      `Of ${counted(students, "totals")}, ${higher} will rise and ${lower} will fall.`;
  }
}
