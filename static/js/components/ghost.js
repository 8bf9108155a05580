/**
 * A ghost finger that shows how to draw, without a word.
 * @import { Scene } from "../board/scene.js"
 * @import { Icon } from "../board/shapes.js"
 * @import { Surface } from "../board/surface.js"
 */
import { between, clamp, distance, lowest } from "../board/geometry.js";
import { disc, line, routeWidth, stamp } from "../board/shapes.js";
import { stillness } from "../board/surface.js";

const STROKE_MS = 2800;
const STROKES = 4;
const POINTS = 3;
// How far through its stroke the finger comes to rest.
const RESTING = 0.62;
const OUTLINE = new Path2D(
  "M-2 12V2a2 2 0 0 1 4 0v5l6.5 1.3a3 3 0 0 1 2.4 3.3L9.5 19H0l-6-6.5a1.8 1.8 0 0 1 2.6-2.4z",
);
/** @type {Icon} */
const HAND = [{ path: OUTLINE, colour: "map" }, { path: OUTLINE, colour: "ink", stroke: 0.9 }];

/**
 * Drag through a few points, from the leftmost to the nearest each time, and then rest.
 * @param {Surface} surface
 * @returns {() => void} It sends the ghost away.
 */
export function showGhost(surface) {
  const { count, position } = surface.layout;
  const left = new Set(Array(count).keys());
  /** @type {number[]} */
  const sites = [];
  while (left.size && sites.length < POINTS) {
    const last = sites.at(-1);
    const next = lowest(left, (site) =>
      last === undefined ? position(site)[0] : distance(position(last), position(site))) ?? 0;
    left.delete(next);
    sites.push(next);
  }
  const strokes = STROKES - 1 + RESTING;
  const rest = () => surface.setLayer("ghost", (scene) => paint(scene, sites, RESTING));
  surface.animate("ghost", strokes * STROKE_MS, (scene, progress) => {
    paint(scene, sites, progress * strokes % 1);
    if (progress === 1) queueMicrotask(rest);
  });
  if (stillness.matches) rest();
  return () => surface.setLayer("ghost", null);
}

/** @type {(scene: Scene, sites: number[], phase: number) => void} */
function paint(scene, sites, phase) {
  const { ctx, colours: { route } } = scene;
  const points = sites.map(scene.at);
  const travelled = clamp((phase - 0.15) / 0.62, 0, 1) * (points.length - 1);
  const leg = Math.floor(travelled);
  const share = travelled - leg;
  const finger = between(points[leg], points[leg + 1] ?? points[leg], share ** 2 * (3 - 2 * share));
  const alpha = clamp(Math.min(phase, 1 - phase) * 10, 0, 1);
  const passed = points.slice(0, leg + 1);
  line(scene, [...passed, finger], { colour: route, width: routeWidth(scene), alpha: alpha * 0.4 });
  for (const point of passed) {
    disc(scene, point, scene.labels.radius, { fill: route, alpha: alpha * 0.6 });
  }
  disc(scene, finger, 20, { fill: route, alpha: alpha * 0.2 });
  ctx.globalAlpha = alpha;
  stamp(scene, HAND, finger, 24);
  ctx.globalAlpha = 1;
}
