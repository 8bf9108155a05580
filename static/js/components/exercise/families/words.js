/**
 * How the families name things. These agree with the server's sentences.
 * @import { Board } from "../../../net/boards.js"
 */

/** A number without the noise of binary sums. @param {number} value */
export const exactly = (value) => value === Infinity ? "∞" : String(Number(value.toPrecision(12)));

/** @type {(board: Board, site: number) => string} */
export const siteLabel = (board, site) => board.names?.[site] ?? `${site + 1}`;

/** @type {(board: Board, site: number) => string} */
export const siteName = (board, site) => board.names?.[site] ?? `point ${site + 1}`;

/** @type {(board: Board, leg: number[]) => string} */
export const legName = (board, leg) => leg.map((end) => siteLabel(board, end)).join("–");

/** @param {number[]} cell */
export const cellName = ([x, y]) => `column ${x + 1}, row ${y + 1}`;

/** The same for both ways round. @param {number[]} pair */
export const pairKey = ([a, b]) => a < b ? `${a} ${b}` : `${b} ${a}`;
