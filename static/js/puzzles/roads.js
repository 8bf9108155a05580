/**
 * The quickest way by road from one town to another.
 * @import { Point } from "../board/geometry.js"
 * @import { Layout } from "../board/layout.js"
 * @import { Scene } from "../board/scene.js"
 * @import { Board } from "../net/boards.js"
 * @import { Editing, Spot, Tool } from "./shared/editing.js"
 * @typedef {Board & {points: Point[], names: string[], roads: number[][]}} Roads
 */
import { approach, between, distance, legs, lowest } from "../board/geometry.js";
import { paintInSite, paintOthers } from "../board/labels.js";
import { disc, line, routeWidth, stamp } from "../board/shapes.js";
import { capitalise, withUnit } from "../lib/words.js";
import { bearing, pointLayout, without, withPoint } from "./shared/points.js";
import { paces } from "./shared/road-paces.js";
import { eraser, START_ICON } from "./shared/tools.js";

/** @type {import("../board/shapes.js").Icon} */
const FLAG = [
  { path: new Path2D("M-3.4 6V-6"), colour: "map", stroke: 1.7 },
  { path: new Path2D("M-3.4-6.4 6-3-3.4 1z"), colour: "map" },
];
/** @type {import("../board/shapes.js").Icon} */
const SET_OFF = [{ path: new Path2D("M-3-5.2 5.6 0-3 5.2z"), colour: "map" }];

/**
 * A cost is never rounded, since its last digit may decide the answer. A sum loses only its noise.
 * @param {number} cost
 */
const exactly = (cost) => String(Number(cost.toPrecision(12)));

/** @type {(board: Board, cost: number) => string} */
const amount = (board, cost) => withUnit(exactly(cost), board.unit ?? "minutes");

/**
 * The strokes that draw a road of each pace, from the bottom up. None is a plain line, which is
 * how a replay marks the ways that it has found.
 * @param {Scene} scene
 */
function pens(scene) {
  const [{ faint, contour, map }, width] = [scene.colours, routeWidth(scene)];
  return {
    fast: [{ colour: faint, width: 1.7 * width + 3 }, { colour: contour, width: 1.7 * width }],
    usual: [{ colour: faint, width: 0.5 * width + 2 }, { colour: map, width: 0.5 * width }],
    slow: [{ colour: faint, width: 0.4 * width + 1, dash: [0, width + 2] }],
  };
}

export const sample = {
  board: {
    width: 200,
    height: 200,
    points: [[30, 150], [52, 44], [104, 108], [168, 46], [150, 168]],
    names: ["A", "B", "C", "D", "E"],
    roads: [[0, 1, 7], [0, 2, 3], [1, 2, 2], [1, 3, 4], [2, 3, 9], [0, 4, 6], [3, 4, 8]],
    start: 0,
    goal: 3,
  },
  route: [0, 2, 1],
};

/** @type {(board: Board) => Layout} */
export function layout(board) {
  const { points, names, roads, start, goal } = /** @type {Roads} */ (board);
  /** @type {Map<number, number>[]} */
  const exits = points.map(() => new Map());
  for (const [a, b, cost] of roads) {
    exits[a].set(b, cost);
    exits[b].set(a, cost);
  }
  /** @type {Layout["side"]} */
  const side = (site) => site === start ? "start" : site === goal ? "goal" : null;
  /** @param {number} site */
  const name = (site) => side(site) ? `${names[site]}, the ${side(site)}` : names[site];
  /** @param {number[]} sites */
  const length = (sites) => legs(sites).reduce((sum, [a, b]) => sum + (exits[a].get(b) ?? 0), 0);

  /** @type {(scene: Scene, site: number, colour: string, extra?: number) => void} */
  function paintTown(scene, site, colour, extra = 0) {
    const [{ colours, labels }, centre] = [scene, scene.at(site)];
    const radius = side(site) ? labels.endRadius : labels.radius;
    const fill = site === goal ? colours.best : site === start ? colours.route : colour;
    disc(scene, centre, radius + extra, { fill });
    if (side(site)) stamp(scene, site === goal ? FLAG : SET_OFF, centre, radius);
    paintInSite(scene, site, colours.map);
  }

  const looks = paces(points, roads);
  const plain = pointLayout(board);
  // On a crowded map the towns shrink, to leave room for the minutes between them.
  const spacing = Math.max(board.width, board.height) / Math.sqrt(points.length);

  return {
    ...plain,
    radius: Math.min(plain.radius, 0.18 * spacing),
    names,
    labels: [
      ...names.map((text, site) => ({ text, from: site, to: site })),
      ...roads.map(([from, to, cost]) => ({ text: exactly(cost), from, to })),
    ],
    visitsAll: false,
    mayLackRoute: !board.level,
    start,
    goal,
    home: start,
    side,
    length,
    join: (from, to) => exits[from].has(to) ? [to] : null,
    tally: (sites) => amount(board, length(sites)),

    describe(site) {
      const ways = [...exits[site]].map(([other, cost]) =>
        `${bearing(points[site], points[other])} to ${name(other)}, ${amount(board, cost)}`
      );
      return `Town ${name(site)}. Roads: ${ways.join("; ") || "none"}.`;
    },

    paintGround(scene) {
      scene.ctx.fillStyle = scene.colours.map;
      scene.ctx.fillRect(0, 0, scene.width, scene.height);
      for (const pace of /** @type {const} */ (["slow", "usual", "fast"])) {
        const ways = roads.filter((_, road) => looks[road] === pace);
        for (const pen of pens(scene)[pace]) {
          for (const [a, b] of ways) line(scene, [scene.at(a), scene.at(b)], pen);
        }
      }
    },

    paintSigns(scene) {
      paintOthers(scene, points.length, scene.colours.faint);
      for (const site of points.keys()) paintTown(scene, site, scene.colours.wall);
    },

    paintSites(scene, sites) {
      const { route } = scene.colours;
      const halo = scene.labels.radius * (1.35 + 0.15 * scene.breath);
      for (const site of new Set(sites)) {
        disc(scene, scene.at(site), halo, { fill: route, alpha: 0.2 });
        // A little wider, to hide the soft edge of the town beneath.
        paintTown(scene, site, route, 0.5);
      }
    },
  };
}

