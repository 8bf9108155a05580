/**
 * Which roads are drawn as fast and which as slow, by the rule in the server's `paces.py`.
 * @import { Point } from "../../board/geometry.js"
 */
import { distance } from "../../board/geometry.js";

const STANDS_OUT = 1.3;

/** @type {(points: Point[], roads: number[][]) => ("fast" | "usual" | "slow")[]} */
export function paces(points, roads) {
  const rates = roads.map(([a, b, cost]) => cost / distance(points[a], points[b]));
  const usual = [...rates].sort((a, b) => a - b)[Math.floor(rates.length / 2)];
  return rates.map((rate) =>
    rate * STANDS_OUT < usual ? "fast" : rate > usual * STANDS_OUT ? "slow" : "usual"
  );
}
