/**
 * How a shortest route compares with the algorithms' own.
 * @import { Board } from "../../net/boards.js"
 * @import { Rival } from "../../net/offline/store.js"
 */
import { make, puzzleInfo } from "../../lib/dom.js";
import { ask } from "../../net/boards.js";
import { keptProof } from "../../net/offline/store.js";
import { isLonger } from "../../net/offline/verdicts.js";

// Grids and roads have no imperfect rivals, since these are both quick and exact.
const EXACT = ["bfs", "dijkstra"];

/**
 * One line for each algorithm beaten, and one for all those matched. Ask only after a win: the
 * server's reply holds the answer.
 * @param {Board} board
 */
export async function rivalLines(board) {
  const { algorithms, rivals } = puzzleInfo(board.puzzle);
  /** @param {string} name */
  const titleOf = (name) => algorithms.find((each) => each.name === name)?.title ?? name;
  if (!rivals.length) {
    const exact = algorithms.filter(({ name }) => EXACT.includes(name));
    return exact.map(({ title }) =>
      line("feat", "You matched a", "perfect algorithm", `${title} can do no better.`)
    );
  }
  /** @type {Rival[]} */
  const results = (await keptProof(board.id))?.rivals ??
    (await ask(board.id, { type: "assess" })).rivals;
  const beaten = results.filter(({ ratio }) => isLonger(ratio, 1));
  const tied = results.filter((each) => !beaten.includes(each)).map((it) => titleOf(it.algorithm));
  const lines = beaten.map(({ algorithm, ratio }) => {
    const gap = ratio < 1.0005 ? "less than 0.1" : (100 * (ratio - 1)).toFixed(1);
    return line("feat", "You beat", titleOf(algorithm), `Its route is ${gap}% longer.`);
  });
  const [who, detail] = tied.length > 1
    ? [`${tied.length} algorithms`, tied.join(" · ")]
    : [tied[0], "That algorithm found it too."];
  return tied.length ? [...lines, line("", "You matched", who, detail)] : lines;
}

/** @type {(className: string, verb: string, who: string, detail: string) => HTMLElement} */
const line = (className, verb, who, detail) =>
  make("li", { className }, `${verb} `, make("strong", {}, who), " ", make("small", {}, detail));
