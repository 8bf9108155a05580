/**
 * One algorithm on its own copy of the board, with its caption, counts, pseudocode and figure.
 * @import { Algorithm } from "../../lib/dom.js"
 * @import { inLayers } from "./charge-layers.js"
 */
import { clamp } from "../../board/geometry.js";
import { Surface } from "../../board/surface.js";
import { explore, zoomButtons } from "../../board/input/zoom.js";
import { make, setText } from "../../lib/dom.js";
import { measure } from "../../lib/measure.js";
import { counted } from "../../lib/words.js";
import { unitOf } from "../lengths.js";
import { Diagram } from "./diagram.js";
import { BoardLayers } from "./layers.js";
import { Legend } from "./legend.js";
import { Recording, workDone } from "./recording.js";
import { ReplayState } from "./state.js";

/**
 * What the style sheets ask of a pane's size, in rem.
 * @type {Record<string, (width: number, height: number) => boolean>}
 */
const SIZES = {
  slim: (width) => width <= 15,
  sideways: (width, height) => width >= 1.25 * height,
  squarish: (width, height) => width >= 30 && width < 1.25 * height,
  broad: (width, height) => width >= 56 && height >= 24,
  spacious: (width, height) => width >= 56 && height >= 30,
};

export class Pane {
  #caption = make("p", { className: "caption" });
  #work = make("strong", { className: "work" });
  #best = make("span", { className: "best" });
  #state;
  #layers;
  #legend;
  #diagram;
  #lines;
  #notes;
  #unit;
  #retry;

  /**
   * @param {ReturnType<typeof inLayers> & {algorithm: Algorithm}} subject
   * @param {() => void} retry
   * @param {AbortSignal} signal
   */
  constructor({ board, layout, placeStep, algorithm }, retry, signal) {
    this.recording = new Recording(placeStep);
    const { title } = this.algorithm = algorithm;
    const canvas = make("canvas", { role: "img", ariaLabel: `${title} on the board` });
    const frame = make("div", { className: "board-frame" }, canvas);
    const surface = new Surface(canvas, layout);
    signal.addEventListener("abort", () => surface.close());
    explore(surface);
    const state = this.#state = new ReplayState(layout.count);
    this.#layers = new BoardLayers(surface, board, state);
    this.#legend = new Legend({ recording: this.recording, state, isGrid: layout.isGrid }, signal);
    this.#diagram = new Diagram({ layout, algorithm, state, recording: this.recording }, signal);
    this.#lines = algorithm.pseudocode.map(codeLine);
    this.#unit = unitOf(board);
    this.#retry = make("button", { className: "link", onclick: retry }, "Run it again");

    const zoom = zoomButtons(surface, () => this.#step?.focus?.[0] ?? layout.home);
    const counts = make("p", {}, this.#work, " ", this.#best);
    this.#notes = make(
      "div",
      { className: "notes", tabIndex: 0, role: "group", ariaLabel: `How ${title} works` },
      make("ol", { className: "pseudocode", ariaLabel: "Pseudocode" }, ...this.#lines),
      this.#diagram.element,
      this.#legend.element,
    );
    const parts = [
      make("h2", {}, title),
      frame,
      make("div", { className: "counts" }, counts, this.#diagram.toggle, zoom),
      this.#caption,
      this.#notes,
    ];
    this.element = make("section", { className: "pane" }, make("div", {}, ...parts));
    // A long, thin board needs room to grow into when it is zoomed.
    this.element.style.setProperty("--shape", `${clamp(layout.width / layout.height, 0.5, 2)}`);
    this.element.style.setProperty("--code-lines", `${this.#lines.length}`);
    measure(this.element, { classes: SIZES, signal });
  }

  get #step() {
    return this.recording.steps[this.#state.shown - 1];
  }

  /** The caption, for a screen reader. */
  get words() {
    return this.#caption.textContent ?? "";
  }

  /** The outcome, once the state has reached it. */
  get #ending() {
    return this.#state.shown === this.recording.steps.length ? this.recording.outcome : null;
  }

  /** @param {number} shown How many of the recording's steps to draw. */
  draw(shown) {
    const [state, { steps }] = [this.#state, this.recording];
    while (state.shown < shown) state.apply(steps[state.shown]);
    while (state.shown > shown) state.undo();
    this.#layers.show(this.#step, this.#ending ? state.best : state.route);
    this.#diagram.show();
  }

  /** Bring the words into line with what is drawn. */
  describe() {
    const [step, { bestLength }] = [this.#step, this.#state];
    this.#legend.show();
    this.#light(this.#lines[step?.line ?? 0]);
    setText(this.#work, workDone(step?.work ?? 0, this.algorithm));
    setText(this.#best, bestLength === null ? "" : `Best: ${counted(bestLength, this.#unit)}`);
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
    const [{ trouble }, ending] = [this.recording, this.#ending];
    const state = trouble ? "failed" : !ending ? "going" : ending.finished ? "finished" : "stopped";
    if (!trouble) setText(this.#caption, this.#step?.caption ?? "Waiting for the first steps…");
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
