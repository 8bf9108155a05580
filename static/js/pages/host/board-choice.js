/** A puzzle, a level and perhaps a map or charges. */
import { find, puzzleInfo } from "../../lib/dom.js";

export class BoardChoice {
  #puzzle;
  #level;
  #map;
  #charges;

  /** @param {string} prefix Of the fields' ids. */
  constructor(prefix) {
    this.#puzzle = find(`#${prefix}puzzle`, HTMLSelectElement);
    this.#level = find(`#${prefix}level`, HTMLSelectElement);
    this.#map = find(`#${prefix}map`, HTMLSelectElement);
    this.#charges = find(`#${prefix}charges`, HTMLSelectElement);
    this.#puzzle.addEventListener("change", () => this.arrange());
    this.arrange();
  }

  get value() {
    const map = this.#hasMaps && this.#map.value || undefined;
    const charges = this.#hasCharges && Number(this.#charges.value) || undefined;
    return { puzzle: this.#puzzle.value, level: this.#level.value, map, charges };
  }

  get #hasMaps() {
    return this.#puzzle.selectedOptions[0].hasAttribute("data-has-maps");
  }

  get #hasCharges() {
    return Boolean(puzzleInfo(this.#puzzle.value).charges);
  }

  /** Offer only what this puzzle has. */
  arrange() {
    this.#map.parentElement?.toggleAttribute("hidden", !this.#hasMaps);
    this.#charges.parentElement?.toggleAttribute("hidden", !this.#hasCharges);
  }
}
