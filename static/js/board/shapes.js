/**
 * The shapes that every painter shares.
 * @import { Point } from "./geometry.js"
 * @import { Scene } from "./scene.js"
 */
import { clamp } from "./geometry.js";

/**
 * @param {Scene} scene
 * @param {Point[]} points
 * @param {{colour: string, width: number, dash?: number[], alpha?: number}} style
 */
export function line({ ctx }, points, { colour, width, dash = [], alpha = 1 }) {
  ctx.beginPath();
  for (const [x, y] of points) ctx.lineTo(x, y);
  Object.assign(ctx, { strokeStyle: colour, lineWidth: width, globalAlpha: alpha });
  ctx.setLineDash(dash);
  ctx.stroke();
  ctx.setLineDash([]);
  ctx.globalAlpha = 1;
}

/**
 * @param {Scene} scene
 * @param {Point} centre
 * @param {number} radius
 * @param {{fill?: string, stroke?: string, width?: number, alpha?: number}} style
 */
export function disc({ ctx }, centre, radius, { fill, stroke, width = 2, alpha = 1 }) {
  ctx.beginPath();
  ctx.arc(centre[0], centre[1], radius, 0, 2 * Math.PI);
  ctx.globalAlpha = alpha;
  if (fill) {
    ctx.fillStyle = fill;
    ctx.fill();
  }
  if (stroke) {
    Object.assign(ctx, { strokeStyle: stroke, lineWidth: width });
    ctx.stroke();
  }
  ctx.globalAlpha = 1;
}

/**
 * Centred text. A halo keeps it readable over lines.
 * @param {Scene} scene
 * @param {string} text
 * @param {Point} centre
 * @param {{size: number, colour: string, halo?: string}} style
 */
export function label({ ctx }, text, [x, y], { size, colour, halo }) {
  ctx.font = `bold ${Math.round(size)}px system-ui, sans-serif`;
  Object.assign(ctx, { textAlign: "center", textBaseline: "middle", fillStyle: colour });
  if (halo) {
    Object.assign(ctx, { strokeStyle: halo, lineWidth: size / 3.5 });
    ctx.strokeText(text, x, y + size * 0.05);
  }
  ctx.fillText(text, x, y + size * 0.05);
}

/**
 * An icon drawn in a square from -10 to 10, as SVG paths that are filled or stroked.
 * @typedef {{path: Path2D, colour: keyof Scene["colours"], stroke?: number}[]} Icon
 * @param {Scene} scene
 * @param {Icon} icon
 * @param {Point} centre
 * @param {number} radius
 */
export function stamp({ ctx, colours }, icon, [x, y], radius) {
  ctx.save();
  ctx.transform(radius / 10, 0, 0, radius / 10, x, y);
  for (const { path, colour, stroke } of icon) {
    ctx.fillStyle = ctx.strokeStyle = colours[colour];
    ctx.lineWidth = stroke ?? 1;
    if (stroke) ctx.stroke(path);
    else ctx.fill(path);
  }
  ctx.restore();
}

/** @param {Scene} scene */
export const routeWidth = (scene) => clamp(scene.radius * 0.42, 2, 11);

/**
 * @param {Scene} scene
 * @param {Point[]} points
 */
export function routeLine(scene, points) {
  line(scene, points, { colour: scene.colours.route, width: routeWidth(scene) });
}
