/**
 * The words under the board: how the last step went, and what to do next.
 * @import { Step } from "./family.js"
 * @import { Mark } from "./marking.js"
 */
import { make, setText } from "../../lib/dom.js";

export class Status {
  #answer = make("span", { className: "answer" });
  #prompt = make("span", { className: "prompt" });
  element = make("p", { className: "status" }, this.#answer, " ", this.#prompt);
  /** The first step whose mark the student has not had the chance to read. */
  firstUnread = 0;
  /** The last step that the student asked to be shown. */
  shownAt = -1;
  #describe;

  /** @param {(step: Step) => string} describe */
  constructor(describe) {
    this.#describe = describe;
    this.element.setAttribute("role", "status");
  }

  /** @param {{steps: Step[], marks: Mark[], refusal: string, prompt: string}} state */
  show({ steps, marks, refusal, prompt }) {
    const [look, words] = refusal ? ["refused", refusal] : this.#news(steps, marks);
    this.#answer.className = `answer ${look}`;
    setText(this.#answer, words);
    setText(this.#prompt, prompt);
  }

  /** @type {(steps: Step[], marks: Mark[]) => [look: string, words: string]} */
  #news(steps, marks) {
    const last = steps.length - 1;
    if (last < 0) return ["", ""];
    const step = `${this.#describe(steps[last])}.`;
    if (!marks[last]) return ["", step];
    // On a slow link, several steps are marked at once.
    const slip = marks.findLastIndex(({ message }) => message);
    if (slip >= this.firstUnread) {
      const { message, taken } = marks[slip];
      const which = slip < last ? `Step ${slip + 1}: ` : "";
      const correction = taken ? ` Done for you: ${this.#describe(taken)}.` : "";
      return ["wrong", `${which}${message}${correction}`];
    }
    return this.shownAt === last ? ["", `Shown. ${step}`] : ["right", `Right. ${step}`];
  }
}
