/**
 * Extending or excusing one student, who need not have joined.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { Grades, GradeRow } from "./grade-table.js"
 *
 * @typedef {{deadline?: number | null, excused?: boolean}} Grant
 */
import { askToConfirm } from "../../../components/classroom/confirm.js";
import { setTime, timeIn } from "../../../components/classroom/lesson-form.js";
import { byId, on, write } from "../../../components/classroom/page.js";
import { moment } from "../../../components/classroom/words.js";
import { answersSeen } from "./changes.js";
import { isSame, nameOf } from "./grade-table.js";
import { tellDone } from "./undo.js";
import { grade, sentences } from "./words.js";

const USUAL_EXTENSION = 3 * 24 * 3600;

export class Exceptions {
  #link;
  /** @type {GradeRow} */ #student = Object.create(null);
  #id = 0;
  /** @type {() => Promise<Grades>} */ #reread;

  /** @param {RoomLink} link */
  constructor(link) {
    this.#link = link;
    this.#reread = () => link.read("/grades");
    on("extend-form", () => this.#extend(timeIn("extension")));
    on("end-extension", () => this.#endExtension());
    on("excuse", () => this.#toggleExcuse());
  }

  /** @type {(student: GradeRow, id: number, reread: () => Promise<Grades>) => void} */
  start(student, id, reread) {
    [this.#student, this.#id, this.#reread] = [student, id, reread];
    write("work-done", "");
    write("work-trouble", "");
    this.#render();
  }

  get #assignment() {
    const found = this.#link.state.assignments.find(({ id }) => id === this.#id);
    if (!found) throw new Error("This assignment has gone.");
    return found;
  }

  get #isExcused() {
    return this.#student.excused.includes(this.#id);
  }

  /** @returns {number | null} */
  get #extension() {
    return this.#student.deadlines[this.#id] ?? null;
  }

  /** What leaving this grade out would take from the student's total. */
  get #leaving() {
    const { grades, total } = this.#student;
    const value = grades[this.#id];
    if (value === null) return "";
    return `Their grade of ${grade(value)} leaves their total, which is ${grade(total)} with it.`;
  }

  #render() {
    const { player, grades, total } = this.#student;
    const { homework, deadline } = this.#assignment;
    const [value, extension] = [grades[this.#id], this.#extension];
    const facts = sentences(
      player === null && "They have not joined the room.",
      this.#isExcused ? "Excused." : value === null ? "No grade yet." : `Grade: ${grade(value)}.`,
      total !== null && `Total: ${grade(total)}.`,
      extension && `Extended to ${moment(extension)}.`,
    );
    write("work-facts", facts);
    write("excuse", this.#isExcused ? "Stop excusing them" : "Excuse them");
    byId("extend-form").hidden = !homework;
    byId("end-extension").hidden = !extension;
    const usual = Math.max(deadline ?? 0, this.#link.now()) + USUAL_EXTENSION;
    setTime("extension", new Date((extension ?? usual) * 1000));
  }

  /** @param {number} deadline */
  async #extend(deadline) {
    const due = this.#assignment.deadline ?? 0;
    if (deadline <= this.#link.now()) throw new Error("That time has already passed.");
    if (deadline <= due) {
      throw new Error(`Choose a time after everyone’s deadline, ${moment(due)}.`);
    }
    const text = sentences(
      await answersSeen(this.#link, this.#assignment),
      this.#leaving,
      `Nobody sees the answer to a shared board until ${moment(deadline)}.`,
    );
    const heading = `Give ${nameOf(this.#student)} more time?`;
    if (!await askToConfirm({ heading, text, yes: "Extend it" })) return;
    await this.#grant({ deadline }, { deadline: this.#extension }, "Extended.");
  }

  async #endExtension() {
    const { open, hold_answers, rounds } = this.#assignment;
    const answered = `They have answered ${this.#student.answered[this.#id]} of ${rounds.length}.`;
    const text = sentences(
      answered,
      open ? "They go back to everyone’s deadline." : "A board with no answer scores 0 at once.",
      !open && !hold_answers &&
        "Answers that waited for them are shown, which cannot be taken back.",
    );
    if (!await askToConfirm({ heading: "End the extension?", text, yes: "End it" })) return;
    await this.#grant(
      { deadline: null },
      { deadline: this.#extension },
      "The extension has ended.",
    );
  }

  async #toggleExcuse() {
    const [name, was] = [nameOf(this.#student), this.#isExcused];
    const { total, answered } = this.#student;
    const back = sentences(
      `Their ${answered[this.#id]} of ${this.#assignment.rounds.length} answers will count.`,
      total !== null && `Their total is ${grade(total)} without them.`,
    );
    const away = this.#leaving || "It will not count in their total.";
    const question = was
      ? { heading: `Stop excusing ${name}?`, text: back, yes: "Count it" }
      : { heading: `Excuse ${name}?`, text: away, yes: "Excuse" };
    if (!await askToConfirm(question)) return;
    await this.#grant({ excused: !was }, { excused: was }, was ? "It counts again." : "Excused.");
  }

  /** @type {(changes: Grant, before: Grant, words: string) => Promise<void>} */
  async #grant(changes, before, words) {
    const from = grade(this.#student.total);
    await this.#send(changes);
    const to = grade(this.#student.total);
    const moved = from !== to && `Their total went from ${from} to ${to}.`;
    tellDone(byId("work-done"), sentences(words, moved), () => this.#send(before));
    byId("work-done").focus();
  }

  /** @param {Grant} changes */
  async #send(changes) {
    const { player, identifier } = this.#student;
    const path = `/assignments/${this.#id}`;
    if (player === null) {
      await this.#link.command("PUT", `${path}/students`, { ...changes, identifier });
    } else await this.#link.command("PUT", `${path}/players/${player}`, changes);
    const { students } = await this.#reread();
    this.#student = students.find((it) => isSame(it, this.#student)) ?? this.#student;
    this.#render();
  }
}
