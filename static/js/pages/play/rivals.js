/**
 * How a shortest route compares with the algorithms' own.
 * @import { Board } from "../../net/boards.js"
 */
import { make, puzzleInfo } from "../../lib/dom.js";
import { ask } from "../../net/boards.js";

// As on the server, lengths this near each other are equal.
const TOLERANCE = 1e-9;
// Grids and roads have no imperfect rivals, since these are both quick and exact.
const EXACT = ["bfs", "dijkstra"];

/**
 * One line for each algorithm beaten, and one for all the ties. Ask only after a win: the server's
 * reply holds the answer.
 * @param {Board} board
 */
export async function rivalLines(board) {
  const { algorithms, rivals } = puzzleInfo(board.puzzle);
  /** @param {string} name */
  const titleOf = (name) => algorithms.find((each) => each.name === name)?.title ?? name;
  if (!rivals.length) {
    const exact = algorithms.filter(({ name }) => EXACT.includes(name));
    return exact.map(({ title }) =>
      line("tied", "You tied with", title, "That algorithm is never beaten.")
    );
  }
  /** @type {{algorithm: string, ratio: number}[]} */
  const results = (await ask(board.id, { type: "assess" })).rivals;
  const beaten = results.filter(({ ratio }) => ratio > 1 + TOLERANCE);
  const tied = results.filter((each) => !beaten.includes(each)).map((it) => titleOf(it.algorithm));
  const lines = beaten.map(({ algorithm, ratio }) => {
    const gap = ratio < 1.0005 ? "less than 0.1" : (100 * (ratio - 1)).toFixed(1);
    return line("beaten", "You beat", titleOf(algorithm), `Its route is ${gap}% longer.`);
  });
  const [who, detail] = tied.length > 1
    ? [`${tied.length} algorithms`, tied.join(" · ")]
    : [tied[0], "That algorithm found it too."];
  return tied.length ? [...lines, line("tied", "You tied with", who, detail)] : lines;
}

/** @type {(className: string, verb: string, who: string, detail: string) => HTMLElement} */
const line = (className, verb, who, detail) =>
  make("li", { className }, `${verb} `, make("strong", {}, who), " ", make("small", {}, detail));
