/**
 * Finds a puzzle's file by its name.
 * @import { Layout } from "../board/layout.js"
 * @import { Board, Stop } from "../net/boards.js"
 *
 * @typedef {object} PuzzleModule
 * @property {(board: Board) => Layout} layout
 * @property {(board: Board) => Board} [unmarked] The board without what its replays will mark.
 * @property {import("./shared/editing.js").Editing} editing
 * @property {{board: Record<string, unknown>, route: Stop[]}} sample For its card on the home page.
 */

/** @type {(name: string) => Promise<PuzzleModule>} */
export const loadPuzzle = (name) => import(`./${name}.js`);

/** @param {Board} board */
export const loadLayout = async (board) => (await loadPuzzle(board.puzzle)).layout(board);
