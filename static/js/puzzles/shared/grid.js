/**
 * What the boards of cells share.
 * @import { Point } from "../../board/geometry.js"
 * @import { Scene } from "../../board/scene.js"
 * @import { Board } from "../../net/boards.js"
 * @import { Setting, Tool } from "./editing.js"
 */
import { between, distance } from "../../board/geometry.js";
import { disc, routeWidth } from "../../board/shapes.js";
import { counted } from "../../lib/words.js";

// In cells from the pen's centre: how far a finger must go to step, and how far it may stray aside.
const STEP = 0.56;
const STRAY = 0.85;
/** @type {[string, Point][]} */
const AROUND = [["Up", [0, -1]], ["right", [1, 0]], ["down", [0, 1]], ["left", [-1, 0]]];

/**
 * @param {Board} board
 * @param {(site: number) => string | null} obstacle
 * @param {(site: number) => string} name What a cell holds, in a word or two.
 */
export function gridLayout({ width, height, level }, obstacle, name) {
  /** @type {(site: number) => Point} */
  const cell = (site) => [site % width, Math.floor(site / width)];
  /** @type {(site: number) => Point} */
  const position = (site) => [site % width + 0.5, Math.floor(site / width) + 0.5];
  /** @type {(point: Point) => number | null} */
  const siteAt = ([x, y]) =>
    x >= 0 && x < width && y >= 0 && y < height ? Math.floor(y) * width + Math.floor(x) : null;
  /** @type {(site: number, direction: Point) => number | null} */
  const toward = (site, [dx, dy]) => siteAt([cell(site)[0] + dx, cell(site)[1] + dy]);

  /**
   * The open cell next to the pen that lies in line with the finger. It never turns a corner that
   * the finger has not turned, so the game finds no way around an obstacle for the player.
   * @type {(pen: number, finger: Point) => number | null}
   */
  function follow(pen, finger) {
    const [x, y] = position(pen).map((at, axis) => finger[axis] - at);
    const across = Math.abs(x) > STEP && Math.abs(y) < STRAY
      ? toward(pen, [Math.sign(x), 0])
      : null;
    const down = Math.abs(y) > STEP && Math.abs(x) < STRAY ? toward(pen, [0, Math.sign(y)]) : null;
    const choices = Math.abs(x) >= Math.abs(y) ? [across, down] : [down, across];
    return choices.find((site) => site !== null && !obstacle(site)) ?? null;
  }

  return {
    width,
    height,
    count: width * height,
    radius: 0.5,
    isGrid: true,
    visitsAll: false,
    mayLackRoute: !level,
    position,
    siteAt,
    toward,
    obstacle,
    toStop: cell,
    /** @param {Point} stop */
    toSite: ([x, y]) => y * width + x,
    /** @param {number[]} sites */
    length: (sites) => Math.max(0, sites.length - 1),
    /** @param {number[]} sites */
    tally: (sites) => counted(Math.max(0, sites.length - 1), "steps"),

    /** @type {(from: number, to: number) => number[] | null} */
    join(from, to) {
      const [dx, dy] = cell(to).map((at, axis) => at - cell(from)[axis]);
      if (dx && dy) return null;
      const stride = Math.sign(dx) + Math.sign(dy) * width;
      const way = Array.from({ length: Math.abs(dx + dy) }, (_, i) => from + (i + 1) * stride);
      return way.some(obstacle) ? null : way;
    },

    /** @type {(from: Point, to: Point, pen: number | null) => number[]} */
    sweep(from, to, pen) {
      const passed = [];
      const samples = Math.ceil(distance(from, to) * 5);
      for (let sample = 1; sample <= samples; sample++) {
        const finger = between(from, to, sample / samples);
        let next = pen === null ? siteAt(finger) : follow(pen, finger);
        for (; next !== null && !obstacle(next); next = follow(next, finger)) {
          passed.push(pen = next);
        }
      }
      return passed;
    },

    /** @param {number} site */
    describe(site) {
      const around = AROUND.map(([way, direction]) => {
        const next = toward(site, direction);
        return `${way} ${next === null ? "edge" : name(next)}`;
      });
      const [x, y] = cell(site);
      return `Column ${x + 1}, row ${y + 1}, ${name(site)}. ${around.join(", ")}.`;
    },
  };
}

/**
 * The squared sheet under a grid.
 * @param {Scene} scene
 * @param {Board} board
 */
