/**
 * What an exercise looks like: the board, with a real button over each site, and its table.
 * @import { Layout } from "../../board/layout.js"
 * @import { Scene } from "../../board/scene.js"
 * @import { Board } from "../../net/boards.js"
 * @import { Family, Line, Step, View } from "./family.js"
 *
 * @typedef {Partial<Record<"wrong" | "latest" | "correction", Step | null>>} Highlights
 *   The steps to point out. A correction is the step that stood in for the wrong one.
 */
import { distance } from "../../board/geometry.js";
import { line, routeWidth } from "../../board/shapes.js";
import { Surface } from "../../board/surface.js";
import { make } from "../../lib/dom.js";
import { loadLayout } from "../../puzzles/index.js";
import { FAMILIES } from "./families.js";
import { cellButton, group, updateChildren } from "./parts.js";

const MOST_SITES = 2500;
// A board that would be more crowded than this is wider than its frame, and scrolls.
const EMS_A_CELL = 2.5;
const EMS_A_POINT = 4.3;
// Points that are closer than this share of the board would hide each other's notes.
const ROOM_FOR_A_NOTE = 1 / 8;
// Within this share of the board from an edge, a note would be cut, and read as another number.
const EDGE = 0.15;

/** @type {(board: Board, algorithm: string, fetchLabels?: () => Promise<any>) => Promise<Sheet>} */
export async function loadSheet(board, algorithm, fetchLabels) {
  // Finding the unsafe cells is no part of a search.
  const layout = { ...await loadLayout({ ...board, shows_unsafe: true }), fetchLabels };
  if (layout.count > MOST_SITES) throw new Error("This board is too large to work by hand.");
  return new Sheet(layout, FAMILIES[algorithm](board, layout, algorithm));
}

/**
 * A run that can only be looked at.
 * @param {HTMLElement} container
 * @param {Board} board
 * @param {string} algorithm
 * @param {{fetchLabels?: () => Promise<any>}} options
 */
export async function drawExercise(container, board, algorithm, { fetchLabels } = {}) {
  const sheet = await loadSheet(board, algorithm, fetchLabels);
  const side = make("div", { className: "side" }, sheet.table);
  const element = make("div", { className: "exercise still" }, sheet.figure, side);
  container.append(element);
  const nothing = () => {};
  /** @type {(steps: Step[], wrong?: Step | null) => void} */
  function show(steps, wrong) {
    const view = sheet.family.view(steps, {}, { draft: nothing, take: nothing, refuse: nothing });
    sheet.show(view, { wrong, latest: wrong ? null : steps.at(-1) });
  }
  show([]);
  return {
    show,
    close() {
      sheet.close();
      element.remove();
    },
  };
}

export class Sheet {
  figure = make("div", { className: "figure" });
  table = make("div", { className: "table" });
  #board = make("div", { className: "board" });
  #buttons = make("div");
  /** @type {Surface | null} */ #surface = null;
  #hasNotes = true;
  #layout;

