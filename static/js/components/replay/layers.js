/**
 * Draws a state over its board.
 * @import { Scene } from "../../board/scene.js"
 * @import { Surface } from "../../board/surface.js"
 * @import { Board } from "../../net/boards.js"
 * @import { Mark, ReplayState, Step } from "./state.js"
 */
import { distance } from "../../board/geometry.js";
import { cursor, dashedRoute } from "../../board/overlays.js";
import { line, routeLine } from "../../board/shapes.js";
import { cellsInView, fillCells } from "../../puzzles/shared/grid.js";
import { channels, Raster } from "./canvases.js";
import { cellLabel, link, MARKS, tags, trying } from "./symbols.js";

// Smaller cells have no room for shapes, and are told apart by how dark they are.
const LEAST_CELL_PIXELS = 8;
// Where labels cannot be read, settled cells darken over this many steps and start again.
const RIPPLE = 16;
// A mark on a point must show around the point itself.
const AROUND_A_POINT = 1.4;
// A caption names no more sites than this.
const MOST_NAMED = 4;

export class BoardLayers {
  #surface;
  #board;
  #state;
  #raster;
  /** @type {Scene["colours"] | null} */ #tintedIn = null;
  /** @type {Step | undefined} */ #step;
  /** @type {number[]} */ #route = [];