/** @type {(board: Board) => number[][]} */
const roadsOf = (board) => board.roads;

/** @type {(board: Board, spot: Spot) => number | null} */
const roadAt = ({ points, roads }, { point, reach }) =>
  lowest(roads.keys(), (road) => {
    const [a, b] = [points[roads[road][0]], points[roads[road][1]]];
    const { gap } = approach(point, a, b);
    // Where roads run together, the one whose middle is nearest is meant.
    return gap > reach ? Infinity : gap + distance(point, between(a, b, 0.5)) / 100;
  });

/** @type {(field: "start" | "goal", other: "start" | "goal") => Tool["use"]} */
const endMover = (field, other) => (board, { site }) =>
  site === null || site === board[field]
    ? board
    : { ...board, [field]: site, [other]: site === board[other] ? board[field] : board[other] };

/** A to Z, then AA. @type {(index: number) => string} */
const letters = (index) =>
  (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + index % 26);

/** @type {(board: Board, town: number) => Board} */
function withoutTown(board, town) {
  /** @param {number} site */
  const renumber = (site) => site > town ? site - 1 : site;
  let [start, goal] = [board.start, board.goal].map(renumber);
  if (town === board.start) start = goal ? 0 : 1;
  if (town === board.goal) goal = start ? 0 : 1;
  const roads = roadsOf(board).filter(([a, b]) => a !== town && b !== town)
    .map(([a, b, cost]) => [renumber(a), renumber(b), cost]);
  const [points, names] = [without(board.points, town), without(board.names, town)];
  return { ...board, points, names, roads, start, goal };
}

/** @type {Editing} */
export const editing = {
  blank: { width: 360, height: 360, points: [], names: [], roads: [], start: 0, goal: 1 },
  settings: [],
  landmarks: (board) =>
    roadsOf(board).map(([a, b, cost]) => ({
      point: between(board.points[a], board.points[b], 0.5),
      name: `Road from ${board.names[a]} to ${board.names[b]}, ${amount(board, cost)}`,
    })),
  formats: "A table of from, to and cost, a matrix, or each town and its neighbours.",
  example: "from,to,cost\nAsh,Bow,4\nBow,Cray,7",
  tools: [{
    name: "Town",
    icon: "M5 20V10l7-6 7 6v10z",
    help: "Tap to add a town. Drag a town to move it.",
    stroke: "carry",
    use(board, to, from) {
      const next = withPoint(board, from?.site ?? null, to.point);
      if (next.points.length === board.points.length) return next;
      let unused = 0;
      while (board.names.includes(letters(unused))) unused++;
      return { ...next, names: [...board.names, letters(unused)] };
    },
  }, {
    name: "Road",
    icon: "M8 4 4 20M16 4l4 16M12 5v3M12 11v3M12 17v3",
    help: "Drag from one town to another, or tap one and then the other.",
    stroke: "join",
    use(board, { site: b }, from) {
      const a = from?.site ?? null;
      const isBuilt = roadsOf(board).some(([c, d]) => c === a && d === b || c === b && d === a);
      if (a === null || b === null || a === b || isBuilt) return board;
      const cost = Math.ceil(20 * distance(board.points[a], board.points[b]) / board.width);
      return { ...board, roads: [...board.roads, [a, b, cost]] };
    },
  }, {
    name: "Cost",
    icon: "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M12 7v5l3 2",
    help: "Tap a road to set its cost, or a town to name it.",
    stroke: "ask",
    question(board, spot) {
      const { names, roads } = board;
      const [town, road] = [spot.site, roadAt(board, spot)];
      if (town !== null) {
        return {
          label: "The town’s name",
          value: names[town],
          answer: (name) => ({ ...board, names: Object.assign([...names], { [town]: name }) }),
        };
      }
      if (road === null) return null;
      const [a, b, value] = roads[road];
      return {
        label: `${capitalise((board.unit ?? "minutes") || "cost")} from ${names[a]} to ${names[b]}`,
        value,
        answer: (cost) => ({
          ...board,
          roads: Object.assign([...roads], { [road]: [a, b, cost] }),
        }),
      };
    },
  }, {
    name: "Start",
    icon: START_ICON,
    help: "Tap the town where the way starts.",
    stroke: "put",
    use: endMover("start", "goal"),
  }, {
    name: "Goal",
    icon: "M6 21V4l13 5-13 5",
    help: "Tap the town where the way ends.",
    stroke: "put",
    use: endMover("goal", "start"),
  }],
  eraser: eraser("Tap a town or a road to erase it.", (board, spot) => {
    if (spot.site !== null) return withoutTown(board, spot.site);
    const road = roadAt(board, spot);
    return road === null ? board : { ...board, roads: without(board.roads, road) };
  }),
};
