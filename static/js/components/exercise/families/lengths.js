/**
 * The lengths between points, written so that a student can compare and add them.
 * @import { Layout } from "../../../board/layout.js"
 */

// With more legs than this, some two are always very close, and every length would be too long.
const MOST_TOLD_APART = 100;
const MOST_DECIMALS = 6;

/** @param {Layout} layout */
export function lengthsOn(layout) {
  const points = [...Array(layout.count).keys()];
  /** A tour of two points would add its leg home. @param {number[]} leg */
  const of = (leg) => layout.length(leg) / (layout.isClosed && layout.count === 2 ? 2 : 1);
  const shortestFirst = points.flatMap((a) => points.slice(a + 1).map((b) => [a, b]))
    .map((leg) => ({ leg, length: of(leg) }))
    .sort((a, b) => a.length - b.length);
  const decimals = decimalsFor(shortestFirst.map(({ length }) => length));
  return {
    points,
    /** Of the longest, as it is written. */
    characters: (shortestFirst.at(-1)?.length ?? 0).toFixed(decimals).length,
    legs: shortestFirst.map(({ leg }) => leg),
    /** @param {number[]} leg */
    written: (leg) => of(leg).toFixed(decimals),
  };
}

/** The fewest that make no false tie, and keep two figures of the least. @param {number[]} sorted */
function decimalsFor(sorted) {
  /** @param {number} decimals */
  const hidesAGap = (decimals) =>
    sorted.slice(1, MOST_TOLD_APART).some((length, at) =>
      length - sorted[at] > 1e-12 * length &&
      length.toFixed(decimals) === sorted[at].toFixed(decimals)
    );
  let decimals = Math.max(1, 1 - Math.floor(Math.log10(sorted[0])));
  while (decimals < MOST_DECIMALS && hidesAGap(decimals)) decimals++;
  return decimals;
}