  /**
   * @param {Layout} layout
   * @param {Family} family
   */
  constructor(layout, family) {
    this.#layout = layout;
    this.family = family;
    if (family.isTableOnly) return;
    const canvas = make("canvas");
    canvas.setAttribute("aria-hidden", "true");
    const { width, height, count, isGrid } = layout;
    const points = isGrid ? [] : Array.from({ length: count }, (_, site) => layout.position(site));
    const room = ROOM_FOR_A_NOTE * Math.max(width, height);
    const isCrowded = points.some((a) => points.some((b) => a !== b && distance(a, b) < room));
    // A name stands where a note would. The list beside the board has the same numbers.
    this.#hasNotes = !isCrowded && !layout.names;
    this.#board.append(canvas, this.#buttons);
    // Marks name a cell by its column and row.
    const rulers = isGrid ? [ruler("of-columns", width), ruler("of-rows", height)] : [];
    this.figure.append(...rulers, this.#board);
    this.figure.classList.add(isGrid ? "ruled" : "above-list");
    this.figure.style.setProperty("--shape", `${width / height}`);
    this.#board.style.minWidth = `${
      isGrid ? width * EMS_A_CELL : Math.sqrt(count) * EMS_A_POINT
    }em`;
    this.#surface = new Surface(canvas, layout);
  }

  /** @type {(view: View, highlights: Highlights) => void} */
  show(view, { wrong, latest, correction }) {
    const [bad, good, mended] = [wrong, latest, correction].map((step) =>
      step ? this.family.place(step) : {}
    );
    const { table } = view;
    /** @type {(root: Element | undefined, cell: unknown, look: string) => void} */
    const mark = (root, cell, look) =>
      root?.querySelectorAll(`[data-cell="${cell}"]`).forEach((it) => it.classList.add(look));
    mark(table, good.cell, "latest");
    mark(table, mended.cell, "correction");
    mark(table, bad.cell, "wrong");
    updateChildren(this.#surface ? this.table : this.figure, table ? [table] : []);
    if (!this.#surface) return;

    const layout = this.#layout;
    const buttons = this.#siteButtons(view);
    for (const site of good.sites ?? []) mark(buttons, site, "latest");
    for (const site of mended.sites ?? []) mark(buttons, site, "correction");
    for (const site of bad.sites ?? []) mark(buttons, site, "wrong");
    updateChildren(this.#buttons, [buttons]);

    /** @type {Line[]} */
    const mistaken = (bad.legs ?? []).map((ends) => ({ ends, look: "wrong" }));
    // A program's mistake may name a site that the board does not have.
    const lines = [...view.lines ?? [], ...mistaken]
      .filter(({ ends }) => ends.every((end) => end >= 0 && end < layout.count));
    const paintLines = (/** @type {Scene} */ scene) =>
      lines.forEach(({ ends, look }) => line(scene, ends.map(scene.at), pens(scene)[look]));
    this.#surface.setLayer("lines", paintLines, { onRoute: true });
    this.#surface.setLayer("filled", (scene) => layout.paintSites(scene, view.filled ?? []));
  }

  close() {
    this.#surface?.close();
  }

  /** @param {View} view */
  #siteButtons(view) {
    const { width, height, count, isGrid, position, side, obstacle } = this.#layout;
    const buttons = [...Array(count).keys()].flatMap((site) => {
      const shown = view.site?.(site);
      if (!shown) return [];
      const note = make(
        "span",
        { className: "site-note" },
        this.#hasNotes ? shown.note ?? "" : "",
      );
      const button = cellButton(`${site}`, shown, note);
      const [x, y] = [position(site)[0] / width, position(site)[1] / height];
      Object.assign(button.style, { left: `${100 * x}%`, top: `${100 * y}%` });
      if (isGrid) {
        Object.assign(button.style, { width: `${100 / width}%`, height: `${100 / height}%` });
      }
      // A note keeps clear of a cell's picture, and of the board's edge.
      button.classList.toggle("pictured", isGrid && Boolean(side(site) ?? obstacle(site)));
      button.classList.toggle("long", isGrid && (shown.note ?? "").length > 4);
      button.classList.toggle("low", y > 1 - EDGE);
      button.classList.toggle("leftmost", x < EDGE);
      button.classList.toggle("rightmost", x > 1 - EDGE);
      return [button];
    });
    return group(isGrid ? "grid" : "points", "The board", ...buttons);
  }
}

/** @type {(way: string, count: number) => HTMLElement} */
function ruler(way, count) {
  const numbers = Array.from({ length: count }, (_, at) => make("span", {}, `${at + 1}`));
  const element = make("div", { className: `ruler ${way}` }, ...numbers);
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** @param {Scene} scene */
function pens(scene) {
  const [{ route, best, mine }, width] = [scene.colours, routeWidth(scene)];
  return {
    taken: { colour: route, width },
    new: { colour: best, width },
    old: { colour: mine, width, dash: [0, 2 * width] },
    wrong: { colour: mine, width, dash: [2 * width, 2 * width] },
  };
}
