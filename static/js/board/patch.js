/**
 * The part of a canvas that needs painting. A stroke changes little, and the rest can stay.
 * @import { Point } from "./geometry.js"
 * @import { Scene } from "./surface.js"
 *
 * @typedef {{left: number, top: number, right: number, bottom: number}} Patch In CSS pixels.
 */

const STRIPS = 6;

/** @type {Patch} */
export const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/**
 * Some points of the board, with room for the largest halo or ring that a site can have.
 * @type {(scene: Scene, points: Point[]) => Patch}
 */
export function patchAround(scene, points) {
  const margin = 2 * scene.radius + 8;
  const patch = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points.map(scene.place)) {
    patch.left = Math.min(patch.left, x - margin);
    patch.top = Math.min(patch.top, y - margin);
    patch.right = Math.max(patch.right, x + margin);
    patch.bottom = Math.max(patch.bottom, y + margin);
  }
  return patch;
}

/**
 * One strip across the canvas. A few turns in a row cover all of it.
 * @type {(scene: Scene, turn: number) => Patch}
 */
export function strip({ width, height }, turn) {
  const top = turn % STRIPS * height / STRIPS;
  return { left: 0, top, right: width, bottom: top + height / STRIPS };
}

/** @type {(patch: Patch, centre: Point, reach: number) => boolean} */
export const touches = ({ left, top, right, bottom }, [x, y], reach) =>
  x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;

/**
 * Paint one patch, and leave the rest as it is.
 * @type {(scene: Scene, patch: Patch, paint: (scene: Scene) => void) => void}
 */
export function paintPatch(scene, patch, paint) {
  const { ctx } = scene;
  const scale = ctx.getTransform();
  // An edge between two device pixels would leave a seam.
  const [left, top] = [Math.floor(patch.left * scale.a), Math.floor(patch.top * scale.d)];
  const [right, bottom] = [Math.ceil(patch.right * scale.a), Math.ceil(patch.bottom * scale.d)];
  ctx.save();
  ctx.resetTransform();
  ctx.beginPath();
  ctx.rect(left, top, right - left, bottom - top);
  ctx.clip();
  ctx.setTransform(scale);
  paint({ ...scene, patch });
  ctx.restore();
}
