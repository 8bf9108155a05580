/**
 * The algorithms that a student can carry out, in the order that a course meets them.
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {object} Entry
 * @property {string} title
 * @property {string[]} puzzles The first is the one that a made board is of.
 * @property {string} summary
 * @property {string} [replay] The replay to watch, if it has another name.
 */

import { address } from "../../net/http.js";

const GRIDS = ["maze", "minefield"];
const POINTS = ["tour", "line"];

/** @type {Record<string, Entry>} */
export const EXERCISES = {
  "bfs": {
    title: "Breadth-first search",
    puzzles: GRIDS,
    summary: "Spreads out from the start, one step further at a time, until it meets the goal.",
  },
  "a-star": {
    title: "A*",
    puzzles: GRIDS,
    summary: "Adds an estimate of the way still to go, and so visits fewer cells.",
  },
  "dijkstra": {
    title: "Dijkstra",
    puzzles: ["roads"],
    summary: "Settles the nearest town first, which makes every final value the least.",
  },
  "floyd-warshall": {
    title: "Floyd–Warshall",
    puzzles: ["roads"],
    summary: "Finds the quickest way between every two towns, by allowing one stopover at a time.",
  },
  "nearest-neighbour": {
    title: "Nearest neighbour",
    puzzles: POINTS,
    summary: "Always goes to the closest point that is left. It is quick, and seldom the best.",
  },
  "two-opt": {
    title: "2-opt",
    puzzles: POINTS,
    summary: "Untangles a route by reversing one stretch at a time.",
  },
  "prim": {
    title: "Prim",
    puzzles: POINTS,
    summary: "Grows one tree by the shortest leg that leaves it, until every point is joined.",
  },
  "kruskal": {
    title: "Kruskal",
    puzzles: POINTS,
    summary: "Takes the legs from the shortest up, and skips any that would close a cycle.",
  },
  "lower-bound": {
    title: "Lower bound",
    puzzles: POINTS,
    summary: "A spanning tree gives a length that no route can beat.",
    replay: "kruskal",
  },
  "upper-bound": {
    title: "Upper bound",
    puzzles: POINTS,
    summary: "Any route is a length that the shortest cannot exceed. Two bounds trap it.",
    replay: "nearest-neighbour",
  },
};

/**
 * The exercise that a replay leads to: its own, or else the first for that puzzle.
 * @type {(replay: string, puzzle: string) => string | undefined}
 */
export function exerciseAfter(replay, puzzle) {
  const fitting = Object.keys(EXERCISES).filter((name) => EXERCISES[name].puzzles.includes(puzzle));
  return fitting.includes(replay) ? replay : fitting[0];
}

/**
 * Whether a board is small enough to work by hand, with all of it legible on a phone.
 * @type {(board: Board, algorithm: string) => boolean}
 */
export function isWorkable(board, algorithm) {
  if (board.rows) return !board.charges && Math.max(board.width, board.height) <= 8;
  const count = board.points.length;
  return count >= 4 && count <= (algorithm === "floyd-warshall" ? 8 : 12);
}

/**
 * An exercise's page.
 * @param {string} algorithm
 * @param {{id?: string, puzzle?: string, mode?: string}} where With no id, a board is made.
 */
export function exerciseAddress(algorithm, { id, puzzle, mode }) {
  const page = new URL(address(`exercise/${algorithm}${id ? `/${id}` : ""}`));
  if (puzzle && !id) page.searchParams.set("puzzle", puzzle);
  if (mode === "test") page.searchParams.set("mode", mode);
  return page.href;
}
