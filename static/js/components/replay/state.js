/**
 * What a replay's steps have drawn so far. The words are those of `puzzles/replay.py`.
 *
 * @typedef {"unsafe" | "frontier" | "settled" | "dead-end"} Mark
 * @typedef {[number, number]} Leg
 *
 * @typedef {object} Step
 * @property {number} line
 * @property {string} caption
 * @property {number} work
 * @property {number[]} [focus]
 * @property {Leg[]} [trying]
 * @property {[number, Mark | null][]} [marks]
 * @property {[number, number | null][]} [labels]
 * @property {[number, number, number][]} [links]
 * @property {[number, number[]]} [route]
 * @property {number[]} [best]
 * @property {number} [best_length]
 * @property {number} [bound]
 * @property {[number, number, number][]} [matrix]
 * @property {[number, number][]} [bars]
 * @property {Record<string, string>} [legend]
 *
 * @typedef {[Map<unknown, unknown>, unknown, unknown]} Change A map, a key, and the value it had.
 * @typedef {{entries: Change[], keep: number, dropped: number[], best: number[],
 *   bestLength: number | null, bound: number | null}} Undo
 */

/** Each step leaves a record of what it replaced, so going back costs no more than going on. */
export class ReplayState {
  /** @type {Map<number, Mark>} */ marks = new Map();
  /** @type {Map<number, number>} */ labels = new Map();
  /** @type {Map<number, number>} Weights, by `pair`. */ links = new Map();
  /** @type {Map<number, number>} Values, by `pair`. */ matrix = new Map();
  /** @type {Map<number, number>} */ bars = new Map();
  /** @type {Map<string, string>} */ legend = new Map();
  /** @type {number[]} */ route = [];
  /** @type {number[]} */ best = [];
  /** @type {number | null} */ bestLength = null;
  /** @type {number | null} */ bound = null;
  /** @type {Set<number>} Sites with a new mark or label. Whoever redraws them empties it. */
  touched = new Set();
  /** @type {Undo[]} */ #undos = [];

  /** @param {number} sites How many sites the board has. */
  constructor(sites) {
    this.sites = sites;
  }

  /** How many steps have been applied. */
  get shown() {
    return this.#undos.length;
  }

  /** @type {(row: number, column: number) => number} */
  pair(row, column) {
    return row * this.sites + column;
  }

  /** @type {(pair: number) => Leg} */
  ends(pair) {
    return [Math.floor(pair / this.sites), pair % this.sites];
  }

  /** @param {Step} step */
  apply(step) {
    /** @type {Change[]} */
    const entries = [];
    /** @type {(...entry: Change) => void} */
    const change = (map, key, value) => {
      entries.push([map, key, map.get(key) ?? null]);
      this.#put(map, key, value);
    };
    for (const [site, mark] of step.marks ?? []) change(this.marks, site, mark);
    for (const [site, label] of step.labels ?? []) change(this.labels, site, label);
    for (const [position, height] of step.bars ?? []) change(this.bars, position, height);
    for (const [kind, words] of Object.entries(step.legend ?? {})) change(this.legend, kind, words);
    for (const [a, b, value] of step.matrix ?? []) change(this.matrix, this.pair(a, b), value);
    for (const [a, b, weight] of step.links ?? []) {
      change(this.links, this.pair(Math.min(a, b), Math.max(a, b)), weight || null);
    }
    const [keep, added] = step.route ?? [this.route.length, []];
    const { best, bestLength, bound } = this;
    const dropped = this.#reroute(keep, added);
    this.#undos.push({ entries: entries.reverse(), keep, dropped, best, bestLength, bound });
    this.best = step.best ?? best;
    this.bestLength = step.best_length ?? bestLength;
    this.bound = step.bound ?? bound;
  }

  undo() {
    const { entries, keep, dropped, ...before } = /** @type {Undo} */ (this.#undos.pop());
    for (const [map, key, value] of entries) this.#put(map, key, value);
    this.#reroute(keep, dropped);
    Object.assign(this, before);
  }

  /** @type {(keep: number, added: number[]) => number[]} */
  #reroute(keep, added) {
    return this.route.splice(keep, Infinity, ...added);
  }

  /** @type {(...entry: Change) => void} */
  #put(map, key, value) {
    if (value === null) map.delete(key);
    else map.set(key, value);
    if (map === this.marks || map === this.labels) this.touched.add(Number(key));
  }
}
