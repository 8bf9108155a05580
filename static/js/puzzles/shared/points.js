/**
 * What the boards of scattered points share.
 * @import { Point } from "../../board/geometry.js"
 * @import { Scene } from "../../board/scene.js"
 * @import { Board } from "../../net/boards.js"
 */
import { approach, clamp, distance, lowest } from "../../board/geometry.js";
import { line } from "../../board/shapes.js";

// On a level's board this is 13 units, and the best line keeps 16 from every other point.
const RADIUS_SHARE = 13 / 360;
const MOST_REACH_PIXELS = 26;
const RULER_TICKS = 30;
const COMPASS = ["right", "down right", "down", "down left", "left", "up left", "up", "up right"];

/** @param {Board} board */
export function pointLayout(board) {
  /** @type {Point[]} */
  const points = board.points;
  const sites = [...points.keys()];
  const side = Math.max(board.width, board.height);
  const closest = Math.min(
    ...points.map((point, site) =>
      Math.min(...points.slice(site + 1).map((other) => distance(point, other)))
    ),
  );
  const radius = clamp(closest * 13 / 30, side / 140, side * RADIUS_SHARE);

  return {
    width: board.width,
    height: board.height,
    boardId: board.id,
    count: points.length,
    radius,
    isGrid: false,
    /** @param {number} site */
    position: (site) => points[site],
    /** @param {number} site */
    toStop: (site) => site,
    /** @param {number} stop */
    toSite: (stop) => stop,
    obstacle: () => null,

    /** @type {(point: Point, reach: number) => number | null} */
    siteAt(point, reach) {
      const nearest = lowest(sites, (site) => distance(point, points[site]));
      const isNear = nearest !== null &&
        distance(point, points[nearest]) <= Math.max(radius, reach);
      return isNear ? nearest : null;
    },

    /** @type {(from: Point, to: Point, pen: number | null, pixel: number) => number[]} */
    sweep(from, to, _pen, pixel) {
      const reach = Math.min(radius, MOST_REACH_PIXELS * pixel);
      const furthest = distance(from, to) + reach;
      // A point counts when the stroke enters its circle, not for as long as it stays there.
      return sites
        .filter((site) => Math.abs(points[site][0] - from[0]) <= furthest)
        .map((site) => ({ site, ...approach(points[site], from, to) }))
        .filter(({ site, gap }) => gap <= reach && distance(from, points[site]) > reach)
        .sort((a, b) => a.share - b.share)
        .map(({ site }) => site);
    },

    /** @type {(site: number, direction: Point) => number | null} */
    toward: (site, [dx, dy]) =>
      lowest(sites, (other) => {
        const [x, y] = [points[other][0] - points[site][0], points[other][1] - points[site][1]];
        const [ahead, aside] = [x * dx + y * dy, Math.abs(x * dy - y * dx)];
        return ahead > 0 ? ahead + 2 * aside : Infinity;
      }),
  };
}

/** @type {(from: Point, to: Point) => string} */
export function bearing(from, to) {
  const eighths = Math.round(Math.atan2(to[1] - from[1], to[0] - from[0]) / (Math.PI / 4));
  return COMPASS[(eighths + 8) % 8];
}

/** @type {(board: Board, point: Point) => string} */
export function whereabouts(board, [x, y]) {
  return `${Math.round(100 * x / board.width)}% across, ${
    Math.round(100 * y / board.height)
  }% down`;
}

/**
 * A blank sheet with a ruled edge. Anything drawn between the points would read as ground that
 * costs something to cross.
 * @param {Scene} scene
 * @param {Board} board
 */
export function paintSheet(scene, { width, height }) {
  const { ctx, colours } = scene;
  ctx.fillStyle = colours.map;
  ctx.fillRect(0, 0, scene.width, scene.height);
  const step = Math.max(width, height) / RULER_TICKS;
  /** @type {(from: Point, to: Point) => void} */
  const tick = (from, to) =>
    line(scene, [from, to].map(scene.place), { colour: colours.contour, width: 1.5 });
  for (let count = 1; count < RULER_TICKS; count++) {
    const [at, long] = [count * step, step * (count % 5 ? 0.3 : 0.6)];
    tick([at, 0], [at, long]);
    tick([at, height], [at, height - long]);
    tick([0, at], [long, at]);
    tick([width, at], [width - long, at]);
  }
}

/**
 * Move a point, or add one. It lands clear of the edges, on round numbers that keep a link short,
 * and never on another point, which it would hide.
 * @type {(board: Board, site: number | null, point: Point) => Board}
 */
export function withPoint(board, site, point) {
  const { width, height, points: [...points] } = board;
  const step = 10 ** Math.floor(Math.log10(Math.max(width, height) / 100));
  const margin = Math.min(width, height) / 24;
  const [x, y] = [width, height].map((side, axis) =>
    Number((Math.round(clamp(point[axis], margin, side - margin) / step) * step).toPrecision(12))
  );
  if (points.some((/** @type {Point} */ other) => distance(other, [x, y]) === 0)) return board;
  points[site ?? points.length] = [x, y];
  return { ...board, points };
}

/** @type {<T>(items: T[], index: number) => T[]} */
export const without = (items, index) => items.filter((_, other) => other !== index);
