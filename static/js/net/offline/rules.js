/**
 * Each puzzle's rules, as in the server's `rules.py` files. They take any route whose stops are on
 * the board, which is all that a page can draw.
 *
 * @typedef {Record<string, any>} Board
 * @typedef {{message: string, region: Record<string, number> | null}} Fault
 * @typedef {object} Rules
 * @property {(board: Board, route: any[]) => Fault | null} fault
 * @property {(board: Board, route: any[]) => number} length Of a route that has no fault.
 *
 * @typedef {object} Ground What sets one puzzle on a grid apart from another.
 * @property {(cell: number[]) => string | null} obstacle In words that can follow "Your route".
 * @property {(cell: number[]) => boolean} opens Whether a charge opens this obstacle.
 * @property {{name: string, has: (cell: number[]) => boolean}[]} ends The start and the goal.
 */
import { counted } from "../../lib/words.js";

const EARTH_RADIUS_KM = 6371.0088;
const NINTHS = [
  ["top left", "top", "top right"],
  ["left", "middle", "right"],
  ["bottom left", "bottom", "bottom right"],
];

/** @type {(message: string, places: number[][], margin: number) => Fault} */
function faultAt(message, places, margin) {
  const [xs, ys] = [0, 1].map((axis) => places.map((place) => place[axis]));
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [width, height] = [Math.max(...xs) + margin - x, Math.max(...ys) + margin - y];
  return { message, region: { x, y, width, height } };
}

/** @type {(stops: number[], cost: (a: number, b: number) => number) => number} */
const sumOfLegs = (stops, cost) => stops.slice(1).reduce((sum, b, a) => sum + cost(stops[a], b), 0);

/** @type {(a: number[], b: number[]) => number} */
const distance = (a, b) => Math.hypot(...a.map((part, axis) => part - b[axis]));

/** From the chords to a place and to its opposite. A haversine is too rough for ties far apart. */
function greatCircle(/** @type {number[][]} */ ...places) {
  const [u, v] = places.map((place) => {
    const [north, east] = place.map((degrees) => degrees * Math.PI / 180);
    return [Math.cos(north) * Math.cos(east), Math.cos(north) * Math.sin(east), Math.sin(north)];
  });
  return 2 * EARTH_RADIUS_KM * Math.atan2(distance(u, v), distance(u, v.map((part) => -part)));
}

/** @type {Rules} */
const allPoints = {
  fault({ puzzle, points, names, width, height }, route) {
    /** @type {(point: number, words: (which: string) => string) => Fault} */
    function about(point, words) {
      const label = names?.[point] ?? `${point + 1}`;
      const [column, row] = [width, height].map((side, axis) =>
        Math.min(2, Math.floor(points[point][axis] * 3 / side))
      );
      const which = `${/^\d+$/.test(label) ? "point " : ""}${label}, near the ${
        NINTHS[row][column]
      }`;
      return faultAt(
        `Your ${puzzle} ${words(which)}`,
        [points[point]],
        Math.max(width, height) / 20,
      );
    }
    if (!route.length) {
      return {
        message: `There is no ${puzzle} yet. Draw one through all the points.`,
        region: null,
      };
    }
    const again = route.findIndex((stop, index) => route.indexOf(stop) < index);
    if (again >= 0) {
      const isHome = puzzle === "tour" && again === points.length && route[again] === route[0];
      const rule = isHome ? "Leave out the leg home: it is implied." : "Visit each point once.";
      return about(route[again], (which) => `visits ${which}, twice. ${rule}`);
    }
    const missed = [...points.keys()].filter((point) => !route.includes(point));
    const many = missed.length > 1 ? `${missed.length} points. One is ` : "";
    return missed.length ? about(missed[0], (which) => `misses ${many}${which}.`) : null;
  },

  length: ({ puzzle, points, places }, route) =>
    sumOfLegs(
      puzzle === "tour" ? [...route, route[0]] : route,
      (a, b) => places ? greatCircle(places[a], places[b]) : distance(points[a], points[b]),
    ),
};

/** @type {(board: Board, a: number, b: number) => number[]} */
const roadBetween = ({ roads }, a, b) =>
  roads.find((/** @type {number[]} */ [c, d]) => a === c && b === d || a === d && b === c);

