/**
 * A safe way from the first column to the last.
 * @import { Layout } from "../board/layout.js"
 * @import { Icon } from "../board/shapes.js"
 * @import { Board } from "../net/boards.js"
 */
import { stamp } from "../board/shapes.js";
import { CHARGES, withCharges } from "./shared/charges.js";
import {
  brush,
  cellsInView,
  fillCells,
  gridLayout,
  hatching,
  paintBeads,
  paintSquares,
  sides,
} from "./shared/grid.js";
import { eraser } from "./shared/tools.js";

/** @type {Icon} */
const MINE = [
  {
    path: new Path2D("M0-8V8M-8 0H8M-5.6-5.6 5.6 5.6M-5.6 5.6 5.6-5.6"),
    colour: "mine",
    stroke: 1.7,
  },
  { path: new Path2D("M-5.6 0a5.6 5.6 0 1 0 11.2 0a5.6 5.6 0 1 0-11.2 0"), colour: "mine" },
  { path: new Path2D("M-3-1.2A3.2 3.2 0 0 1-1.2-3"), colour: "map", stroke: 1.3 },
];
/** @type {Icon} */
const SET_OFF = [{ path: new Path2D("M-2-4 2 0-2 4"), colour: "route", stroke: 1.6 }];
/** @type {Icon} */
const FLAG = [
  { path: new Path2D("M-2.5 5V-5"), colour: "route", stroke: 1.2 },
  { path: new Path2D("M-2.5-5.4 4.6-2.6-2.5 .4z"), colour: "route" },
];

export const sample = {
  board: {
    width: 6,
    height: 6,
    shows_unsafe: true,
    rows: ["111101", "111111", "111111", "101111", "111111", "111110"],
  },
  route: [[0, 1], [1, 1], [2, 1], [2, 2], [3, 2], [4, 2], [5, 2]],
};

/** @type {(board: Board) => Board} */
export const unmarked = (board) => ({ ...board, shows_unsafe: false });

/** @type {(board: Board) => Layout} */
export function layout(board) {
  const { width, height, rows } = board;
  /** @type {(site: number, dx?: number, dy?: number) => boolean} */
  const isMine = (site, dx = 0, dy = 0) =>
    rows[Math.floor(site / width) + dy]?.[site % width + dx] === "0";
  // A charge is spent on purpose only where the cell is seen to be unsafe.
  const showsUnsafe = board.shows_unsafe || board.charges > 0;
  // Where unsafe cells are not drawn, finding them is the puzzle, so the pen may enter them.
  /** @param {number} site */
  const isMarked = (site) =>
    showsUnsafe && !isMine(site) &&
    (isMine(site, -1) || isMine(site, 1) || isMine(site, 0, -1) || isMine(site, 0, 1));
  /** @param {number} site */
  const obstacle = (site) =>
    isMine(site) ? "That is a mine." : isMarked(site) ? "That cell is beside a mine." : null;
  /** @type {Layout["side"]} */
  function side(site) {
    if (width === 1) return "start and goal";
    return site % width === 0 ? "start" : site % width === width - 1 ? "goal" : null;
  }
  /** @param {number} site */
  const name = (site) => isMine(site) ? "mine" : isMarked(site) ? "unsafe" : side(site) ?? "clear";
  const firstColumn = Array.from({ length: height }, (_, y) => y * width);

  return withCharges(
    {
      ...gridLayout(board, obstacle, name),
      mayLackRoute: !board.level || board.level === "expert" && !board.charges,
      start: null,
      goal: null,
      home: firstColumn.find((site) => !obstacle(site)) ?? 0,
      side,
      paintSites: paintBeads,

      paintGround(scene) {
        const { ctx, colours, radius } = scene;
        paintSquares(scene, board);
        const banks = cellsInView(scene, board, (site) => side(site) !== null && !obstacle(site));
        ctx.globalAlpha = 0.12;
        fillCells(scene, banks, colours.route);
        ctx.globalAlpha = 1;
        const mines = cellsInView(scene, board, isMine);
        const isTiny = radius < 3.5;
        const unsafe = isTiny ? colours.unsafe : hatching(scene, colours.unsafe, colours.mine);
        fillCells(scene, cellsInView(scene, board, isMarked), unsafe);
        if (isTiny) return fillCells(scene, mines, colours.mine);
        if (showsUnsafe) fillCells(scene, mines, colours.unsafe);
        for (const site of mines) stamp(scene, MINE, scene.at(site), radius);
        for (const site of banks) {
          stamp(scene, side(site) === "start" ? SET_OFF : FLAG, scene.at(site), radius);
        }
      },
    },
    board,
    isMarked,
  );
}

/** @type {import("./shared/editing.js").Editing} */
export const editing = {
  blank: { width: 12, height: 12, shows_unsafe: true, rows: Array(12).fill("1".repeat(12)) },
  settings: [...sides("1"), CHARGES, {
    field: "shows_unsafe",
    label: "Show the unsafe cells beside each mine (always, with charges)",
    set: (board, value) => ({ ...board, shows_unsafe: value }),
  }],
  formats: "Rows of 1 (clear) and 0 (mine), alone or in the judge’s format.",
  example: "1 1 1 1\n1 1 1 1\n1 0 1 1",
  tools: [{
    name: "Mine",
    icon: "M17 12a5 5 0 1 1-10 0 5 5 0 0 1 10 0M12 3v18M3 12h18M6 6l12 12M18 6 6 18",
    help: "Tap or drag to lay mines. A route must cross from left to right.",
    stroke: "paint",
    use: brush("0", "1"),
  }],
  eraser: eraser("Tap or drag to clear mines.", brush("1", "1")),
};
