/**
 * The quickest way by road from one town to another.
 * @import { Point } from "../board/geometry.js"
 * @import { Board, Terrain } from "../board/terrain.js"
 */
import { between, clamp, legs } from "../board/geometry.js";
import { disc, label, line, routeWidth, stamp } from "../board/ink.js";
import { counted, figure } from "../lib/words.js";
import { bearing, paintSheet, pointTerrain } from "./shared/points.js";

/** @type {import("../board/ink.js").Figure} */
const FLAG = [
  { path: new Path2D("M-3.4 6V-6"), colour: "map", stroke: 1.7 },
  { path: new Path2D("M-3.4-6.4 6-3-3.4 1z"), colour: "map" },
];
/** @type {import("../board/ink.js").Figure} */
const SET_OFF = [{ path: new Path2D("M-3-5.2 5.6 0-3 5.2z"), colour: "map" }];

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

/** @type {(board: Board) => Terrain} */
export function terrain(board) {
  const { points, names, roads, start, goal } =
    /** @type {Board & {points: Point[], names: string[], roads: number[][]}} */ (board);
  /** @type {Map<number, number>[]} */
  const exits = points.map(() => new Map());
  for (const [a, b, cost] of roads) {
    exits[a].set(b, cost);
    exits[b].set(a, cost);
  }
  /** @type {Terrain["side"]} */
  const side = (site) => site === start ? "start" : site === goal ? "goal" : null;
  /** @param {number} site */
  const name = (site) => side(site) ? `${names[site]}, the ${side(site)}` : names[site];
  /** @param {number[]} sites */
  const length = (sites) => legs(sites).reduce((sum, [a, b]) => sum + (exits[a].get(b) ?? 0), 0);

  return {
    ...pointTerrain(board),
    visitsAll: false,
    start,
    goal,
    home: start,
    side,
    length,
    join: (from, to) => exits[from].has(to) ? [to] : null,
    tally: (sites) => counted(length(sites), "minutes"),

    describe(site) {
      const ways = [...exits[site]].map(([other, cost]) =>
        `${bearing(points[site], points[other])} to ${name(other)}, ${counted(cost, "minutes")}`
      );
      return `Town ${name(site)}. Roads: ${ways.join("; ") || "none"}.`;
    },

    paintGround(scene) {
      paintSheet(scene, board);
      const width = routeWidth(scene);
      for (const [colour, extra] of /** @type {const} */ ([["faint", 1.5], ["map", -1]])) {
        const style = { colour: scene.colours[colour], width: width + extra };
        for (const [a, b] of roads) line(scene, [scene.at(a), scene.at(b)], style);
      }
    },

    paintSites(scene, sites) {
      const { colours } = scene;
      const radius = clamp(scene.radius * 0.8, 3, 22);
      const size = Math.min(22, scene.radius);
      const hasRoomForText = size >= 7;
      for (const [a, b, cost] of hasRoomForText ? roads : []) {
        const middle = between(scene.at(a), scene.at(b), 0.5);
        disc(scene, middle, size * 0.62, { fill: colours.map });
        label(scene, figure(cost), middle, { size, colour: colours.ink, halo: colours.map });
      }
      for (const site of points.keys()) {
        const [centre, end, isPassed] = [scene.at(site), side(site), sites.includes(site)];
        const halo = radius * (1.35 + 0.15 * scene.breath);
        if (isPassed) disc(scene, centre, halo, { fill: colours.route, alpha: 0.2 });
        const fill = end === "goal" ? colours.best : end || isPassed ? colours.route : colours.wall;
        const outer = end ? Math.max(9, radius * 1.2) : radius;
        disc(scene, centre, outer, { fill });
        if (end) stamp(scene, end === "goal" ? FLAG : SET_OFF, centre, outer);
        if (!hasRoomForText) continue;
        if (!end && names[site].length <= 2) {
          label(scene, names[site], centre, { size: size * 0.85, colour: colours.map });
        } else {
          const below = /** @type {Point} */ ([centre[0], centre[1] + outer + size * 0.55]);
          label(scene, names[site], below, {
            size: size * 0.85,
            colour: colours.faint,
            halo: colours.map,
          });
        }
      }
    },
  };
}
