/**
 * A class's routes on the board. Width carries the meaning, so that it reads without colour.
 * @import { Layout } from "../../board/layout.js"
 * @import { Painter, Scene } from "../../board/scene.js"
 * @import { Stop } from "../../net/boards.js"
 * @import { UsedLeg } from "../../net/room-state.js"
 */
import { between, clamp } from "../../board/geometry.js";
import { disc, label, line, routeWidth } from "../../board/shapes.js";

/** @type {(scene: Scene, layout: Layout, stops: Stop[]) => [number, number][]} */
const placed = (scene, layout, stops) => scene.along(stops.map(layout.toSite));

/**
 * Wide enough for the back of a hall, unless the board's sites are too close for that.
 * @param {Scene} scene
 */
const boldWidth = (scene) => clamp(scene.width / 65, 3, Math.max(3, scene.radius * 0.7));

/**
 * The legs come with the most used first.
 * @type {(layout: Layout, legs: UsedLeg[], isFaint: boolean) => Painter}
 */
export const heat = (layout, legs, isFaint) => (scene) => {
  const { ctx, colours } = scene;
  // Each leg is opaque and the whole is veiled after, so that joints are no darker than legs.
  const layer = Object.assign(document.createElement("canvas"), {
    width: ctx.canvas.width,
    height: ctx.canvas.height,
  });
  const ink = /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d"));
  ink.setTransform(ctx.getTransform());
  ink.lineCap = "round";
  for (const [a, b, count] of legs) {
    const width = 1.5 + count / legs[0][2] * boldWidth(scene) * 2.2;
    line({ ...scene, ctx: ink }, placed(scene, layout, [a, b]), { colour: colours.hint, width });
  }
  ctx.globalAlpha = isFaint ? 0.28 : 0.85;
  ctx.drawImage(layer, 0, 0, scene.width, scene.height);
  ctx.globalAlpha = 1;
};

/** @type {(layout: Layout, route: Stop[]) => Painter} */
export const shortest = (layout, route) => (scene) => {
  const [points, width] = [placed(scene, layout, route), boldWidth(scene)];
  line(scene, points, { colour: scene.colours.map, width: width + 3 });
  line(scene, points, { colour: scene.colours.best, width });
};

/**
 * The optimum as a broad band, for a student's own route to run along or leave.
 * @type {(layout: Layout, route: Stop[]) => Painter}
 */
export const highway = (layout, route) => (scene) => {
  const style = { colour: scene.colours.best, width: 3 * routeWidth(scene) + 2, alpha: 0.4 };
  line(scene, placed(scene, layout, route), style);
};

/**
 * A dashed leg with a cross beside it, clear of any figure that is written on the leg.
 * @type {(layout: Layout, leg: Stop[]) => Painter}
 */
export const wrongTurn = (layout, leg) => (scene) => {
  const { colours } = scene;
  const [from, to] = placed(scene, layout, leg);
  const width = boldWidth(scene);
  const ends = layout.isGrid ? [from, to] : [between(from, to, 0.1), between(from, to, 0.9)];
  const dash = layout.isGrid ? [] : [width * 0.6, width * 1.8];
  line(scene, ends, { colour: colours.mine, width, dash });
  const [centre, radius] = [
    between(from, to, layout.isGrid ? 0.5 : 0.3),
    Math.max(9, width * 1.5),
  ];
  disc(scene, centre, radius, { fill: colours.mine, stroke: colours.map });
  label(scene, "×", centre, { size: radius * 1.9, colour: colours.map });
};
