/**
 * How each state is drawn, on the board and in the legend. Each has a shape of its own.
 * @import { Point } from "../../board/geometry.js"
 * @import { Scene } from "../../board/scene.js"
 * @import { Leg, Mark } from "./state.js"
 *
 * @typedef {{centre: Point, across: number, down: number}} Box With half its width and height.
 */
import { between, clamp, lowest } from "../../board/geometry.js";
import { disc, label, line, routeWidth } from "../../board/shapes.js";
import { figure } from "../../lib/words.js";
import { fillCells, hatching } from "../../puzzles/shared/grid.js";

const LEAST_TEXT_PIXELS = 6.5;
// Where a tag may stand around its site, the best first.
const TAG_SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [-1, -1], [1, 1], [-1, 1]];

/**
 * A mark fills its cell, or surrounds its point, out to `scene.radius`.
 * @type {Record<Mark, (scene: Scene, sites: number[]) => void>}
 */
export const MARKS = {
  unsafe(scene, sites) {
    fillCells(scene, sites, hatching(scene, scene.colours.unsafe, scene.colours.mine));
  },

  settled(scene, sites) {
    scene.ctx.globalAlpha = 0.27;
    fillCells({ ...scene, radius: scene.radius - 0.5 }, sites, scene.colours.best);
    scene.ctx.globalAlpha = 1;
  },

  frontier(scene, sites) {
    const { colours, radius } = scene;
    const width = clamp(radius / 5, 1.2, 5);
    for (const centre of sites.map(scene.at)) {
      disc(scene, centre, radius - width / 2, { fill: colours.gold, alpha: 0.2 });
      disc(scene, centre, radius - width / 2, { stroke: colours.hint, width });
    }
  },

  "dead-end"({ ctx, at, colours, radius }, sites) {
    const arm = radius * 0.45;
    ctx.beginPath();
    for (const [x, y] of sites.map(at)) {
      for (const slope of [-arm, arm]) {
        ctx.moveTo(x - arm, y - slope);
        ctx.lineTo(x + arm, y + slope);
      }
    }
    Object.assign(ctx, { strokeStyle: colours.hint, lineWidth: clamp(radius / 6, 1, 3) });
    ctx.stroke();
  },
};

/**
 * A whole leg is a thin line. Part of one is dotted, and says how much is taken.
 * @type {(scene: Scene, leg: Leg, weight: number) => void}
 */
export function link(scene, leg, weight) {
  const { colours } = scene;
  const [[from, to], width] = [leg.map(scene.at), Math.max(1.5, routeWidth(scene) * 0.45)];
  if (weight === 1) return line(scene, [from, to], { colour: colours.ink, width });
  line(scene, [from, to], { colour: colours.hint, width: width + 1, dash: [0, 2 * width + 2] });
  const style = { size: Math.min(20, scene.radius), colour: colours.hint, halo: colours.map };
  if (style.size < LEAST_TEXT_PIXELS) return;
  label(scene, weight === 0.5 ? "½" : figure(weight), between(from, to, 0.5), style);
}

/**
 * A broad highlighter stroke with dashed edges, so that whatever lies on the leg still shows.
 * @type {(scene: Scene, leg: Leg) => void}
 */
export function trying(scene, leg) {
  const [[from, to], half] = [leg.map(scene.at), routeWidth(scene) / 2 + 3];
  line(scene, [from, to], { colour: scene.colours.gold, width: 2 * half, alpha: 0.45 });
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  for (const side of [-half, half]) {
    /** @type {(point: Point) => Point} */
    const aside = ([x, y]) => [x - side * Math.sin(angle), y + side * Math.cos(angle)];
    line(scene, [from, to].map(aside), { colour: scene.colours.hint, width: 1.2, dash: [4, 4] });
  }
}

/**
 * A number in a cell, where there is room to read it.
 * @type {(scene: Scene, site: number, text: string, isOnRoute?: boolean) => void}
 */
export function cellLabel(scene, site, text, isOnRoute = false) {
  const { colours, radius } = scene;
  const size = Math.min(24, radius * Math.min(1.15, 2.5 / text.length));
  if (size < LEAST_TEXT_PIXELS) return;
  if (isOnRoute) disc(scene, scene.at(site), radius * 0.92, { fill: colours.route });
  label(scene, text, scene.at(site), { size, colour: isOnRoute ? colours.map : colours.ink });
}

/**
 * A tag by each site, on the side where it covers least of the lettering and of the other tags.
 * @param {Scene} scene
 * @param {Map<number, number>} values By site.
 * @param {number} radii How far from a site's centre its tag's centre stands, above or below it.
 */
export function tags(scene, values, radii) {
  const { size, shown } = scene.labels;
  /** @type {Box[]} */
  const taken = shown.flatMap((it) =>
    it ? { centre: it.centre, across: Math.min(it.width, 4 * size) / 2, down: size / 2 } : []
  );
  for (const [site, value] of values) {
    const [[x, y], text, reach] = [scene.at(site), figure(value), scene.radius * radii];
    const { across, down } = tagBox(scene, [x, y], text);
    const isOutOfView = x < 0 || x > scene.width || y < 0 || y > scene.height;
    if (isOutOfView) continue;
    const boxes = TAG_SIDES.map(([dx, dy]) =>
      tagBox(scene, [x + dx * (reach + across - down), y + dy * reach], text)
    );
    const box = lowest(boxes, (it) => taken.reduce((sum, other) => sum + overlap(it, other), 0));
    if (!box) continue;
    taken.push(box);
    tag(scene, box.centre, text);
  }
}

/**
 * A number on a tag, which sets it apart from the board's own numbers.
 * @type {(scene: Scene, centre: Point, text: string) => void}
 */
export function tag(scene, centre, text) {
  const [{ ctx, colours }, size] = [scene, tagSize(scene)];
  if (size < LEAST_TEXT_PIXELS) return;
  const { centre: [x, y], across, down } = tagBox(scene, centre, text);
  ctx.fillStyle = colours.ink;
  ctx.fillRect(x - across, y - down, 2 * across, 2 * down);
  label(scene, text, [x, y], { size, colour: colours.map });
}

/** @param {Scene} scene */
const tagSize = (scene) => Math.min(22, scene.radius);

/** Kept inside the canvas. @type {(scene: Scene, centre: Point, text: string) => Box} */
function tagBox(scene, [x, y], text) {
  const [across, down] = [tagSize(scene) * (0.33 * text.length + 0.25), tagSize(scene) * 0.6];
  const { width, height } = scene;
  return {
    centre: [clamp(x, across, width - across), clamp(y, down, height - down)],
    across,
    down,
  };
}

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, a.across + b.across - Math.abs(a.centre[0] - b.centre[0])) *
  Math.max(0, a.down + b.down - Math.abs(a.centre[1] - b.centre[1]));
