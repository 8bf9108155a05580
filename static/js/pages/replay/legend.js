/**
 * Names what the replay has drawn so far, beside a sample made by the same painter.
 * @import { Point } from "../../board/geometry.js"
 * @import { Painter } from "../../board/surface.js"
 * @import { Tape } from "./tape.js"
 */
import { routeLine } from "../../board/ink.js";
import { cursor, ghost } from "../../board/marks.js";
import { make } from "../../lib/dom.js";
import { blankSheet } from "./sheet.js";
import { cellLabel, link, MARKS, tag, trying } from "./symbols.js";

/** @type {Point[]} */
const SAMPLE_SITES = [[15, 10], [3, 10], [27, 10]];
const [MIDDLE, LEFT, RIGHT] = SAMPLE_SITES.keys();

/** @type {(tape: Tape, isGrid: boolean) => Record<string, [string, Painter]>} */
const entries = (tape, isGrid) => ({
  unsafe: ["Unsafe", (scene) => MARKS.unsafe(scene, [MIDDLE])],
  frontier: ["Frontier", (scene) => MARKS.frontier(scene, [MIDDLE])],
  settled: ["Settled", (scene) => MARKS.settled(scene, [MIDDLE])],
  "dead-end": ["Dead end", (scene) => MARKS["dead-end"](scene, [MIDDLE])],
  focus: ["In hand", cursor(MIDDLE)],
  trying: ["In question", (scene) => trying(scene, [LEFT, RIGHT])],
  labels: ["From the start", (scene) => {
    const larger = { ...scene, radius: scene.radius * 1.4 };
    return isGrid ? cellLabel(larger, MIDDLE, "7") : tag(larger, scene.at(MIDDLE), "7");
  }],
  link: [
    tape.firsts.has("labels") ? "Search tree" : "Cheapest legs",
    (scene) => link(scene, [LEFT, RIGHT], 1),
  ],
  fraction: ["Part of a leg", (scene) => link(scene, [LEFT, RIGHT], 0.5)],
  route: ["Route", (scene) => routeLine(scene, [LEFT, RIGHT].map(scene.at))],
  best: ["Best so far", ghost([LEFT, RIGHT])],
});

export class Legend {
  element = make("ul", { className: "legend", ariaLabel: "Legend" });
  /** @type {Map<string, HTMLElement>} */ #items = new Map();
  #tape;
  #isGrid;
  #signal;

  /**
   * @param {Tape} tape
   * @param {boolean} isGrid
   * @param {AbortSignal} signal
   */
  constructor(tape, isGrid, signal) {
    this.#tape = tape;
    this.#isGrid = isGrid;
    this.#signal = signal;
  }

  /**
   * An entry that is still to come keeps its place, so that nothing moves when it appears.
   * @param {number} shown How many steps have been shown.
   * @param {boolean} isAnswered Whether the best route is now drawn as the route.
   */
  show(shown, isAnswered) {
    const firsts = new Map(this.#tape.firsts);
    if (firsts.has("best") && !firsts.has("route")) firsts.set("route", isAnswered ? 0 : Infinity);
    for (const [kind, first] of firsts) {
      const item = this.#items.get(kind) ?? this.#add(kind);
      item?.classList.toggle("to-come", first >= shown);
    }
  }

  /** @param {string} kind */
  #add(kind) {
    const entry = entries(this.#tape, this.#isGrid)[kind];
    if (!entry) return null;
    const canvas = make("canvas", { ariaHidden: "true" });
    const position = (/** @type {number} */ site) => SAMPLE_SITES[site];
    const sample = blankSheet(canvas, { width: 30, height: 20, radius: 7.5, position });
    sample.setLayer("sample", entry[1]);
    this.#signal.addEventListener("abort", () => sample.close());
    const item = this.element.appendChild(make("li", {}, canvas, entry[0]));
    this.#items.set(kind, item);
    return item;
  }
}