export function paintSquares(scene, { width, height }) {
  const { ctx, colours } = scene;
  ctx.fillStyle = colours.map;
  ctx.fillRect(0, 0, scene.width, scene.height);
  if (scene.scale < 6) return;
  ctx.fillStyle = colours.contour;
  for (let x = 1; x < width; x++) ctx.fillRect(scene.place([x, 0])[0] - 0.5, 0, 1, scene.height);
  for (let y = 1; y < height; y++) ctx.fillRect(0, scene.place([0, y])[1] - 0.5, scene.width, 1);
}

/**
 * The cells in view that pass a test.
 * @param {Scene} scene
 * @param {Board} board
 * @param {(site: number) => boolean} test
 */
export function cellsInView({ viewport }, { width, height }, test) {
  const sites = [];
  const right = Math.min(width, viewport.left + viewport.width);
  const bottom = Math.min(height, viewport.top + viewport.height);
  for (let y = Math.max(0, Math.floor(viewport.top)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(viewport.left)); x < right; x++) {
      if (test(y * width + x)) sites.push(y * width + x);
    }
  }
  return sites;
}

/**
 * Fill whole cells. Their edges fall on device pixels, so that no seam shows between them.
 * @param {Scene} scene
 * @param {number[]} sites
 * @param {string | CanvasPattern} fill
 */
export function fillCells({ ctx, at, radius }, sites, fill) {
  const { a: across, d: down } = ctx.getTransform();
  ctx.save();
  ctx.resetTransform();
  ctx.fillStyle = fill;
  for (const site of sites) {
    const [x, y] = at(site);
    const [left, top] = [Math.round((x - radius) * across), Math.round((y - radius) * down)];
    const [right, bottom] = [Math.round((x + radius) * across), Math.round((y + radius) * down)];
    ctx.fillRect(left, top, right - left, bottom - top);
  }
  ctx.restore();
}

/**
 * Diagonal hatching, to pass to `fillCells`.
 * @param {Scene} scene
 * @param {string} background
 * @param {string} colour
 */
export function hatching({ ctx, scale }, background, colour) {
  const size = Math.round(Math.max(4, Math.min(10, scale / 4)) * devicePixelRatio);
  const tile = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (tile.getContext("2d"));
  pen.fillStyle = background;
  pen.fillRect(0, 0, size, size);
  Object.assign(pen, { strokeStyle: colour, lineWidth: devicePixelRatio, globalAlpha: 0.45 });
  for (const end of [0, size, 2 * size]) pen.stroke(new Path2D(`M-1 ${end + 1}L${end + 1} -1`));
  return ctx.createPattern(tile, "repeat") ?? background;
}

/**
 * A breathing bead on each cell of the route, where there is room to see one.
 * @param {Scene} scene
 * @param {number[]} sites
 */
export function paintBeads(scene, sites) {
  if (scene.radius < 5) return;
  const radius = routeWidth(scene) * (0.8 + 0.1 * scene.breath);
  for (const site of sites) disc(scene, scene.at(site), radius, { fill: scene.colours.route });
}

/** @type {(board: Board, site: number) => string} */
export const cellAt = ({ rows, width }, site) => rows[Math.floor(site / width)][site % width];

/** @type {(board: Board, site: number, symbol: string) => Board} */
export function withCell(board, site, symbol) {
  if (cellAt(board, site) === symbol) return board;
  const [x, y, rows] = [site % board.width, Math.floor(site / board.width), [...board.rows]];
  rows[y] = rows[y].slice(0, x) + symbol + rows[y].slice(x + 1);
  return { ...board, rows };
}

/**
 * Paints cells of 0 and 1 only. A tap on a painted cell clears it.
 * @type {(symbol: string, clear: string) => Tool["use"]}
 */
export const brush = (symbol, clear) => (board, { site }, from) => {
  if (site === null || !"01".includes(cellAt(board, site))) return board;
  return withCell(board, site, !from && cellAt(board, site) === symbol ? clear : symbol);
};

/** @type {(clear: string, mend?: (board: Board) => Board) => Setting[]} */
export const sides = (clear, mend = (board) => board) =>
  [["width", "Columns"], ["height", "Rows"]].map(([field, label]) => ({
    field,
    label,
    range: [1, 200],
    set(board, value) {
      const { width, height } = Object.assign({ ...board }, { [field]: value });
      const rows = Array.from(
        { length: height },
        (_, y) => (board.rows[y] ?? "").slice(0, width).padEnd(width, clear),
      );
      return mend({ ...board, width, height, rows });
    },
  }));
