/**
 * One algorithm on its own copy of the board, with its caption, counts, pseudocode and figure.
 * @import { Board, Terrain } from "../../board/terrain.js"
 * @import { Algorithm } from "../../lib/dom.js"
 */
import { clamp } from "../../board/geometry.js";
import { Surface } from "../../board/surface.js";
import { make } from "../../lib/dom.js";
import { measure } from "../../lib/measure.js";
import { counted } from "../../lib/words.js";
import { unitOf } from "../lengths.js";
import { Exhibit } from "./exhibit.js";
import { Legend } from "./legend.js";
import { Overlay } from "./overlay.js";
import { Picture } from "./picture.js";
import { Tape } from "./tape.js";
import { workDone, write } from "./text.js";
import { explore, zoomButtons } from "./zoom.js";

/**
 * What the style sheets ask of a lane's size, in rem.
 * @type {Record<string, (width: number, height: number) => boolean>}
 */
const SIZES = {
  slim: (width) => width <= 15,
  sideways: (width, height) => width >= 1.25 * height,
  squarish: (width, height) => width >= 30 && width < 1.25 * height,
  broad: (width, height) => width >= 56 && height >= 24,
  spacious: (width, height) => width >= 56 && height >= 30,
};

export class Lane {
  tape = new Tape();
  #caption = make("p", { className: "caption" });
  #work = make("strong", { className: "work" });
  #best = make("span", { className: "best" });
  #picture;
  #overlay;
  #legend;
  #exhibit;
  #lines;
  #notes;
  #unit;
  #retry;

  /**
   * @param {{board: Board, terrain: Terrain, algorithm: Algorithm}} subject
   * @param {() => void} retry
   * @param {AbortSignal} signal
   */
  constructor({ board, terrain, algorithm }, retry, signal) {
    const { title } = this.algorithm = algorithm;
    const canvas = make("canvas", { role: "img", ariaLabel: `${title} on the board` });
    const frame = make("div", { className: "board-frame" }, canvas);
    const surface = new Surface(canvas, terrain);
    signal.addEventListener("abort", () => surface.close());
    explore(surface);
    const picture = this.#picture = new Picture(terrain.count);
    this.#overlay = new Overlay(surface, board, picture);
    this.#legend = new Legend({ tape: this.tape, picture, isGrid: terrain.isGrid }, signal);
    this.#exhibit = new Exhibit({ terrain, algorithm, picture, tape: this.tape }, signal);
    this.#lines = algorithm.pseudocode.map(codeLine);
    this.#unit = unitOf(board);
    this.#retry = make("button", { className: "link", onclick: retry }, "Run it again");

    const zoom = zoomButtons(surface, () => this.#step?.focus?.[0] ?? terrain.home);
    const counts = make("p", {}, this.#work, " ", this.#best);
    this.#notes = make(
      "div",
      { className: "notes", tabIndex: 0, role: "group", ariaLabel: `How ${title} works` },
      make("ol", { className: "pseudocode", ariaLabel: "Pseudocode" }, ...this.#lines),
      this.#exhibit.element,
      this.#legend.element,
    );
    const parts = [
      make("h2", {}, title),
      frame,
      make("div", { className: "counts" }, counts, this.#exhibit.toggle, zoom),
      this.#caption,
      this.#notes,
    ];
    this.element = make("section", { className: "lane" }, make("div", {}, ...parts));
    // A long, thin board needs room to grow into when it is zoomed.
    this.element.style.setProperty("--shape", `${clamp(terrain.width / terrain.height, 0.5, 2)}`);
    this.element.style.setProperty("--code-lines", `${this.#lines.length}`);
    measure(this.element, { classes: SIZES, signal });
  }

  get #step() {
    return this.tape.steps[this.#picture.shown - 1];
  }

  /** The caption, for a screen reader. */
  get words() {
    return this.#caption.textContent ?? "";
  }

  /** The outcome, once the picture has reached it. */
  get #ending() {
    return this.#picture.shown === this.tape.steps.length ? this.tape.outcome : null;
  }

  /** @param {number} shown How many of the tape's steps to draw. */
  draw(shown) {
    const [picture, { steps }] = [this.#picture, this.tape];
    while (picture.shown < shown) picture.apply(steps[picture.shown]);
    while (picture.shown > shown) picture.undo();
    this.#overlay.show(this.#step, this.#ending ? picture.best : picture.route);
    this.#exhibit.show();
  }

  /** Bring the words into line with what is drawn. */
  describe() {
    const [step, { bestLength }] = [this.#step, this.#picture];
    this.#legend.show();
    this.#light(this.#lines[step?.line ?? 0]);
    write(this.#work, workDone(step?.work ?? 0, this.algorithm));
    write(this.#best, bestLength === null ? "" : `Best: ${counted(bestLength, this.#unit)}`);
    this.#narrate();
  }

  /** @param {HTMLElement} line */
  #light(line) {
    if (line.ariaCurrent) return;
    for (const each of this.#lines) each.ariaCurrent = each === line ? "step" : null;
    // Only the notes scroll. The page must stay where its viewer put it.
    const [lit, view] = [line, this.#notes].map((it) => it.getBoundingClientRect());
    this.#notes.scrollTop += clamp(0, lit.bottom - view.bottom, lit.top - view.top);
  }

  #narrate() {
    const [{ trouble }, ending] = [this.tape, this.#ending];
    const state = trouble ? "failed" : !ending ? "going" : ending.finished ? "finished" : "stopped";
    if (!trouble) write(this.#caption, this.#step?.caption ?? "Waiting for the first steps…");
    if (this.element.dataset.state === state) return;
    this.element.dataset.state = state;
    if (trouble) this.#caption.replaceChildren(trouble, " ", this.#retry);
  }
}

/**
 * The indent is a margin, so that a line that wraps stays inside its block.
 * @param {string} text
 */
function codeLine(text) {
  const line = make("li", {}, text.trim());
  line.style.setProperty("--indent", String(text.search(/\S/)));
  return line;
}
