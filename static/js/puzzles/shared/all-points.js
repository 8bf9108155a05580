/**
 * What the line and the tour share: a route through all the points.
 * @import { Point } from "../../board/geometry.js"
 * @import { Layout } from "../../board/layout.js"
 * @import { Board } from "../../net/boards.js"
 */
import { distance, legs, walk } from "../../board/geometry.js";
import { paintInSite, paintOthers } from "../../board/labels.js";
import { disc } from "../../board/shapes.js";
import { capitalise, counted } from "../../lib/words.js";
import { greatCircle, paintLand } from "./places.js";
import { bearing, paintSheet, pointLayout, whereabouts, without, withPoint } from "./points.js";
import { eraser } from "./tools.js";

const NEIGHBOURS_SPOKEN = 3;
const LEAST_HALOED_PIXELS = 4;

/** @type {(board: Board, isClosed: boolean) => Layout} */
export function allPointsLayout(board, isClosed) {
  /** @type {Point[]} */
  const points = board.points;
  /** @type {{places?: Point[], names?: string[], [field: string]: any}} */
  const { places, names } = board;
  /** @type {(a: number, b: number) => number} */
  const between = (a, b) =>
    places ? greatCircle(places[a], places[b]) : distance(points[a], points[b]);
  /** @param {number[]} sites */
  const length = (sites) =>
    legs(walk(sites, { isClosed, count: points.length }))
      .reduce((sum, [a, b]) => sum + between(a, b), 0);
  /** @param {number} value */
  const amount = (value) => counted(value, board.unit ?? "");
  /** @param {number} site */
  const name = (site) => names?.[site] ?? `point ${site + 1}`;

  return {
    ...pointLayout(board),
    names,
    // Hints and replays call the points by these names or numbers.
    labels: points.map((_, site) => ({
      text: names?.[site] ?? `${site + 1}`,
      from: site,
      to: site,
    })),
    visitsAll: true,
    isClosed,
    start: null,
    goal: null,
    home: 0,
    side: () => null,
    join: (_from, to) => [to],
    length,
    tally: (sites) =>
      `${places ? "" : "Length "}${amount(length(sites))} · ${sites.length} of ${points.length}`,

    describe(site) {
      const here = points[site];
      const nearest = [...points.keys()]
        .filter((other) => other !== site)
        .sort((a, b) => between(site, a) - between(site, b))
        .slice(0, NEIGHBOURS_SPOKEN)
        .map((other) =>
          `${name(other)}, ${amount(between(site, other))} ${bearing(here, points[other])}`
        );
      return `${capitalise(name(site))}, ${whereabouts(board, here)}. Nearest: ${
        nearest.join("; ") || "none"
      }.`;
    },

    paintGround: (scene) => places ? paintLand(scene, board) : paintSheet(scene, board),

    paintSigns(scene) {
      const { colours, labels: { radius, shown } } = scene;
      paintOthers(scene, points.length, colours.ink);
      const style = { fill: colours.map, stroke: colours.ink, width: 1 + radius / 12 };
      for (const site of points.keys()) {
        disc(scene, scene.at(site), radius, style);
        // With no number in it, a bare ring would be hard to spot.
        if (!shown.length) disc(scene, scene.at(site), radius * 0.58, { fill: colours.gold });
        paintInSite(scene, site, colours.ink);
      }
    },

    paintSites(scene, sites) {
      const { colours, labels: { radius } } = scene;
      const halo = radius * (1.45 + 0.22 * scene.breath);
      // A passed point covers its empty ring. One too small for a halo breathes by itself.
      const hasHalo = radius >= LEAST_HALOED_PIXELS;
      const dot = hasHalo ? radius * 1.05 + 0.75 : halo;
      for (const site of sites) {
        if (hasHalo) disc(scene, scene.at(site), halo + 0.75, { fill: colours.route, alpha: 0.2 });
        disc(scene, scene.at(site), dot, { fill: colours.route });
        paintInSite(scene, site, colours.map);
      }
    },
  };
}

/** @type {(board: Board, site: number) => Board} */
function withoutPoint(board, site) {
  const lists = ["points", "names", "places"].filter((list) => list in board);
  return { ...board, ...Object.fromEntries(lists.map((it) => [it, without(board[it], site)])) };
}

/** @type {import("./editing.js").Editing} */
export const editing = {
  blank: { width: 360, height: 360, points: [] },
  settings: [],
  formats: "One x,y a line, a table with x and y or with latitude and longitude, or TSPLIB.",
  example: "40,60\n200,30\n310,250",
  tools: [{
    name: "Point",
    icon: "M17 12a5 5 0 1 1-10 0 5 5 0 0 1 10 0",
    help: "Tap to add a point. Drag a point to move it. Real places stay put.",
    stroke: "carry",
    use: (board, to, from) => board.places ? board : withPoint(board, from?.site ?? null, to.point),
  }],
  eraser: eraser(
    "Tap a point, or drag across several, to erase them.",
    (board, { site }) => site === null ? board : withoutPoint(board, site),
  ),
};
