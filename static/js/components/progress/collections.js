/**
 * What the server wrote into the page about the stored boards. Each page has only what it needs.
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {{name: string, title: string, idea: string, boards: string[]}} Chapter
 * @typedef {{replay: string, words: string, example: string, exercise: string | null}} Offer
 * @typedef {{kind: "journey", title: string, number: number, tip: string, chapter: string,
 *   next: string | null} | {kind: "daily", date: string, period: number | null}} Place
 *
 * @typedef {object} Collections
 * @property {Place | null} [standing] Where the page's board stands.
 * @property {{chapters: Chapter[], first: Board}} [journey]
 * @property {Record<string, Offer>} [offers] By their chapters' names.
 * @property {Record<string, string>} [dailies] The ids of the days around this one, by date.
 * @property {string[]} [early_days] The ids of the first days, which version 1.0.0 served.
 */
import { pageData } from "../../lib/dom.js";
import { boardKey } from "../../lib/storage.js";

export const collections = /** @type {Collections} */ (/** @type {unknown} */ (pageData));

/** @param {Board} board */
export const placeOf = (board) => pageData.board?.id === board.id ? collections.standing : null;

/** @param {string} id */
export const keyOfId = (id) => boardKey({ puzzle: id.split("-")[0], id });
