/**
 * Keeps the marks up with the steps. The student never waits for it, and it outlasts a lost link.
 * @import { Step } from "./family.js"
 * @typedef {{message: string | null, taken: Step | null}} Mark
 * @typedef {{marks: Mark[], finished: boolean}} Marked
 */
import { explain } from "../../lib/words.js";
import { ServerError } from "../../net/http.js";
import { waitToRetry } from "../../net/retries.js";

const LOST =
  "The server cannot be reached. Your steps are kept, and will be marked when it is back.";

export class Marking {
  /** @type {Mark[]} Of the leading steps. */ marks = [];
  isFinished = false;
  trouble = "";
  /** @type {Step[] | null} */ #wanted = null;
  #isAsking = false;
  #mark;
  #onNews;

  /**
   * @param {(steps: Step[]) => Promise<Marked>} mark
   * @param {() => void} onNews
   */
  constructor(mark, onNews) {
    this.#mark = mark;
    this.#onNews = onNews;
  }

  /** @param {Step[]} steps */
  async ask(steps) {
    this.#wanted = steps;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#wanted) await this.#askOnce(this.#wanted);
    this.#isAsking = false;
  }

  /** Drop the marks, and any answer that is on its way. */
  forget() {
    Object.assign(this, { marks: [], isFinished: false, trouble: "" });
    this.#wanted = null;
  }

  /** @param {Step[]} steps */
  async #askOnce(steps) {
    try {
      const { marks, finished } = await this.#mark(steps);
      if (!this.#wanted || !steps.every((step, at) => step === this.#wanted?.[at])) return;
      Object.assign(this, { marks, isFinished: finished, trouble: "" });
      if (this.#wanted === steps) this.#wanted = null;
      this.#onNews();
    } catch (error) {
      if (!this.#wanted) return;
      const mayPass = error instanceof ServerError && (error.status === 0 || error.status >= 429);
      this.trouble = mayPass ? LOST : explain(error);
      if (!mayPass && this.#wanted === steps) this.#wanted = null;
      this.#onNews();
      if (mayPass) await waitToRetry();
    }
  }
}
