/**
 * Each algorithm's family, and a step in words.
 * @import { Board } from "../../net/boards.js"
 * @import { MakeFamily, Step } from "./family.js"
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
