/**
 * The most common first mistake on the board, and the algorithm's run from there.
 * @import { Board } from "../../../net/boards.js"
 * @import { RightRun } from "../../../net/room-state.js"
 */
import { find, setText } from "../../../lib/dom.js";
import { measure } from "../../../lib/measure.js";
import { describeStep } from "../../exercise/families.js";
import { fitText } from "../fit-text.js";
import { Figure } from "./figure.js";

const STEP_MS = 2500;

export class RunView {
  #root;
  #figure;
  #timer = 0;
  /** @type {{board: Board, algorithm: string, run: RightRun, answered: number} | null} */
  #shown = null;
  /** @type {number | null} How many steps are drawn, or null before the replay. */ #taken = null;

  /** @param {HTMLElement} root The `.run` of the `reveal` macro. */
  constructor(root) {
    this.#root = root;
    this.#figure = new Figure(this.#part("sheet"));
    this.#part("play").onclick = () => this.#timer ? this.#pause() : this.play();
    this.#part("earlier").onclick = () => this.#stepBy(-1);
    this.#part("later").onclick = () => this.#stepBy(1);
    measure(this.#part("sheet"));
    new ResizeObserver(() => this.#fit()).observe(root);
  }

  /** @type {(board: Board, algorithm: string, run: RightRun, answered: number) => void} */
  show(board, algorithm, run, answered) {
    this.#root.hidden = false;
    this.#shown = { board: run.mistake?.board ?? board, algorithm, run, answered };
    this.#taken = null;
    this.#pause();
  }

  hide() {
    this.#root.hidden = true;
    this.#shown = null;
    this.#pause();
  }

  play() {
    if (this.#taken === null || this.#taken === this.#steps.length) this.#taken = this.#from;
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#advance(), STEP_MS);
    this.#advance();
  }

  /** Where there is a mistake, the run breaks its ties as those who made it had. */
  get #steps() {
    return this.#shown?.run.mistake?.steps ?? this.#shown?.run.steps ?? [];
  }

  get #from() {
    return Math.min(this.#shown?.run.mistake?.step ?? 0, this.#steps.length);
  }

  /** @param {string} name */
  #part(name) {
    return find(`.${name}`, HTMLElement, this.#root);
  }

  #advance() {
    this.#taken = Math.min((this.#taken ?? 0) + 1, this.#steps.length);
    if (this.#taken === this.#steps.length) this.#pause();
    else this.#draw();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#draw();
  }

  /** @param {1 | -1} change */
  #stepBy(change) {
    this.#taken = Math.max(0, Math.min((this.#taken ?? this.#from) + change, this.#steps.length));
    this.#pause();
  }

  async #draw() {
    if (!this.#shown) return;
    const { board, algorithm, run: { mistake } } = this.#shown;
    const wrong = this.#taken === null ? mistake?.given : undefined;
    const count = this.#taken ?? (mistake ? this.#from : this.#steps.length);
    const [heading, words] = this.#words(this.#shown);
    setText(this.#part("run-heading"), heading);
    setText(this.#part("run-words"), words);
    setText(this.#part("play"), this.#timer ? "Pause" : "Play");
    this.#root.classList.toggle("at-mistake", Boolean(wrong));
    await this.#figure.show(board, algorithm, this.#steps.slice(0, count), wrong);
    this.#fit();
  }

  #fit() {
    if (this.#shown) fitText(this.#part("sheet"));
  }

  /** @param {{board: Board, algorithm: string, run: RightRun, answered: number}} shown */
  #words({ board, algorithm, run: { mistake }, answered }) {
    const [taken, steps] = [this.#taken, this.#steps];
    if (taken === 0) return ["The beginning", "No step is taken yet."];
    if (taken !== null) {
      const heading = `Step ${taken} of ${steps.length}`;
      return [heading, describeStep(board, algorithm, steps[taken - 1])];
    }
    if (!mistake) {
      return ["A right run", answered ? "Nobody made a mistake." : "Nobody took a step."];
    }
    const { step, count, message } = mistake;
    return [`The commonest first mistake: ${count} of ${answered}, at step ${step + 1}`, message];
  }
}
