/**
 * The time that one tape, or two in a race, share. It runs on work: each moment shows the next
 * step of whichever has done least, so rivals have always done the same amount.
 * @import { Tape } from "./tape.js"
 *
 * @typedef {{work: number, shown: number[]}} Moment With how many steps each tape has shown.
 */
import { clamp } from "../../board/geometry.js";

/** In moments a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 300, 1000];
const COMFORTABLE_SECONDS = 60;
// A tab that was hidden goes on from where it was.
const LONGEST_FRAME_MS = 250;

export class Clock {
  /** @type {Moment[]} */ moments = [];
  position = 0;
  /** @type {number | null} The viewer's own choice. */ chosenSpeed = null;
  #tapes;
  #onChange;
  #frame = 0;

  /**
   * @param {Tape[]} tapes
   * @param {() => void} onChange
   */
  constructor(tapes, onChange) {
    this.#tapes = tapes;
    this.#onChange = onChange;
  }

  /** @returns {Moment} */
  get now() {
    return this.moments[this.position] ?? { work: 0, shown: this.#tapes.map(() => 0) };
  }

  get last() {
    return Math.max(0, this.moments.length - 1);
  }

  get isWhole() {
    return this.#tapes.every((tape) => tape.isWhole);
  }

  get isOver() {
    return this.isWhole && this.position === this.last;
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** Unless one is chosen, the slowest that gets through in about a minute. */
  get speed() {
    const needed = Math.min(this.moments.length / COMFORTABLE_SECONDS, Math.max(...SPEEDS));
    return this.chosenSpeed ?? Math.min(...SPEEDS.filter((speed) => speed >= needed));
  }

  /** Take in the steps that have arrived, as far as every tape has got. */
  extend() {
    let shown = this.moments.at(-1)?.shown ?? this.now.shown;
    while (this.#tapes.every((tape, i) => tape.isWhole || shown[i] < tape.steps.length)) {
      const next = this.#tapes.map((tape, i) => tape.steps[shown[i]]?.work ?? Infinity);
      const work = Math.min(...next);
      if (work === Infinity) break;
      shown = shown.map((count, i) => next[i] === work ? count + 1 : count);
      this.moments.push({ work, shown });
    }
    this.#onChange();
  }

  /** @param {number} position */
  stopAt(position) {
    this.stop();
    this.position = clamp(position, 0, this.last);
    this.#onChange();
  }

  toggle() {
    if (this.isPlaying) return this.stopAt(this.position);
    if (this.isOver) this.position = 0;
    this.#run(performance.now(), 0);
    this.#onChange();
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  /**
   * @param {number} since
   * @param {number} owed The share of a moment that has passed already.
   */
  #run(since, owed) {
    this.#frame = requestAnimationFrame((time) => {
      const due = owed + clamp(time - since, 0, LONGEST_FRAME_MS) / 1000 * this.speed;
      const before = this.position;
      this.position = Math.min(this.last, before + Math.floor(due));
      if (this.isOver) return this.stopAt(this.position);
      this.#run(time, this.position === this.last ? 0 : due % 1);
      if (this.position !== before) this.#onChange();
    });
  }
}
