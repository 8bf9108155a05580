/**
 * Finds a puzzle's file by its name.
 * @import { Board, Stop, Terrain } from "../board/terrain.js"
 *
 * @typedef {object} PuzzleModule
 * @property {(board: Board) => Terrain} terrain
 * @property {(board: Board) => Board} [unmarked] The board without what its replays will mark.
 * @property {import("./editing.js").Editing} editing
 * @property {{board: Record<string, unknown>, route: Stop[]}} sample For its card on the home page.
 */

/** @type {(name: string) => Promise<PuzzleModule>} */
export const loadPuzzle = (name) => import(`./${name}.js`);

/** @param {Board} board */
export const loadTerrain = async (board) => (await loadPuzzle(board.puzzle)).terrain(board);
