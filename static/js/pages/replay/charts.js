/**
 * The charts beside a board: bars that grow, and the bound closing on the best length.
 * @import { Point } from "../../board/geometry.js"
 * @import { Painter, Scene } from "../../board/surface.js"
 * @import { Picture } from "./picture.js"
 * @import { Series, Tape } from "./tape.js"
 */
import { clamp } from "../../board/geometry.js";
import { disc, label, line } from "../../board/ink.js";
import { figure } from "../../lib/words.js";
import { textSize } from "./sheet.js";

// At the right of a chart, in ems.
const NAME_ROOM = 8;
const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @type {(picture: Picture, tape: Tape) => Painter} */
export const bars = (picture, tape) => (scene) => {
  const { ctx, colours } = scene;
  const positions = [...tape.tallestBars.keys()].sort((a, b) => a - b);
  const slot = scene.width / positions.length;
  const size = Math.min(textSize(scene), slot / 2.5);
  const floor = scene.height - size * 1.6;
  // Each new bar dwarfs those before it, and shrinking them is what shows the growth.
  const begun = [...picture.bars.keys()].map((position) => tape.tallestBars.get(position) ?? 0);
  const unit = (floor - size * 1.6) / Math.max(...begun);
  const growing = tape.steps[picture.shown - 1]?.bars?.[0]?.[0];
  positions.forEach((position, i) => {
    const [middle, height] = [(i + 0.5) * slot, picture.bars.get(position)];
    label(scene, `${position}`, [middle, floor + size * 0.85], { size, colour: colours.faint });
    if (height === undefined) return;
    const top = floor - Math.max(1, height * unit);
    ctx.fillStyle = position === growing ? colours.gold : colours.best;
    ctx.fillRect(middle - slot * 0.38, top, slot * 0.76, floor - top);
    const text = slot > 4.5 * size || height < 1000 ? figure(height) : brief.format(height);
    label(scene, text, [middle, top - size * 0.7], { size, colour: colours.ink });
  });
  line(scene, [[0, floor], [scene.width, floor]], { colour: colours.faint, width: 1 });
};

/**
 * Lengths up the page, and steps across it.
 * @type {(picture: Picture, tape: Tape) => Painter}
 */
export const lengths = (picture, tape) => (scene) => {
  const { colours } = scene;
  const size = textSize(scene);
  if (picture.bestLength === null && picture.bound === null) {
    const middle = /** @type {Point} */ ([scene.width / 2, scene.height / 2]);
    return label(scene, "No route yet", middle, { size, colour: colours.faint });
  }
  // Zero bounds every route, and would flatten the part of the chart that matters.
  const values = [...tape.bounds, ...tape.bestLengths].map(([, value]) => value).filter(Boolean);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [top, bottom] = [size * 1.2, scene.height - size * 1.4];
  /** @type {(index: number, value: number) => Point} */
  const place = (index, value) => [
    size + index / Math.max(1, tape.steps.length - 1) * (scene.width - size - NAME_ROOM * size),
    Math.min(scene.height, bottom - (value - least) / (most - least || 1) * (bottom - top)),
  ];
  const now = picture.shown - 1;
  const bound = staircase(tape.bounds, now, place);
  const best = staircase(tape.bestLengths, now, place);
  line(scene, bound, { colour: colours.hint, width: size / 5 });
  line(scene, best, { colour: colours.best, width: size / 5, dash: [size / 2.5, size / 2.2] });
  nameTip(scene, bound, `Bound ${figure(picture.bound ?? 0)}`, colours.hint, 1);
  nameTip(scene, best, `Best ${figure(picture.bestLength ?? 0)}`, colours.best, -1);
};

/** @type {(series: Series, now: number, place: (index: number, value: number) => Point) => Point[]} */
function staircase(series, now, place) {
  const reached = series.filter(([index]) => index <= now);
  return reached.flatMap(([index, value], i) => [
    place(index, value),
    place(reached[i + 1]?.[0] ?? now, value),
  ]);
}

/**
 * @param {Scene} scene
 * @param {Point[]} points
 * @param {string} text
 * @param {string} colour
 * @param {1 | -1} side A little below the tip or above it, so that two names can meet.
 */
function nameTip(scene, points, text, colour, side) {
  const [tip, size] = [points.at(-1), textSize(scene)];
  if (!tip) return;
  const x = tip[0] + size * (0.6 + text.length * 0.29);
  const y = clamp(tip[1] + side * size * 0.6, size * 0.7, scene.height - size * 0.7);
  disc(scene, tip, size / 3.5, { fill: colour });
  label(scene, text, [x, y], { size, colour, halo: scene.colours.map });
}