/** @type {Rules} */
const roads = {
  fault(board, route) {
    const { names, points, start, goal } = board;
    /** @type {(message: string, ...towns: number[]) => Fault} */
    const at = (message, ...towns) => faultAt(message, towns.map((town) => points[town]), 26);
    const gap = route.findIndex((b, index) => index && !roadBetween(board, route[index - 1], b));
    if (gap > 0) {
      const [a, b] = route.slice(gap - 1);
      return at(`No road joins ${names[a]} to ${a === b ? "itself" : names[b]}.`, a, b);
    }
    const tips = [route[0], route.at(-1)];
    const missing = [start, goal].filter((town) => !tips.includes(town));
    if (!route.length || !missing.length) return null;
    if (missing.length === 2) {
      return at(`Your route must run from ${names[start]} to ${names[goal]}.`, start, goal);
    }
    const loose = [start, goal].includes(tips[0]) ? tips[1] : tips[0];
    return at(`Your route stops at ${names[loose]}, not at ${names[missing[0]]}.`, loose);
  },

  // Rounded, so that 0.1 and 0.2 make 0.3.
  length: (board, route) =>
    Number(sumOfLegs(route, (a, b) => roadBetween(board, a, b)[2]).toPrecision(14)),
};

/** @type {(cell: number[]) => string} */
const place = ([x, y]) => `column ${x + 1}, row ${y + 1}`;

/** @type {(deed: string, ...cells: number[][]) => Fault} */
const inCells = (deed, ...cells) =>
  faultAt(`Your route ${deed}.`, cells.map(([x, y]) => [x + 0.5, y + 0.5]), 0.5);

/** @type {(ground: Ground, route: number[][], charges: number) => Fault | null} */
function misstep({ obstacle, opens }, route, charges) {
  const seen = new Set();
  for (const [index, cell] of route.entries()) {
    const last = route[index - 1] ?? cell;
    const [across, down] = [0, 1].map((axis) => Math.abs(cell[axis] - last[axis]));
    if (across + down > 1) {
      const move = across === 1 && down === 1 ? "goes diagonally" : "jumps";
      const rule = "A step goes one cell left, right, up or down";
      return inCells(`${move} from ${place(last)} to ${place(cell)}. ${rule}`, last, cell);
    }
    const closed = charges && opens(cell) ? null : obstacle(cell);
    const deed = seen.has(`${cell}`) ? "visits a cell twice" : closed;
    if (deed) return inCells(`${deed} at ${place(cell)}`, cell);
    seen.add(`${cell}`);
  }
  const opened = route.filter(obstacle);
  if (opened.length <= charges) return null;
  const spent = `spends ${counted(opened.length, "charges")}, but you have only ${charges}`;
  return inCells(`${spent}. None is left for ${place(opened[charges])}`, opened[charges]);
}

/** @type {(ground: Ground, route: number[][]) => Fault | null} */
function looseEnd({ ends: [start, goal] }, route) {
  const [first, last] = [route[0], route[route.length - 1]];
  if (start.has(first) && goal.has(last) || start.has(last) && goal.has(first)) return null;
  for (const [reached, missing] of [[start, goal], [goal, start]]) {
    const tip = reached.has(first) ? last : reached.has(last) ? first : null;
    if (tip) return inCells(`stops at ${place(tip)}, but it must end at ${missing.name}`, tip);
  }
  const rule = `it must run from ${start.name} to ${goal.name}`;
  return inCells(`begins at ${place(first)}, but ${rule}`, first);
}

/** @type {(groundOf: (board: Board) => Ground) => Rules} */
const onGrid = (groundOf) => ({
  fault(board, route) {
    const ground = groundOf(board);
    return route.length ? misstep(ground, route, board.charges) ?? looseEnd(ground, route) : null;
  },
  length: (_board, route) => route.length - 1,
});

const maze = onGrid(({ rows }) => ({
  obstacle: ([x, y]) => rows[y][x] === "1" ? "runs into a wall" : null,
  opens: () => true,
  ends: [
    { name: "the start", has: ([x, y]) => rows[y][x] === "S" },
    { name: "the helicopter", has: ([x, y]) => rows[y][x] === "E" },
  ],
}));

const minefield = onGrid(({ rows, width }) => {
  /** @type {(cell: number[]) => boolean} */
  const isMine = ([x, y]) => rows[y]?.[x] === "0";
  return {
    obstacle([x, y]) {
      if (isMine([x, y])) return "steps on a mine";
      const beside = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
      return beside.some(isMine) ? "steps beside a mine" : null;
    },
    opens: (cell) => !isMine(cell),
    ends: [
      { name: "the first column", has: ([x]) => x === 0 },
      { name: "the last column", has: ([x]) => x === width - 1 },
    ],
  };
});

/** @type {Record<string, Rules>} */
export const RULES = { line: allPoints, tour: allPoints, roads, maze, minefield };
