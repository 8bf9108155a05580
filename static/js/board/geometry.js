/** @typedef {[number, number]} Point */

/** The way that each arrow key points. @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (
  a,
  b,
  share,
) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));

/**
 * Where the segment from `a` to `b` comes nearest to a point: how far along, and how near.
 * @param {Point} point
 * @param {Point} a
 * @param {Point} b
 */
export function approach(point, a, b) {
  const span = distance(a, b) || Infinity;
  const [towardX, towardY] = [(b[0] - a[0]) / span, (b[1] - a[1]) / span];
  const share = clamp(((point[0] - a[0]) * towardX + (point[1] - a[1]) * towardY) / span, 0, 1);
  return { share, gap: distance(point, between(a, b, share)) };
}

/**
 * The item with the lowest finite score, or null.
 * @template T
 * @param {Iterable<T>} items
 * @param {(item: T) => number} score
 * @returns {T | null}
 */
export function lowest(items, score) {
  let [best, bestScore] = [/** @type {T | null} */ (null), Infinity];
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore < bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}

/**
 * Each item with the one after it.
 * @template T
 * @param {T[]} items
 * @returns {[T, T][]}
 */
export const legs = (items) => items.slice(1).map((item, index) => [items[index], item]);

/**
 * Whether this is a whole tour, which has a leg home.
 * @type {(sites: number[], layout: {isClosed?: boolean, count: number}) => boolean}
 */
export const isRing = (sites, { isClosed = false, count }) => isClosed && sites.length === count;

/**
 * The sites as they are passed. A whole tour passes its first again, at the end.
 * @type {(sites: number[], layout: {isClosed?: boolean, count: number}) => number[]}
 */
export const walk = (sites, layout) =>
  isRing(sites, layout) ? [...sites, ...sites.slice(0, 1)] : sites;
