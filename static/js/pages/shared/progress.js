/**
 * A solo player's stars and bests, which stay in the browser.
 * @import { Board } from "../../board/terrain.js"
 *
 * @typedef {object} Record_ How one board has gone.
 * @property {number} stars
 * @property {number | null} best The shortest valid length so far.
 * @property {number} tries Checks up to the first win.
 * @property {number} help The deepest hint taken.
 * @property {boolean} won
 */
import { boardKey, load, save, shelf } from "../../lib/storage.js";

// The most stars after no hint, and after each depth of hint.
const STAR_CAPS = [3, 3, 2, 1];
const boards = shelf("boards", 500);

/** @type {(board: Board) => Record_} */
export const recordOf = (board) =>
  boards.get(boardKey(board)) ?? { stars: 0, best: null, tries: 0, help: 0, won: false };

/** @type {(puzzle: string, level: string) => {stars: number, wins: number}} */
export const levelRecord = (puzzle, level) =>
  load(`level.${puzzle}.${level}`, { stars: 0, wins: 0 });

/** @type {(board: Board, depth: number) => void} */
export function noteHint(board, depth) {
  const record = recordOf(board);
  if (!record.won) boards.set(boardKey(board), { ...record, help: Math.max(record.help, depth) });
}

/**
 * Keep a verdict, and return the stars that it earned.
 * @param {Board} board
 * @param {import("../../net/room-state.js").Verdict} verdict
 */
export function noteVerdict(board, { verdict, length, stars }) {
  const old = recordOf(board);
  const earned = Math.min(stars, STAR_CAPS[old.help]);
  const isFirstWin = verdict === "shortest" && !old.won;
  boards.set(boardKey(board), {
    stars: Math.max(old.stars, earned),
    best: length === null ? old.best : Math.min(old.best ?? length, length),
    tries: old.tries + Number(!old.won),
    help: old.help,
    won: old.won || isFirstWin,
  });
  if (board.level) {
    const level = levelRecord(board.puzzle, board.level);
    save(`level.${board.puzzle}.${board.level}`, {
      stars: Math.max(level.stars, earned),
      wins: level.wins + Number(isFirstWin),
    });
  }
  return earned;
}
