/**
 * "Break the algorithm": how much longer a rival's route is than the shortest, and the record.
 * @import { Board } from "../../net/boards.js"
 * @import { Assessment } from "./assessments.js"
 * @typedef {{ratio: number, board: Board}} BestRatio
 */
import { find, make, puzzleInfo } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";

/** @param {number} ratio */
const times = (ratio) => `${ratio.toFixed(3)}×`;

/** It fires "change" when it is turned on or off, or given another rival. */
export class BreakMode extends EventTarget {
  #panel = find("#break-mode", HTMLElement);
  #toggle = find("#break", HTMLButtonElement);
  #rival = find("#rival", HTMLSelectElement);
  #ratio = find("#ratio", HTMLElement);
  #record = find("#record", HTMLButtonElement);
  #puzzle = "";
  isWanted = new URLSearchParams(location.search).has("break");

  /** @param {(board: Board) => void} restore */
  constructor(restore) {
    super();
    this.#toggle.onclick = () => {
      this.isWanted = !this.isWanted;
      this.#arrange();
    };
    this.#rival.onchange = () => {
      save("editor.rival", this.#rival.value);
      this.#arrange();
    };
    this.#record.onclick = () => {
      const best = this.#best(this.#rival.value);
      if (best) restore(best.board);
    };
  }

  get isOn() {
    return this.isWanted && this.#rival.length > 0;
  }

  get title() {
    return this.#rival.selectedOptions[0].text;
  }

  /** @param {string} puzzle */
  offer(puzzle) {
    if (puzzle === this.#puzzle) return;
    this.#puzzle = puzzle;
    const { rivals, algorithms } = puzzleInfo(puzzle);
    const options = algorithms.filter(({ name }) => rivals.includes(name)).map(({ name, title }) =>
      make("option", { value: name, selected: name === load("editor.rival", "") }, title)
    );
    this.#rival.replaceChildren(...options);
    this.#arrange();
  }

  /** The chosen rival's part of an assessment. @param {Assessment} [assessment] */
  rivalIn(assessment) {
    return assessment?.rivals.find((rival) => this.isOn && rival.algorithm === this.#rival.value);
  }

  /** @type {(board: Board, assessment: Assessment) => void} */
  keepRecords(board, { rivals, proven }) {
    for (const { algorithm, ratio } of this.isOn && proven ? rivals : []) {
      if (ratio > (this.#best(algorithm)?.ratio ?? 0)) save(this.#key(algorithm), { ratio, board });
    }
  }

  /** @param {Assessment} [assessment] */
  show(assessment) {
    const [rival, best] = [this.rivalIn(assessment), this.#best(this.#rival.value)];
    this.#ratio.textContent = rival ? times(rival.ratio) : "–";
    find("b", HTMLElement, this.#record).textContent = best ? times(best.ratio) : "–";
  }

  #arrange() {
    this.#toggle.hidden = !this.#rival.length;
    this.#toggle.setAttribute("aria-pressed", `${this.isOn}`);
    this.#panel.hidden = !this.isOn;
    const others = new URLSearchParams(location.search);
    others.delete("break");
    const query = [`${others}`, this.isOn && "break"].filter(Boolean).join("&");
    history.replaceState(null, "", location.pathname + (query && `?${query}`));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} rival */
  #key(rival) {
    return `editor.record.${this.#puzzle}.${rival}`;
  }

  /** @param {string} rival */
  #best(rival) {
    return load(this.#key(rival), /** @type {BestRatio | null} */ (null));
  }
}
