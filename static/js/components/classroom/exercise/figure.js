/**
 * An exercise to look at, on whichever board was asked for last.
 * @import { Board } from "../../../net/boards.js"
 * @import { Step } from "../../../net/room-state.js"
 */
import { make } from "../../../lib/dom.js";
import { explain } from "../../../lib/words.js";
import { drawExercise } from "../../exercise/sheet.js";

export class Figure {
  #root;
  #identity = "";
  /** @type {Promise<Awaited<ReturnType<typeof drawExercise>> | void> | null} */ #sheet = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Board} board
   * @param {string} algorithm
   * @param {Step[]} steps
   * @param {Step} [wrong] It is drawn over the state that the steps leave.
   */
  async show(board, algorithm, steps, wrong) {
    // A personal board has no id.
    const identity = `${algorithm} ${board.id ?? JSON.stringify(board)}`;
    if (identity !== this.#identity) {
      this.#identity = identity;
      this.#sheet?.then((sheet) => sheet?.close());
      const element = make("div");
      this.#root.replaceChildren(element);
      this.#sheet = drawExercise(element, board, algorithm, { fetchLabels: board.fetchLabels })
        .catch((error) => element.replaceChildren(explain(error)));
    }
    const sheet = await this.#sheet;
    if (identity === this.#identity) sheet?.show(steps, wrong);
  }
}
