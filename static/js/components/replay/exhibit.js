/**
 * The figure beside a board. What the steps hold decides which it is, if any.
 * @import { Painter, Surface } from "../../board/surface.js"
 * @import { Terrain } from "../../board/terrain.js"
 * @import { Algorithm } from "../../lib/dom.js"
 * @import { Picture } from "./picture.js"
 * @import { Tape } from "./tape.js"
 *
 * @typedef {{terrain: Terrain, algorithm: Algorithm, picture: Picture, tape: Tape}} Subject
 */
import { make } from "../../lib/dom.js";
import { bars, lengths } from "./charts.js";
import { headings } from "./headings.js";
import { matrix } from "./matrix.js";
import { blankSheet } from "./sheet.js";
import { explore } from "./zoom.js";

const SITES_READ_WHOLE = 16;

export class Exhibit {
  element = make("figure", { className: "exhibit", hidden: true });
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

  /** The whole lane's layout depends on its figure. */
  get #lane() {
    return this.element.closest(".lane");
  }

  /** @param {boolean} isFolded */
  #fold(isFolded) {
    this.#isFolded = isFolded;
    this.#lane?.classList.toggle("with-figure", !isFolded);
    this.toggle.textContent = isFolded ? "Show figure" : "Show code";
  }

  #choose() {
    const { terrain, algorithm, picture, tape } = this.#subject;
    if (tape.firsts.has("matrix")) {
      const names = terrain.names ?? Array.from({ length: picture.sites }, (_, i) => `${i + 1}`);
      const advice = picture.sites > SITES_READ_WHOLE ? " Zoom in to read it." : "";
      const title = `From row to column. Boxed cells have just changed.${advice}`;
      const short = headings(names);
      const surface = this.#open("matrix", title, matrix(picture, tape, short), picture.sites + 1);
      const key = names.flatMap((name, i) => name === short[i] ? [] : `${short[i]}: ${name}`);
      if (key.length) this.element.append(make("p", {}, key.join(" · ")));
      explore(surface);
      return surface;
    }
    if (tape.tallestBars.size) {
      return this.#open("bars", algorithm.bars_caption, bars(picture, tape));
    }
    const chart = lengths(picture, tape);
    if (tape.bounds.length) {
      return this.#open("bounds", "The best is proven when the bound rises to meet it", chart);
    }
    if (tape.bestLengths.length < 2) return null;
    return this.#open("lengths", "The length of the best route, step by step", chart);
  }

  /** @type {(kind: string, title: string, paint: Painter, cells?: number) => Surface} */
  #open(kind, title, paint, cells = 1) {
    const canvas = make("canvas", { role: "img", ariaLabel: title });
    this.element.append(make("figcaption", {}, title), make("div", {}, canvas));
    this.element.dataset.kind = kind;
    this.#lane?.setAttribute("data-figure", kind);
    this.element.hidden = this.toggle.hidden = false;
    // A chart of the best length alone only sums up what the board shows.
    this.#fold(kind === "lengths");
    const surface = blankSheet(canvas, { width: cells, height: cells });
    surface.setLayer(kind, paint);
    return surface;
  }
}
