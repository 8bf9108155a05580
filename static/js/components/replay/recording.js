/**
 * One algorithm's steps, kept as they arrive.
 * @import { Algorithm } from "../../lib/dom.js"
 * @import { Step } from "./state.js"
 *
 * @typedef {{length: number, route: unknown[], work: number, message: string,
 *   finished: boolean}} Outcome
 * @typedef {[number, number][]} Series The steps at which a value changed, and what it became.
 */
import { explain, figure } from "../../lib/words.js";
import { ask } from "../../net/boards.js";

export class Recording {
  /** @type {Step[]} */ steps = [];
  /** @type {Outcome | null} */ outcome = null;
  /** @type {string | null} */ trouble = null;
  /** @type {Map<string, number>} The step at which each thing is first drawn. */
  firsts = new Map();
  // Charts take their scales from the whole run, so that they hold still while it plays.
  /** @type {Series} */ bounds = [];
  /** @type {Series} */ bestLengths = [];
  /** @type {Map<number, number>} */ tallestBars = new Map();
  largestCell = 0;
  #placeStep;

  /** @param {(step: Step) => Step} placeStep Gives a step the sites at which it is drawn. */
  constructor(placeStep) {
    this.#placeStep = placeStep;
  }

  get isWhole() {
    return this.outcome !== null || this.trouble !== null;
  }

  /**
   * @param {string} boardId
   * @param {string} algorithm
   * @param {() => void} onGrowth
   * @param {AbortSignal} signal
   */
  async record(boardId, algorithm, onGrowth, signal) {
    /** @param {import("../../net/boards.js").Message} message */
    const onMessage = ({ steps }) => {
      for (const step of steps) this.#add(this.#placeStep(step));
      if (!signal.aborted) onGrowth();
    };
    try {
      this.#end(await ask(boardId, { type: "replay", algorithm }, { onMessage, signal }));
    } catch (error) {
      this.trouble = explain(error);
    }
    if (!signal.aborted) onGrowth();
  }

  /** @param {Outcome} outcome */
  #end(outcome) {
    const [last, { message, work }] = [this.steps.at(-1), outcome];
    if (last?.caption !== message) this.#add({ line: last?.line ?? 0, caption: message, work });
    // At the end, the best route is drawn as the route.
    if (this.firsts.has("best") && !this.firsts.has("route")) {
      this.firsts.set("route", this.steps.length - 1);
    }
    this.outcome = outcome;
  }

  /** @param {Step} step */
  #add(step) {
    const index = this.steps.push(step) - 1;
    for (const kind of kindsIn(step)) if (!this.firsts.has(kind)) this.firsts.set(kind, index);
    extend(this.bounds, index, step.bound);
    extend(this.bestLengths, index, step.best_length);
    for (const [position, height] of step.bars ?? []) {
      this.tallestBars.set(position, Math.max(height, this.tallestBars.get(position) ?? 0));
    }
    for (const cell of step.matrix ?? []) this.largestCell = Math.max(this.largestCell, cell[2]);
  }
}

/** @type {(series: Series, index: number, value?: number) => void} */
function extend(series, index, value) {
  if (value !== undefined && value !== series.at(-1)?.[1]) series.push([index, value]);
}

/** @param {Step} step */
function* kindsIn(step) {
  for (const [, mark] of step.marks ?? []) if (mark) yield mark;
  for (const [, , weight] of step.links ?? []) if (weight) yield weight < 1 ? "fraction" : "links";
  if (step.route?.[1].length) yield "route";
  for (const kind of /** @type {const} */ (["focus", "trying", "labels", "best", "matrix"])) {
    if (step[kind]?.length) yield kind;
  }
}

/**
 * "2 table entries", "1 table entry".
 * @type {(amount: number, algorithm: Algorithm) => string}
 */
export function workDone(amount, { work_unit }) {
  const singular = work_unit.replace(/ies\b|s\b/, (ending) => ending === "ies" ? "y" : "");
  return `${figure(amount)} ${amount === 1 ? singular : work_unit}`;
}
