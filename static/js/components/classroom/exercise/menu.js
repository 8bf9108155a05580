/** Choosing an exercise in place of a route, and printing it. */
import { make } from "../../../lib/dom.js";
import { address } from "../../../net/http.js";
import { EXERCISES } from "../../exercise/catalogue.js";

/**
 * Offer the exercises of a puzzle. The one that is chosen stays so, if the puzzle has it.
 * @param {HTMLSelectElement} menu
 * @param {string} puzzle
 */
export function offerExercises(menu, puzzle, chosen = menu.value) {
  const fitting = Object.entries(EXERCISES).filter(([, { puzzles }]) => puzzles.includes(puzzle));
  const options = fitting.map(([name, { title }]) => new Option(title, name));
  menu.replaceChildren(
    new Option("Find the shortest route", ""),
    make("optgroup", { label: "An exercise: carry out each step" }, ...options),
  );
  menu.value = fitting.some(([name]) => name === chosen) ? chosen : "";
}

/**
 * @param {string} algorithm
 * @param {{puzzle: string, id?: string | null}} board With no id, the page makes boards.
 */
export const printAddress = (algorithm, { puzzle, id }) =>
  address(`print/exercise/${algorithm}${id ? `/${id}` : `?puzzle=${puzzle}`}`);

/** What the box for verdicts means in an exercise. */
export const PRACTISE = "Practise, not a test: mark each step at once";

export const TOO_LARGE = "This board does not suit the exercise. Choose a smaller or plainer one.";