  /**
   * @param {Surface} surface
   * @param {Board} board
   * @param {ReplayState} state
   */
  constructor(surface, board, state) {
    this.#surface = surface;
    this.#board = board;
    this.#state = state;
    this.#raster = surface.layout.isGrid ? new Raster(board) : null;
    surface.setLayer("below", (scene) => this.#paintBelow(scene), { under: true });
    surface.setLayer("best", (scene) => this.#paintOnRoute(scene), { onRoute: true });
    surface.setLayer("above", (scene) => this.#paintAbove(scene));
  }

  /**
   * @param {Step | undefined} step The last one that the state took.
   * @param {number[]} route
   */
  show(step, route) {
    this.#step = step;
    this.#route = route;
    // A route through several layers is painted in its parts.
    this.#surface.setSites(this.#parts(route).length > 1 ? [] : route);
    const named = new Set([...step?.focus ?? [], ...step?.trying?.flat() ?? []]);
    this.#surface.nameSites(named.size <= MOST_NAMED ? [...named] : step?.focus?.slice(0, 2) ?? []);
  }

  /** @param {Scene} scene */
  #paintBelow(scene) {
    const state = this.#state;
    this.#paintMarks(scene);
    for (const leg of this.#step?.trying ?? []) trying(scene, leg);
    for (const [pair, weight] of state.links) link(scene, state.ends(pair), weight);
  }

  /** @param {Scene} scene */
  #paintOnRoute(scene) {
    const [{ best }, route] = [this.#state, this.#route];
    const isInHand = best.length === route.length && best.every((site, i) => site === route[i]);
    const parts = this.#parts(route);
    if (parts.length > 1) paintParts(scene, parts, (part) => routeLine(scene, part.map(scene.at)));
    if (!isInHand) paintParts(scene, this.#parts(best), (part) => dashedRoute(part)(scene));
    // Under the board's lettering. A grid has none, and its cells' labels would hide the cursor.
    if (!this.#raster) this.#paintFocus(scene);
  }

  /**
   * A route, cut wherever a charge takes it from one layer of a grid to the next.
   * @param {number[]} route
   */
  #parts(route) {
    if (!this.#board.charges) return [route];
    const { position } = this.#surface.layout;
    /** @type {number[][]} */
    const parts = [];
    route.forEach((site, index) => {
      if (!index || distance(position(site), position(route[index - 1])) > 1) parts.push([]);
      parts[parts.length - 1].push(site);
    });
    return parts;
  }

  /** @param {Scene} scene */
  #paintFocus(scene) {
    for (const site of this.#step?.focus ?? []) cursor(site)(scene);
  }

  /** @param {Scene} scene */
  #paintAbove(scene) {
    if (!this.#raster) return tags(scene, this.#state.labels, AROUND_A_POINT + 0.3);
    this.#paintCellLabels(scene);
    this.#paintFocus(scene);
  }

  /** @param {Scene} scene */
  #paintMarks(scene) {
    const { marks, labels } = this.#state;
    if (this.#raster && scene.scale < LEAST_CELL_PIXELS) return this.#tint(scene, this.#raster);
    const sites = this.#raster
      ? cellsInView(scene, this.#board, (site) => marks.has(site))
      : [...marks.keys()];
    if (this.#raster) {
      this.#clearUnder(scene, sites.filter((site) => labels.has(site)));
    }
    const radius = scene.radius * (this.#raster ? 1 : AROUND_A_POINT);
    for (const [mark, paint] of Object.entries(MARKS)) {
      const marked = sites.filter((site) => marks.get(site) === mark);
      if (marked.length) paint({ ...scene, radius }, marked);
    }
  }

  /**
   * A label replaces whatever sign the ground has in its cell. An opened obstacle only fades.
   * @type {(scene: Scene, labelled: number[]) => void}
   */
  #clearUnder(scene, labelled) {
    const [inset, { obstacle }] = [{ ...scene, radius: scene.radius - 0.5 }, this.#surface.layout];
    fillCells(inset, labelled.filter((site) => !obstacle(site)), scene.colours.map);
    scene.ctx.globalAlpha = 0.45;
    fillCells(inset, labelled.filter(obstacle), scene.colours.map);
    scene.ctx.globalAlpha = 1;
  }

  /** @type {(scene: Scene, raster: Raster) => void} */
  #tint(scene, raster) {
    const { colours, scale } = scene;
    const { marks, labels, touched } = this.#state;
    if (colours !== this.#tintedIn) { for (const site of marks.keys()) touched.add(site); }
    this.#tintedIn = colours;
    /** @type {Record<Mark, [number[], number]>} */
    const tints = {
      unsafe: [channels(colours.unsafe), 1],
      settled: [channels(colours.best), 0.2],
      frontier: [channels(colours.hint), 1],
      "dead-end": [channels(colours.hint), 0.45],
    };
    for (const site of touched) {
      const [mark, ripple] = [marks.get(site), 0.3 * ((labels.get(site) ?? 0) % RIPPLE) / RIPPLE];
      if (mark) raster.set(site, tints[mark][0], tints[mark][1] + ripple);
      else raster.set(site, [0, 0, 0], 0);
    }
    touched.clear();
    const { width, height } = this.#board;
    raster.draw(scene, [...scene.place([0, 0]), width * scale, height * scale]);
  }

  /** @param {Scene} scene */
  #paintCellLabels(scene) {
    const [{ labels }, { start, side }] = [this.#state, this.#surface.layout];
    if (scene.scale < LEAST_CELL_PIXELS || !labels.size) return;
    const passed = new Set(this.#route);
    // A board with one start draws its two ends, and no label may hide them.
    /** @param {number} site */
    const isLabelled = (site) => labels.has(site) && (start === null || !side(site));
    for (const site of cellsInView(scene, this.#board, isLabelled)) {
      cellLabel(scene, site, String(labels.get(site)), passed.has(site));
    }
  }
}

/**
 * Thin dots join the parts, so that nobody takes the way between two layers for steps.
 * @type {(scene: Scene, parts: number[][], paint: (part: number[]) => void) => void}
 */
function paintParts(scene, parts, paint) {
  parts.forEach((part, index) => {
    paint(part);
    if (!index) return;
    const ends = [parts[index - 1][parts[index - 1].length - 1], part[0]].map(scene.at);
    line(scene, ends, { colour: scene.colours.route, width: 2, dash: [0, 6] });
  });
}
