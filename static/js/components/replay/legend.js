/**
 * Names what the replay has drawn so far, beside a sample made by the same painter.
 * @import { Point } from "../../board/geometry.js"
 * @import { Painter } from "../../board/scene.js"
 * @import { Recording } from "./recording.js"
 * @import { ReplayState } from "./state.js"
 */
import { cursor, dashedRoute } from "../../board/overlays.js";
import { routeLine } from "../../board/shapes.js";
import { make, setText } from "../../lib/dom.js";
import { blankSurface } from "./canvases.js";
import { cellLabel, link, MARKS, tag, trying } from "./symbols.js";

/** @type {Point[]} */
const SAMPLE_SITES = [[15, 10], [3, 10], [27, 10]];
const [MIDDLE, LEFT, RIGHT] = SAMPLE_SITES.keys();

/**
 * The words stand unless the algorithm has its own.
 * @type {(isGrid: boolean) => Record<string, [string, Painter]>}
 */
const entries = (isGrid) => ({
  unsafe: ["Unsafe", (scene) => MARKS.unsafe(scene, [MIDDLE])],
  frontier: ["Frontier", (scene) => MARKS.frontier(scene, [MIDDLE])],
  settled: ["Settled", (scene) => MARKS.settled(scene, [MIDDLE])],
  "dead-end": ["Dead end", (scene) => MARKS["dead-end"](scene, [MIDDLE])],
  focus: ["Looking at", cursor(MIDDLE)],
  trying: ["Trying", (scene) => trying(scene, [LEFT, RIGHT])],
  labels: ["Distance", (scene) => {
    const larger = { ...scene, radius: scene.radius * 1.4 };
    return isGrid ? cellLabel(larger, MIDDLE, "7") : tag(larger, scene.at(MIDDLE), "7");
  }],
  links: ["Cheapest legs", (scene) => link(scene, [LEFT, RIGHT], 1)],
  fraction: ["Part of a leg", (scene) => link(scene, [LEFT, RIGHT], 0.5)],
  route: ["Route", (scene) => routeLine(scene, [LEFT, RIGHT].map(scene.at))],
  best: ["Best so far", dashedRoute([LEFT, RIGHT])],
});

export class Legend {
  element = make("ul", { className: "legend", ariaLabel: "Legend" });
  /** @type {Map<string, HTMLElement>} The words of each entry that has been made. */
  #names = new Map();
  #entries;
  #subject;
  #signal;

  /**
   * @param {{recording: Recording, state: ReplayState, isGrid: boolean}} subject
   * @param {AbortSignal} signal
   */
  constructor(subject, signal) {
    this.#entries = entries(subject.isGrid);
    this.#subject = subject;
    this.#signal = signal;
  }

  /** An entry that is still to come keeps its place, so that nothing moves when it appears. */
  show() {
    const { recording, state } = this.#subject;
    for (const [kind, first] of recording.firsts) {
      if (!(kind in this.#entries)) continue;
      const name = this.#names.get(kind) ?? this.#add(kind);
      setText(name, state.legend.get(kind) ?? this.#entries[kind][0]);
      name.parentElement?.classList.toggle("to-come", first >= state.shown);
    }
  }

  /** @param {string} kind */
  #add(kind) {
    const [canvas, name] = [make("canvas", { ariaHidden: "true" }), make("span")];
    const position = (/** @type {number} */ site) => SAMPLE_SITES[site];
    const sample = blankSurface(canvas, { width: 30, height: 20, radius: 7.5, position });
    sample.setLayer("sample", this.#entries[kind][1]);
    this.#signal.addEventListener("abort", () => sample.close());
    this.element.append(make("li", {}, canvas, name));
    this.#names.set(kind, name);
    return name;
  }
}
