/**
 * The figure beside a board. What the steps hold decides which it is, if any.
 * @import { Painter, Surface } from "../../board/surface.js"
 * @import { Board } from "../../board/terrain.js"
 * @import { Algorithm } from "../../lib/dom.js"
 * @import { Picture } from "./picture.js"
 * @import { Tape } from "./tape.js"
 *
 * @typedef {{board: Board, algorithm: Algorithm, picture: Picture, tape: Tape}} Subject
 */
import { make } from "../../lib/dom.js";
import { bars, lengths } from "./charts.js";
import { matrix } from "./matrix.js";
import { blankSheet } from "./sheet.js";
import { explore } from "./zoom.js";

export class Exhibit {
  element = make("figure", { className: "exhibit", hidden: true });
  /** @type {Surface | null} */ #surface = null;
  #subject;

  /**
   * @param {Subject} subject
   * @param {AbortSignal} signal
   */
  constructor(subject, signal) {
    this.#subject = subject;
    signal.addEventListener("abort", () => this.#surface?.close());
  }

  show() {
    this.#surface ??= this.#choose();
    this.#surface?.repaint();
  }

  #choose() {
    const { board, algorithm, picture, tape } = this.#subject;
    if (tape.firsts.has("matrix")) {
      const names = board.names ?? Array.from({ length: picture.sites }, (_, i) => `${i + 1}`);
      const title = "From each row to each column: darker is further, gold has just changed";
      const surface = this.#open("matrix", title, matrix(picture, tape, names), picture.sites + 1);
      explore(surface);
      return surface;
    }
    if (tape.tallestBars.size) {
      return this.#open("bars", algorithm.bars_caption, bars(picture, tape));
    }
    if (!tape.bounds.length && tape.bestLengths.length < 2) return null;
    const title = tape.bounds.length
      ? "No route beats the bound, so the best is proven when they meet"
      : "The length of the best route, step by step";
    return this.#open("lengths", title, lengths(picture, tape));
  }

  /** @type {(kind: string, title: string, paint: Painter, cells?: number) => Surface} */
  #open(kind, title, paint, cells = 1) {
    const canvas = make("canvas", { role: "img", ariaLabel: title });
    this.element.append(make("figcaption", {}, title), make("div", {}, canvas));
    this.element.dataset.kind = kind;
    this.element.hidden = false;
    const surface = blankSheet(canvas, { width: cells, height: cells });
    surface.setLayer(kind, paint);
    return surface;
  }
}
