/**
 * The way through the walls to the helicopter.
 * @import { Layout } from "../board/layout.js"
 * @import { Icon } from "../board/shapes.js"
 * @import { Board } from "../net/boards.js"
 */
import { disc, stamp } from "../board/shapes.js";
import { CHARGES, withCharges } from "./shared/charges.js";
import {
  brush,
  cellAt,
  cellsInView,
  fillCells,
  gridLayout,
  paintBeads,
  paintSquares,
  sides,
  withCell,
} from "./shared/grid.js";
import { eraser, START_ICON } from "./shared/tools.js";

/** @type {Icon} */
const RUNNER = [
  { path: new Path2D("M.6-5.6a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0"), colour: "map" },
  {
    path: new Path2D(
      "M1.2-2.6-.8 1.4 2.2 3.4 1.6 7M-.8 1.4-2.4 4.4-5.8 4.6M-4.4-.6-2.4-3 1.2-2.6 3-.2 5.6-.6",
    ),
    colour: "map",
    stroke: 1.7,
  },
];
/** @type {Icon} */
const HELICOPTER = [
  {
    path: new Path2D("M-7.4-2H-1C0-3.6 7-4 7.2 1 7.2 2.6 6 3 4.6 3H1C-1 3-1.6 .4-3 0L-7.4-.8z"),
    colour: "map",
  },
  {
    path: new Path2D("M-4.4-5.2H7M1.4-5.2V-3M-7.4-3.6V0M-1 5.4H5.4L6.2 4.8M1 3V5.4M4 3V5.4"),
    colour: "map",
    stroke: 1.1,
  },
  { path: new Path2D("M3.2-1.8C4.8-1.6 5.8-.8 6 .4H3.2z"), colour: "best" },
];
/** @type {Record<string, string>} */
const NAMES = { 0: "clear", 1: "wall", S: "start", E: "helicopter" };

export const sample = {
  board: {
    width: 6,
    height: 6,
    rows: ["S01000", "101010", "000010", "011100", "000101", "01000E"],
  },
  route: [[0, 0], [1, 0], [1, 1], [1, 2], [0, 2], [0, 3], [0, 4], [1, 4], [2, 4]],
};

/** @type {(board: Board) => Layout} */
export function layout(board) {
  /** @type {string} */
  const cells = board.rows.join("");
  const [start, goal] = [cells.indexOf("S"), cells.indexOf("E")];
  /** @param {number} site */
  const isWall = (site) => cells[site] === "1";

  return withCharges(
    {
      ...gridLayout(
        board,
        (site) => isWall(site) ? "That is a wall." : null,
        (site) => NAMES[cells[site]],
      ),
      start,
      goal,
      home: start,
      side: (site) => site === start ? "start" : site === goal ? "goal" : null,

      paintGround(scene) {
        paintSquares(scene, board);
        fillCells(scene, cellsInView(scene, board, isWall), scene.colours.wall);
      },

      paintSites(scene, sites, hasStart = true) {
        const { colours } = scene;
        paintBeads(scene, sites);
        // The two ends stay large enough to find on the largest board.
        const radius = Math.max(9, scene.radius * 0.94);
        /** @type {(site: number, icon: Icon, fill: string) => void} */
        const paintEnd = (site, icon, fill) => {
          disc(scene, scene.at(site), radius, { fill, stroke: colours.map, width: 1 });
          stamp(scene, icon, scene.at(site), radius);
        };
        if (hasStart) paintEnd(start, RUNNER, colours.route);
        paintEnd(goal, HELICOPTER, colours.best);
      },
    },
    board,
    isWall,
  );
}

/** @type {(letter: string) => (board: Board, to: {site: number | null}) => Board} */
const mover = (letter) => (board, { site }) => {
  if (site === null || "SE".includes(cellAt(board, site))) return board;
  const old = board.rows.join("").indexOf(letter);
  return withCell(old < 0 ? board : withCell(board, old, "0"), site, letter);
};

/** An end that a smaller board cuts off comes back in a corner. @param {Board} board */
function withBothEnds(board) {
  const last = board.width * board.height - 1;
  for (const [letter, site] of Object.entries({ S: 0, E: last })) {
    if (board.rows.join("").includes(letter)) continue;
    board = mover(letter)(board, { site: "SE".includes(cellAt(board, site)) ? last - site : site });
  }
  return board;
}

/** @type {import("./shared/editing.js").Editing} */
export const editing = {
  blank: {
    width: 12,
    height: 12,
    rows: ["S00000000000", ...Array(10).fill("0".repeat(12)), "00000000000E"],
  },
  settings: [...sides("0", withBothEnds), CHARGES],
  formats:
    "Rows of 0 (open) and 1 (wall) with S and E, a drawing with # for a wall, or a Moving AI map.",
  example: "S010\n1000\n001E",
  tools: [{
    name: "Wall",
    icon: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
    help: "Tap or drag to build walls.",
    stroke: "paint",
    use: brush("1", "0"),
  }, {
    name: "Start",
    icon: START_ICON,
    help: "Tap where the runner should start.",
    stroke: "put",
    use: mover("S"),
  }, {
    name: "Helicopter",
    icon: "M7 5h14M14 5v4M2 9v2h7c1-3 12-3 12 3 0 3-11 3-12-3M10 20h10M15 16v4",
    help: "Tap where the helicopter should wait.",
    stroke: "put",
    use: mover("E"),
  }],
  eraser: eraser("Tap or drag to clear walls.", brush("0", "0")),
};
