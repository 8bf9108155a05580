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
 * A surveyor's sheet: contour lines around hills, which the board's points place.
 * @param {Scene} scene
 * @param {Board} board
 */
export function paintContours(scene, { width, height, points }) {
  const { ctx, colours } = scene;
  ctx.fillStyle = colours.map;
  ctx.fillRect(0, 0, scene.width, scene.height);
  const twist = 9 * (points[0]?.[0] ?? 0) / width;
  const side = Math.min(width, height);
  for (const [x, y, rings] of [[0.16, 0.2, 7], [0.88, 0.86, 8]]) {
    for (let ring = 1; ring <= rings; ring++) {
      const loop = Array.from({ length: 73 }, (_, step) => {
        const angle = step * Math.PI / 36;
        const wobble = 0.13 * Math.sin(2 * angle + twist + x * 5) +
          0.06 * Math.sin(5 * angle + ring * 0.35 + twist);
        const out = side * ring * 0.055 * (1 + wobble);
        return scene.place([x * width + out * Math.cos(angle), y * height + out * Math.sin(angle)]);
      });
      line(scene, loop, { colour: colours.contour, width: ring % 4 ? 1 : 1.8 });
    }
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
