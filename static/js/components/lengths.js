/** @import { Board } from "../net/boards.js" */
import { puzzleInfo } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/**
 * A map has a unit of its own. Every other board has its puzzle's.
 * @type {(board: Board) => string}
 */
export const unitOf = (board) => board.unit ?? puzzleInfo(board.puzzle).unit;

/** @type {(length: number, board: Board) => string} */
export const lengthOn = (length, board) => length < 0 ? "No route" : counted(length, unitOf(board));
