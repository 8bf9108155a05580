/**
 * What is drawn over a board to explain it: the pen, a hint's place, the optimum, a repair, a win.
 * @import { Region } from "../net/boards.js"
 * @import { Point } from "./geometry.js"
 * @import { Painter, Scene } from "./scene.js"
 * @import { Surface } from "./surface.js"
 */
import { between, distance } from "./geometry.js";
import { disc, line, routeLine, routeWidth } from "./shapes.js";

const MORPH_POINTS = 240;
const SPARKS = 28;

/**
 * Corner brackets around a region, and a veil over the rest.
 * @type {(region: Region) => Painter}
 */
export const spotlight = ({ x, y, width, height }) => (scene) => {
  const { ctx, colours } = scene;
  const centre = scene.place([x + width / 2, y + height / 2]);
  const [across, down] = [width, height].map((side) => Math.max(14, side * scene.scale / 2 + 2));
  ctx.beginPath();
  ctx.rect(0, 0, scene.width, scene.height);
  ctx.rect(centre[0] - across, centre[1] - down, 2 * across, 2 * down);
  Object.assign(ctx, { fillStyle: colours.map, globalAlpha: 0.3 });
  ctx.fill("evenodd");
  brackets(scene, centre, across, down, colours.hint);
};

/**
 * The optimum, dashed so that it reads over the player's route without colour.
 * @type {(sites: number[]) => Painter}
 */
export const dashedRoute = (sites) => (scene) => {
  const [points, width] = [scene.along(sites), Math.max(2, routeWidth(scene) * 0.6)];
  const dash = [width * 1.6, width * 2.2];
  line(scene, points, { colour: scene.colours.map, width: width + 2.5, dash });
  line(scene, points, { colour: scene.colours.best, width, dash });
};

/**
 * A broad band under each of these legs. It stays broad on the largest board.
 * @type {(legs: number[][]) => Painter}
 */
export const highlight = (legs) => (scene) => {
  const style = { colour: scene.colours.gold, width: routeWidth(scene) * 1.5 + 7 };
  for (const leg of legs) line(scene, leg.map(scene.at), style);
};

/** @type {(site: number) => Painter} */
export const cursor = (site) => (scene) => {
  const half = Math.max(7, scene.radius * 1.15, scene.labels.radius * 1.15);
  brackets(scene, scene.at(site), half, half, scene.colours.best);
};

/** @type {(site: number) => Painter} */
export const penRing = (site) => (scene) => {
  const radius = Math.max(5, scene.radius * 1.05);
  disc(scene, scene.at(site), radius, { stroke: scene.colours.route });
};

/** @type {(sites: number[]) => Painter} */
export const leftBehind = (sites) => (scene) => {
  const width = routeWidth(scene) * 0.6;
  const style = { colour: scene.colours.route, width, dash: [0, width * 2], alpha: 0.7 };
  line(scene, sites.map(scene.at), style);
};

/**
 * Thin lines to the finger from the rims of some sites, clear of the names in them.
 * @type {(sites: number[], finger: Point) => Painter}
 */
export const rubberBand = (sites, finger) => (scene) => {
  const style = { colour: scene.colours.route, width: routeWidth(scene) * 0.6, alpha: 0.55 };
  const to = scene.place(finger);
  for (const from of sites.map(scene.at)) {
    const rim = scene.labels.radius / distance(from, to);
    if (rim < 1) line(scene, [between(from, to, rim), to], style);
  }
};

/**
 * Slide one route into another. What they share at each end stays still.
 * @param {Surface} surface
 * @param {number[]} old
 * @param {number[]} mended
 */
export function morph(surface, old, mended) {
  if (!old.length || !mended.length) return;
  /** @type {(a: number[], b: number[]) => number} */
  const shared = (a, b) => Math.max(0, a.findIndex((site, i) => site !== b[i]) - 1);
  const [oldBack, mendedBack] = [[...old].reverse(), [...mended].reverse()];
  const isFlipped = old[0] !== mended[0] && (old[0] === mendedBack[0] || oldBack[0] === mended[0]);
  const [from, fromBack] = isFlipped ? [oldBack, old] : [old, oldBack];
  const [head, tail] = [shared(mended, from), shared(mendedBack, fromBack)];
  surface.animate("route", 700, (scene, progress) => {
    const [before, after] = [from, mended].map((sites) =>
      resample(sites.slice(head, Math.max(head + 1, sites.length - tail)).map(scene.at))
    );
    const eased = progress * progress * (3 - 2 * progress);
    routeLine(scene, [
      ...mended.slice(0, head).map(scene.at),
      ...before.map((point, i) => between(point, after[i], eased)),
      ...mended.slice(mended.length - tail).map(scene.at),
    ]);
  });
}

/**
 * Gold runs along the route, and sparks fly where it has passed.
 * @param {Surface} surface
 * @param {number[]} sites
 */
export function celebrate(surface, sites) {
  if (!sites.length) return;
  surface.animate("win", 1500, (scene, progress) => {
    const points = resample(scene.along(sites));
    const run = points.slice(0, Math.ceil(progress * 1.8 * MORPH_POINTS));
    const alpha = Math.min(1, 3 * (1 - progress));
    line(scene, run, { colour: scene.colours.gold, width: routeWidth(scene) + 2, alpha });
    for (let spark = 0; spark < SPARKS; spark++) {
      const age = (progress - spark / SPARKS / 1.8) / 0.44;
      if (age <= 0 || age >= 1) continue;
      const [x, y] = points[Math.floor(spark / SPARKS * MORPH_POINTS)];
      const [angle, flown] = [spark * 2.4, Math.sqrt(age) * 42];
      const style = { fill: scene.colours.gold, alpha: 1 - age };
      disc(scene, [x + Math.cos(angle) * flown, y + Math.sin(angle) * flown], 5 - 3 * age, style);
    }
  });
}

/**
 * @param {Scene} scene
 * @param {Point} centre
 * @param {number} across
 * @param {number} down
 * @param {string} colour
 */
function brackets(scene, [x, y], across, down, colour) {
  const arm = Math.min(16, across * 0.6, down * 0.6);
  for (const [dx, dy] of [[-1, -1], [1, -1], [1, 1], [-1, 1]]) {
    const [cornerX, cornerY] = [x + dx * across, y + dy * down];
    /** @type {Point[]} */
    const corner = [[cornerX - dx * arm, cornerY], [cornerX, cornerY], [
      cornerX,
      cornerY - dy * arm,
    ]];
    line(scene, corner, { colour: scene.colours.map, width: 6 });
    line(scene, corner, { colour, width: 3 });
  }
}

/**
 * The same line, as evenly spaced points.
 * @param {Point[]} points
 */
function resample(points) {
  const reached = [0];
  points.slice(1).forEach((point, i) => reached.push(reached[i] + distance(points[i], point)));
  let leg = 0;
  return Array.from({ length: MORPH_POINTS }, (_, index) => {
    const along = reached[points.length - 1] * index / (MORPH_POINTS - 1);
    while (leg < points.length - 2 && reached[leg + 1] < along) leg++;
    const share = (along - reached[leg]) / (reached[leg + 1] - reached[leg]) || 0;
    return between(points[leg], points[leg + 1] ?? points[leg], share);
  });
}
