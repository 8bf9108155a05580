/** A puzzle with an exercise, or with a level and perhaps a map or charges. */
import { find, puzzleInfo, setText } from "../../lib/dom.js";
import { offerExercises, PRACTISE } from "../../components/classroom/exercise/menu.js";

export class BoardChoice {
  #puzzle;
  #level;
  #map;
  #charges;
  #exercise;
  #hints;
  #verdicts;
  #routeVerdicts;

  /** @param {string} prefix Of the fields' ids. */
  constructor(prefix) {
    this.#puzzle = find(`#${prefix}puzzle`, HTMLSelectElement);
    this.#level = find(`#${prefix}level`, HTMLSelectElement);
    this.#map = find(`#${prefix}map`, HTMLSelectElement);
    this.#charges = find(`#${prefix}charges`, HTMLSelectElement);
    this.#exercise = find(`#${prefix}exercise`, HTMLSelectElement);
    this.#hints = find(`#${prefix}hints`, HTMLElement);
    this.#verdicts = find(`#${prefix}verdicts + span`, HTMLElement);
    this.#routeVerdicts = this.#verdicts.textContent ?? "";
    for (const menu of [this.#puzzle, this.#exercise]) {
      menu.addEventListener("change", () => this.arrange());
    }
    this.arrange();
  }

  get exercise() {
    return this.#exercise.value || undefined;
  }

  get value() {
    if (this.exercise) return { puzzle: this.#puzzle.value, exercise: this.exercise };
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
  arrange(puzzle = this.#puzzle.value) {
    this.#puzzle.value = puzzle;
    offerExercises(this.#exercise, puzzle);
    const isRoute = !this.exercise;
    /** @type {(field: HTMLElement, isOffered: boolean) => unknown} */
    const offer = (field, isOffered) => field.parentElement?.toggleAttribute("hidden", !isOffered);
    offer(this.#level, isRoute);
    offer(this.#hints, isRoute);
    offer(this.#map, isRoute && this.#hasMaps);
    offer(this.#charges, isRoute && this.#hasCharges);
    setText(this.#verdicts, isRoute ? this.#routeVerdicts : PRACTISE);
  }
}
