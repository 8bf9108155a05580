/**
 * The charts beside a board: bars that grow, and the bound closing on the best length.
 * @import { Point } from "../../board/geometry.js"
 * @import { Painter, Scene } from "../../board/scene.js"
 * @import { Series, Recording } from "./recording.js"
 * @import { ReplayState } from "./state.js"
 */
import { clamp } from "../../board/geometry.js";
import { disc, label, line } from "../../board/shapes.js";
import { textWidth } from "../../lib/text-width.js";
import { figure } from "../../lib/words.js";
import { textSize } from "./canvases.js";

// At the right of a chart, in ems.
const NAME_ROOM = 8;
const LEAST_TEXT_PIXELS = 10;
const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 2 });

/** @type {(state: ReplayState, recording: Recording) => Painter} */
export const bars = (state, recording) => (scene) => {
  const { ctx, colours } = scene;
  const positions = [...recording.tallestBars.keys()].sort((a, b) => a - b);
  const slot = scene.width / positions.length;
  const size = clamp(slot / 2.5, LEAST_TEXT_PIXELS, textSize(scene));
  const floor = scene.height - size * 1.6;
  // Each new bar dwarfs those before it, and shrinking them is what shows the growth.
  const begun = [...state.bars.keys()].map((position) => recording.tallestBars.get(position) ?? 0);
  const unit = (floor - size * 1.6) / Math.max(...begun);
  const growing = recording.steps[state.shown - 1]?.bars?.[0]?.[0];
  /** @param {number} position */
  const middle = (position) => (positions.indexOf(position) + 0.5) * slot;
  /** @param {number} height */
  const top = (height) => floor - Math.max(1, height * unit);
  for (const [position, height] of state.bars) {
    ctx.fillStyle = position === growing ? colours.gold : colours.best;
    ctx.fillRect(middle(position) - slot * 0.38, top(height), slot * 0.76, floor - top(height));
  }
  const write = writer(scene, size);
  for (const position of positions) {
    write(`${position}`, [middle(position), floor + size * 0.85], colours.faint);
  }
  for (const [position, height] of [...state.bars].sort(([, a], [, b]) => b - a)) {
    const text = slot > 4.5 * size || height < 1000 ? figure(height) : brief.format(height);
    write(text, [middle(position), top(height) - size * 0.7], colours.ink);
  }
  line(scene, [[0, floor], [scene.width, floor]], { colour: colours.faint, width: 1 });
};

/**
 * Lengths up the page, and steps across it.
 * @type {(state: ReplayState, recording: Recording) => Painter}
 */
export const lengths = (state, recording) => (scene) => {
  const { colours } = scene;
  const size = Math.min(textSize(scene), scene.width / (NAME_ROOM + 4));
  if (state.bestLength === null && state.bound === null) {
    const middle = /** @type {Point} */ ([scene.width / 2, scene.height / 2]);
    return label(scene, "No route yet", middle, { size, colour: colours.faint });
  }
  // Zero bounds every route, and would flatten the part of the chart that matters.
  const values = [...recording.bounds, ...recording.bestLengths].map(([, value]) => value).filter(
    Boolean,
  );
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [top, bottom] = [size * 1.2, scene.height - size * 1.4];
  /** @type {(index: number, value: number) => Point} */
  const place = (index, value) => [
    size +
    index / Math.max(1, recording.steps.length - 1) * (scene.width - size - NAME_ROOM * size),
    Math.min(scene.height, bottom - (value - least) / (most - least || 1) * (bottom - top)),
  ];
  const now = state.shown - 1;
  const bound = staircase(recording.bounds, now, place);
  const best = staircase(recording.bestLengths, now, place);
  line(scene, bound, { colour: colours.hint, width: size / 5 });
  line(scene, best, { colour: colours.best, width: size / 5, dash: [size / 2.5, size / 2.2] });
  const write = writer(scene, size);
  /** @type {(tip: Point | undefined, text: string, colour: string, side: 1 | -1) => void} */
  const nameTip = (tip, text, colour, side) => {
    if (!tip) return;
    disc(scene, tip, size / 3.5, { fill: colour });
    // One name is a little below its tip and one above, so that the tips can meet.
    const y = clamp(tip[1], top, bottom) + side * size * 0.6;
    write(text, [tip[0] + size * (0.6 + textWidth(text) / 2), y], colour);
  };
  nameTip(bound.at(-1), `Bound ${figure(state.bound ?? 0)}`, colours.hint, 1);
  nameTip(best.at(-1), `Best ${figure(state.bestLength ?? 0)}`, colours.best, -1);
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
 * Writes whole labels inside the canvas, and leaves out any that would cover an earlier one.
 * @type {(scene: Scene, size: number) => (text: string, centre: Point, colour: string) => void}
 */
function writer(scene, size) {
  /** @type {{x: number, y: number, half: number}[]} */
  const written = [];
  return (text, centre, colour) => {
    const half = (textWidth(text) + 0.3) * size / 2;
    const x = clamp(centre[0], half, scene.width - half);
    const y = clamp(centre[1], size * 0.6, scene.height - size * 0.6);
    const covers = written.some((it) =>
      Math.abs(it.x - x) < it.half + half && Math.abs(it.y - y) < size
    );
    if (covers) return;
    written.push({ x, y, half });
    label(scene, text, [x, y], { size, colour, halo: scene.colours.map });
  };
}
