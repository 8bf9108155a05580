/**
 * The figure beside a board. What the steps hold decides which it is, if any.
 * @import { Layout } from "../../board/layout.js"
 * @import { Painter } from "../../board/scene.js"
 * @import { Surface } from "../../board/surface.js"
 * @import { Algorithm } from "../../lib/dom.js"
 * @import { Recording } from "./recording.js"
 * @import { ReplayState } from "./state.js"
 *
 * @typedef {{layout: Layout, algorithm: Algorithm, state: ReplayState, recording: Recording}} Subject
 */
import { explore } from "../../board/input/zoom.js";
import { make } from "../../lib/dom.js";
import { blankSurface } from "./canvases.js";
import { bars, lengths } from "./charts.js";
import { headings } from "./headings.js";
import { matrix } from "./matrix.js";

const SITES_READ_WHOLE = 16;

export class Diagram {
  element = make("figure", { className: "diagram", hidden: true });
  /** A small screen has room for the figure or for the whole pseudocode, and this swaps them. */
  toggle = make("button", { className: "link swap", hidden: true });
  /** @type {Surface | null} */ #surface = null;
  #isFolded = false;
  #subject;

  /**
   * @param {Subject} subject
   * @param {AbortSignal} signal
   */
  constructor(subject, signal) {
    this.#subject = subject;
    this.toggle.onclick = () => this.#fold(!this.#isFolded);
    signal.addEventListener("abort", () => this.#surface?.close());
  }

  show() {
    this.#surface ??= this.#choose();
    this.#surface?.repaint();
  }

  /** The whole pane's layout depends on its figure. */
  get #pane() {
    return this.element.closest(".pane");
  }

  /** @param {boolean} isFolded */
  #fold(isFolded) {
    this.#isFolded = isFolded;
    this.#pane?.classList.toggle("with-figure", !isFolded);
    this.toggle.textContent = isFolded ? "Show figure" : "Show code";
  }

  #choose() {
    const { layout, algorithm, state, recording } = this.#subject;
    if (recording.firsts.has("matrix")) {
      const names = layout.names ?? Array.from({ length: state.sites }, (_, i) => `${i + 1}`);
      const advice = state.sites > SITES_READ_WHOLE ? " Zoom in to read it." : "";
      const title = `From row to column. Boxed cells have just changed.${advice}`;
      const short = headings(names);
      const surface = this.#open("matrix", title, matrix(state, recording, short), state.sites + 1);
      const key = names.flatMap((name, i) => name === short[i] ? [] : `${short[i]}: ${name}`);
      if (key.length) this.element.append(make("p", {}, key.join(" · ")));
      explore(surface);
      return surface;
    }
    if (recording.tallestBars.size) {
      return this.#open("bars", algorithm.bars_caption, bars(state, recording));
    }
    const chart = lengths(state, recording);
    if (recording.bounds.length) {
      return this.#open("bounds", "The best is proven when the bound rises to meet it", chart);
    }
    if (recording.bestLengths.length < 2) return null;
    return this.#open("lengths", "The length of the best route, step by step", chart);
  }

  /** @type {(kind: string, title: string, paint: Painter, cells?: number) => Surface} */
  #open(kind, title, paint, cells = 1) {
    const canvas = make("canvas", { role: "img", ariaLabel: title });
    this.element.append(make("figcaption", {}, title), make("div", {}, canvas));
    this.element.dataset.kind = kind;
    this.#pane?.setAttribute("data-figure", kind);
    this.element.hidden = this.toggle.hidden = false;
    // A chart of the best length alone only sums up what the board shows.
    this.#fold(kind === "lengths");
    const surface = blankSurface(canvas, { width: cells, height: cells });
    surface.setLayer(kind, paint);
    return surface;
  }
}
