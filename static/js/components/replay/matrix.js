/**
 * The distance matrix: numbers where they fit, and always a shade that darkens with distance.
 * The names take the first row and column, and stay there as the view moves.
 * @import { Painter, Scene } from "../../board/scene.js"
 * @import { Recording } from "./recording.js"
 * @import { ReplayState } from "./state.js"
 *
 * @typedef {{across: number, down: number, x: (column: number) => number,
 *   y: (row: number) => number, rows: number[], columns: number[]}} Cells
 * @typedef {{text: string, x: number, y: number}} Value
 */
import { label } from "../../board/shapes.js";
import { textWidth } from "../../lib/text-width.js";
import { figure } from "../../lib/words.js";
import { channels, Raster, textSize } from "./canvases.js";

const LEAST_TEXT_PIXELS = 7;
const LEAST_BOX_PIXELS = 4;
// The share of a cell's width that its text may take.
const FILL = 0.92;
const DIGIT_WIDTH = textWidth("0");
const NO_WAY = "∞";

/** @type {(state: ReplayState, recording: Recording, names: string[]) => Painter} */
export function matrix(state, recording, names) {
  const count = state.sites;
  const raster = new Raster({ width: count, height: count });
  const widestName = Math.max(...names.map(textWidth));

  return (scene) => {
    const { colours } = scene;
    const cells = cellsOf(scene, count);
    const step = recording.steps[state.shown - 1];
    const changed = new Set(step?.matrix?.map(([row, column]) => state.pair(row, column)));
    const [shade, gold] = [colours.best, colours.gold].map(channels);
    raster.clear();
    state.matrix.forEach((value, pair) => {
      if (changed.has(pair)) raster.set(pair, gold, 0.6);
      else raster.set(pair, shade, 0.08 + 0.45 * value / (recording.largestCell || 1));
    });
    raster.draw(scene, [cells.x(0), cells.y(0), cells.across * count, cells.down * count]);

    const largest = Math.min(1.2 * textSize(scene), cells.down * 0.8);
    /** @param {number} ems */
    const fitted = (ems) => Math.floor(Math.min(largest, FILL * cells.across / ems));
    const values = largest >= LEAST_TEXT_PIXELS ? valuesInView(cells, state) : [];
    const size = fitted(Math.max(...values.map(({ text }) => text.length), 2) * DIGIT_WIDTH);
    if (size >= LEAST_TEXT_PIXELS) paintValues(scene, values, size);
    if (cells.down >= LEAST_BOX_PIXELS) paintBoxes(scene, cells, step?.matrix ?? []);
    for (const site of step?.focus ?? []) paintCross(scene, cells, site);
    if (fitted(widestName) >= LEAST_TEXT_PIXELS) {
      paintNames(scene, cells, names, fitted(widestName));
    }
  };
}

/**
 * Where the cells are, and which are in view. They need not be square.
 * @type {(scene: Scene, count: number) => Cells}
 */
function cellsOf({ viewport, width, height }, count) {
  const [across, down] = [width / viewport.width, height / viewport.height];
  /** @param {number} column */
  const x = (column) => (column + 1 - viewport.left) * across;
  /** @param {number} row */
  const y = (row) => (row + 1 - viewport.top) * down;
  const sites = [...Array(count).keys()];
  const rows = sites.filter((row) => y(row) > 0 && y(row) < height);
  const columns = sites.filter((column) => x(column) > 0 && x(column) < width);
  return { across, down, x, y, rows, columns };
}

/** @type {(cells: Cells, state: ReplayState) => Value[]} */
function valuesInView({ x, y, rows, columns }, state) {
  return rows.flatMap((row) =>
    columns.map((column) => {
      const value = state.matrix.get(state.pair(row, column));
      return {
        text: value === undefined ? NO_WAY : figure(value),
        x: x(column + 0.5),
        y: y(row + 0.5),
      };
    })
  );
}

/** @type {(scene: Scene, values: Value[], size: number) => void} */
function paintValues(scene, values, size) {
  const { faint, ink } = scene.colours;
  for (const { text, x, y } of values) {
    label(scene, text, [x, y], { size, colour: text === NO_WAY ? faint : ink });
  }
}

/** @type {(scene: Scene, cells: Cells, changes: number[][]) => void} */
function paintBoxes({ ctx, colours }, { across, down, x, y }, changes) {
  Object.assign(ctx, { strokeStyle: colours.hint, lineWidth: Math.min(2, down / 8) });
  for (const [row, column] of changes) ctx.strokeRect(x(column), y(row), across, down);
}

/**
 * Outline the row and the column of a site in hand.
 * @type {(scene: Scene, cells: Cells, site: number) => void}
 */
function paintCross({ ctx, colours, width, height }, { across, down, x, y }, site) {
  Object.assign(ctx, { strokeStyle: colours.best, lineWidth: Math.min(2, down / 2) });
  ctx.strokeRect(-2, y(site), width + 4, down);
  ctx.strokeRect(x(site), -2, across, height + 4);
}

/** @type {(scene: Scene, cells: Cells, names: string[], size: number) => void} */
function paintNames(scene, { across, down, x, y, rows, columns }, names, size) {
  const { ctx, colours } = scene;
  ctx.fillStyle = colours.wall;
  ctx.fillRect(0, 0, scene.width, down);
  ctx.fillRect(0, 0, across, scene.height);
  const style = { size, colour: colours.map };
  for (const row of rows) label(scene, names[row], [across / 2, y(row + 0.5)], style);
  for (const column of columns) label(scene, names[column], [x(column + 0.5), down / 2], style);
}
