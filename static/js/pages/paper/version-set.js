/**
 * A set of versions, fetched one small batch after another so that others' work gets its turn.
 *
 * @typedef {{headings: string[], rows: string[][], widths?: number[], shaded?: number[][],
 *   ringed?: number[][]}} Table
 * @typedef {{caption: string, tables: Table[], kind: string}} Part
 * @typedef {{title: string, task: string, picture: {svg: string, width: number, height: number},
 *   parts: Part[], answers: [string, string][], remarks: string[]}} Page
 * @typedef {{algorithm: string, puzzle: string, name: string, batch: number,
 *   board: string | null}} Wanted With a `board`, that is the only version.
 * @typedef {{number: number, id: string, page: Page}} Version
 */
import { request } from "../../net/http.js";

// After this many batches in a row with nothing new, the exercise has run out of boards.
const PATIENCE = 10;

export class VersionSet {
  /** @param {Wanted} wanted */
  constructor(wanted) {
    this.wanted = wanted;
    /** @type {Map<string, string>} Ids by the likeness of their answers, so that no two are alike. */
    this.boards = new Map(wanted.board ? [["", wanted.board]] : []);
    this.batches = 0;
    /** @type {Record<"sheets" | "keys", Page[]>} */
    this.fetched = { sheets: [], keys: [] };
  }

  /**
   * The first so many versions, in batches.
   * @param {number} count
   * @param {boolean} keys
   * @param {AbortSignal} signal
   * @returns {AsyncGenerator<Version[]>}
   */
  async *pages(count, keys, signal) {
    const { algorithm, batch, board } = this.wanted;
    const pages = this.fetched[keys ? "keys" : "sheets"];
    for (let first = 0; first < count; first += batch) {
      const end = Math.min(count, first + batch);
      const boards = (await this.ids(end, signal)).slice(first, end);
      if (pages.length < end) {
        const body = { algorithm, boards, keys, from_play: Boolean(board) };
        pages.splice(first, batch, ...await request("POST", "api/paper/pages", { body, signal }));
      }
      yield boards.map((id, n) => ({ number: first + n + 1, id, page: pages[first + n] }));
    }
  }

  /** @type {(count: number, signal: AbortSignal) => Promise<string[]>} */
  async ids(count, signal) {
    const { algorithm, puzzle, name } = this.wanted;
    for (let fruitless = 0; this.boards.size < count;) {
      const [batch, had] = [this.batches, this.boards.size];
      if (fruitless === PATIENCE) {
        throw new Error(
          `Only ${had} different boards were found. Ask for no more, or another kind.`,
        );
      }
      const body = { algorithm, puzzle, set: name, batch };
      for (const { id, likeness } of await request("POST", "api/paper/boards", { body, signal })) {
        if (!this.boards.has(likeness)) this.boards.set(likeness, id);
      }
      this.batches = batch + 1;
      fruitless = this.boards.size > had ? 0 : fruitless + 1;
    }
    return [...this.boards.values()];
  }
}
