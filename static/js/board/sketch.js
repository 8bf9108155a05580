/**
 * Painting while a finger draws: only the patch that has changed. With whole frames, a slow phone
 * loses up to 30% of its frame rate.
 *
 * @import { Point } from "./geometry.js"
 * @import { Scene } from "./scene.js"
 *
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 */
import { legs } from "./geometry.js";
import { blankLike } from "./scene.js";
import { routeWidth } from "./shapes.js";

export class Sketch {
  #canvas = document.createElement("canvas");
  /** @type {CanvasRenderingContext2D | null} Null until a whole frame is painted. */ #scratch =
    null;
  /** @type {Point[]} */ #changed = [];

  /** The next frame is painted whole. */
  clear() {
    this.#scratch = null;
  }

  /** @param {Point[]} points Of the board. The next frame paints around them. */
  touch(points) {
    if (this.#scratch) this.#changed = this.#changed.concat(points);
  }

  /**
   * @param {Scene} scene
   * @param {number[]} route
   * @param {(scene: Scene, legs: Point[][], sites: number[]) => void} paint Paints the board, with
   *   only these of the route's legs and sites.
   */
  show(scene, route, paint) {
    const { ctx, width, height } = scene;
    /** @type {Point[]} */
    const changed = this.#scratch ? this.#changed.map(scene.place) : [[0, 0], [width, height]];
    this.#changed = [];
    if (!changed.length) return;
    const scratch = this.#scratch ??= blankLike(ctx, this.#canvas);
    // Room for a site's ring, halo or icon.
    const margin = 1.7 * Math.max(scene.radius, scene.labels.radius) + 4;
    const patch = around(changed, margin);
    /** @type {(points: Point[], reach: number) => boolean} */
    const isNear = (points, reach) => overlap(patch, around(points, reach));
    const nearLegs = legs(scene.along(route)).filter((leg) => isNear(leg, routeWidth(scene)));
    const nearSites = route.filter((site) => isNear([scene.at(site)], margin));
    // A clip shifts the soft edge of any shape that it cuts, so the patch is copied from a wider
    // painting, which holds its shapes whole.
    const wider = around([...changed, ...nearLegs.flat(), ...nearSites.map(scene.at)], 3 * margin);
    clipped(scratch, wider, () => paint({ ...scene, ctx: scratch }, nearLegs, nearSites));
    clipped(ctx, patch, () => ctx.drawImage(scratch.canvas, 0, 0, width, height));
  }
}

/**
 * The sites of two routes from where they part.
 * @type {(a: number[], b: number[]) => number[]}
 */
export function tails(a, b) {
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [a, b].flatMap((route) => route.slice(Math.max(0, shared - 1)));
}

/** @type {(points: Point[], margin: number) => Box} */
function around(points, margin) {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** @type {(ctx: CanvasRenderingContext2D, box: Box, paint: () => void) => void} */
function clipped(ctx, { left, top, right, bottom }, paint) {
  // An edge between two of the screen's pixels would leave a seam.
  const { a: across, d: down } = ctx.getTransform();
  const [x, toX] = [left, right].map((edge) => Math.round(edge * across) / across);
  const [y, toY] = [top, bottom].map((edge) => Math.round(edge * down) / down);
  ctx.save();
  ctx.beginPath();
  ctx.rect(x, y, toX - x, toY - y);
  ctx.clip();
  paint();
  ctx.restore();
}
