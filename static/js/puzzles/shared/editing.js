/**
 * What a puzzle tells the editor. Every function returns a new board, or the same one where it has
 * nothing to change. This file holds only types, so no browser fetches it.
 *
 * @import { Point } from "../../board/geometry.js"
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {object} Spot A place under the finger or the keyboard's cursor.
 * @property {Point} point
 * @property {number | null} site
 * @property {number} reach How far off a thing may be and still be touched, in the board's units.
 *
 * @typedef {object} Tool
 * @property {string} name
 * @property {string} icon An SVG path in a square of side 24.
 * @property {string} help One line that says what to do.
 * @property {"paint" | "put" | "carry" | "join" | "ask"} stroke What a drag means. "paint" acts
 *   on every spot passed, and "put" on the last. "carry" and "join" act on the first and the last,
 *   which may also be two taps. "ask" opens the tool's question.
 * @property {(board: Board, to: Spot, from: Spot | null) => Board} [use] A tap has no `from`.
 * @property {(board: Board, spot: Spot) => Question | null} [question]
 *
 * @typedef {object} Question
 * @property {string} label
 * @property {string | number} value
 * @property {(value: any) => Board} answer
 *
 * @typedef {object} Setting A field of the board: a whole number, or else a tick box.
 * @property {string} field
 * @property {string} label
 * @property {[number, number]} [range]
 * @property {(board: Board, value: any) => Board} set
 *
 * @typedef {object} Editing
 * @property {Record<string, unknown>} blank
 * @property {string} formats What can be imported, in a sentence.
 * @property {string} example A few lines that could be pasted.
 * @property {Tool[]} tools
 * @property {Tool} eraser
 * @property {Setting[]} settings
 * @property {(board: Board) => {point: Point, name: string}[]} [landmarks] Places besides the
 *   sites that the keyboard can visit.
 */

export {};
