/**
 * A family is what some algorithms have in common on the screen. It holds no state: it turns the
 * steps so far, and a draft of the next, into a view. It never works out which step is right.
 *
 * @import { Layout } from "../../board/layout.js"
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {Record<string, any>} Step As in docs/exercises.md.
 * @typedef {{site?: number, other?: number, typed?: Record<string, string>, trail?: number[]}} Draft
 *
 * @typedef {object} Moves What a view's controls can do.
 * @property {(draft: Draft) => void} draft
 * @property {(step: Step) => void} take
 * @property {(words: string) => void} refuse Say why a press does nothing.
 *
 * @typedef {{words: string, note?: string, look?: string, press: () => void}} SiteView
 * @typedef {{ends: number[], look: "taken" | "new" | "old" | "wrong"}} Line
 * @typedef {{name: string, label: string, help?: string, isOptional?: boolean}} Field
 * @typedef {object} Entry The numbers that a step needs.
 * @property {string} title
 * @property {Field[]} fields
 * @property {number[]} [offers] For a lone field, numbers to tap in place of typing.
 * @property {string} [verb]
 * @property {(numbers: Record<string, number>) => void} submit
 *
 * @typedef {object} View
 * @property {string} prompt What to do next.
 * @property {(site: number) => SiteView | null} [site]
 * @property {number[]} [filled] The sites that are done.
 * @property {Line[]} [lines]
 * @property {Entry} [entry]
 * @property {HTMLElement} [table]
 * @property {boolean} [isWhole] Whether the student's own steps have come to an end.
 *
 * @typedef {object} Family
 * @property {string} rule The algorithm, in a line or two.
 * @property {boolean} [isTableOnly]
 * @property {(steps: Step[], draft: Draft, moves: Moves) => View} view
 * @property {(step: Step) => {sites?: number[], legs?: number[][], cell?: string}} place
 *   Where a step is: on the board, and by its `data-cell` in the table.
 *
 * @typedef {(board: Board, layout: Layout, algorithm: string) => Family} MakeFamily
 */
import { bounds } from "./families/bounds.js";
import { dijkstra } from "./families/dijkstra.js";
import { floydWarshall } from "./families/floyd-warshall.js";
import { gridSearch } from "./families/grid-search.js";
import { nearestNeighbour } from "./families/nearest-neighbour.js";
import { spanningTree } from "./families/spanning-tree.js";
import { twoOpt } from "./families/two-opt.js";
import { cellName, exactly, legName, siteName } from "./families/words.js";
import { capitalise } from "../../lib/words.js";

/** @type {Record<string, MakeFamily>} */
export const FAMILIES = {
  "bfs": gridSearch,
  "a-star": gridSearch,
  "dijkstra": dijkstra,
  "floyd-warshall": floydWarshall,
  "nearest-neighbour": nearestNeighbour,
  "two-opt": twoOpt,
  "prim": spanningTree,
  "kruskal": spanningTree,
  "lower-bound": bounds,
  "upper-bound": bounds,
};

/** @type {(board: Board, algorithm: string, step: Step) => string} */
export function describeStep(board, algorithm, step) {
  const { stop, value, working, route, pair, leg, stretch } = step;
  /** @param {number} site */
  const name = (site) => siteName(board, site);
  const at = typeof value === "number" ? ` at ${exactly(value)}` : "";
  if (leg) return `Leg ${legName(board, leg)}`;
  if (stretch) return `Reverse ${stretch.map(name).join(" to ")}`;
  if (pair) return `${pair.map(name).join(" to ")}${at}`;
  if (Array.isArray(stop)) return capitalise(cellName(stop)) + at;
  if (typeof stop !== "number") return `Total ${exactly(Math.round(value * 1000) / 1000)}`;
  if (algorithm === "lower-bound") return `Leave out ${name(stop)}`;
  /** @type {string[]} */
  const labels = (working ?? []).map((/** @type {Step} */ it) =>
    `${name(it.stop)} ${exactly(it.value)}`
  );
  return [
    capitalise(name(stop)) + at,
    labels.length && `working ${labels.join(", ")}`,
    route && `route ${route.map(name).join("–")}`,
  ].filter(Boolean).join("; ");
}
