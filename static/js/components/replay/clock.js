/**
 * The time that one recording, or two in a race, share. It runs on work: each tick shows the next
 * step of whichever has done least, so rivals have always done the same amount.
 * @import { Recording } from "./recording.js"
 *
 * @typedef {{work: number, shown: number[]}} Tick With how many steps each recording has shown.
 */
import { clamp } from "../../board/geometry.js";

/** In ticks a second. */
export const SPEEDS = [0.5, 1, 2, 4, 10, 30, 100, 300, 1000];
const COMFORTABLE_SECONDS = 60;
// A tab that was hidden goes on from where it was.
const LONGEST_FRAME_MS = 250;

export class Clock {
  /** @type {Tick[]} */ ticks = [];
  position = 0;
  /** @type {number | null} The viewer's own choice. */ chosenSpeed = null;
  #recordings;
  #onChange;
  #frame = 0;

  /**
   * @param {Recording[]} recordings
   * @param {() => void} onChange
   */
  constructor(recordings, onChange) {
    this.#recordings = recordings;
    this.#onChange = onChange;
  }

  /** @returns {Tick} */
  get now() {
    return this.ticks[this.position] ?? { work: 0, shown: this.#recordings.map(() => 0) };
  }

  get last() {
    return Math.max(0, this.ticks.length - 1);
  }

  get isWhole() {
    return this.#recordings.every((recording) => recording.isWhole);
  }

  get isOver() {
    return this.isWhole && this.position === this.last;
  }

  get isPlaying() {
    return this.#frame !== 0;
  }

  /** Unless one is chosen, the slowest that gets through in about a minute. */
  get speed() {
    const needed = Math.min(this.ticks.length / COMFORTABLE_SECONDS, Math.max(...SPEEDS));
    return this.chosenSpeed ?? Math.min(...SPEEDS.filter((speed) => speed >= needed));
  }

  /** Take in the steps that have arrived, as far as every recording has got. */
  extend() {
    let shown = this.ticks.at(-1)?.shown ?? this.now.shown;
    while (
      this.#recordings.every((recording, i) =>
        recording.isWhole || shown[i] < recording.steps.length
      )
    ) {
      const next = this.#recordings.map((recording, i) =>
        recording.steps[shown[i]]?.work ?? Infinity
      );
      const work = Math.min(...next);
      if (work === Infinity) break;
      shown = shown.map((count, i) => next[i] === work ? count + 1 : count);
      this.ticks.push({ work, shown });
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
   * @param {number} owed The share of a tick that has passed already.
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
