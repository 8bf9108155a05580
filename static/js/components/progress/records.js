/**
 * A solo player's stars and bests, which stay in the browser.
 * @import { Board, Stop } from "../../net/boards.js"
 *
 * @typedef {object} BoardRecord How one board has gone.
 * @property {number} stars
 * @property {number | null} best The shortest valid length so far.
 * @property {number} tries Checks up to the first win.
 * @property {number} help The most help given before the first win, from 0 to `ANSWER`.
 * @property {boolean} won
 * @property {number} [checked] The fingerprint of the route last checked.
 * @property {number} [winner] The fingerprint of the route that last won.
 * @property {number} [seconds] How long it was in sight, up to the first win.
 * @property {string} [day] The date for which it is the daily board.
 * @property {boolean} [journey] Whether it is one of the journey's boards.
 * @property {boolean} [skipped] Whether the journey has gone on without it.
 */
import { boardKey, load, save, shelf } from "../../lib/storage.js";
import { placeOf } from "./collections.js";
import { currentDayOf, noteDaysWon } from "./days.js";

/** The most help that there is. */
export const ANSWER = 3;
// The most stars after each amount of help.
const STAR_CAPS = [3, 3, 2, 1];
const MOST_ASSESSED = 2000;
const TICK_MS = 1000;

/** @type {BoardRecord} */
export const UNPLAYED = { stars: 0, best: null, tries: 0, help: 0, won: false };

/** @param {BoardRecord | null} record */
export const isKeptForGood = (record) => Boolean(record?.day || record?.journey);

/** Each board's `BoardRecord`, under its `boardKey`. */
export const records = shelf("boards", 500, isKeptForGood);

/** Seconds that this page has counted and not yet stored. */
let unsavedSeconds = 0;

/** @type {(board: Board) => BoardRecord} */
export function recordOf(board) {
  const record = { ...UNPLAYED, ...records.get(boardKey(board)), ...marksOf(board) };
  return !record.won && wasAnsweredElsewhere(board) ? { ...record, help: ANSWER } : record;
}

/** @type {(board: Board, changes: Partial<BoardRecord>) => void} */
export function amendRecord(board, changes) {
  records.set(boardKey(board), { ...recordOf(board), ...changes });
}

/**
 * Count the seconds for which the page's board is in sight. Ticks are counted and no clock is read,
 * so a device that sleeps adds nothing.
 * @param {Board} board
 */
export function startClock(board) {
  setInterval(() => unsavedSeconds += Number(!document.hidden), TICK_MS);
  for (const type of ["visibilitychange", "pagehide"]) {
    addEventListener(type, () => saveTime(board));
  }
}

/** @type {(puzzle: string, level: string) => {stars: number, wins: number}} */
export const levelRecord = (puzzle, level) =>
  load(`level.${puzzle}.${level}`, { stars: 0, wins: 0 });

/** @type {(record: BoardRecord) => number} */
export const mostStars = ({ help }) => STAR_CAPS[help];

/**
 * The stars that this much help would take from those that the board can still earn.
 * @type {(record: BoardRecord, help: number) => number}
 */
export const priceOf = (record, help) =>
  record.won ? 0 : Math.max(0, mostStars(record) - STAR_CAPS[help]);

/** @type {(board: Board, help: number) => void} */
export function noteHelp(board, help) {
  const record = recordOf(board);
  if (!record.won && help > record.help) amendRecord(board, { help });
}

/**
 * The editor has shown this board's answer. It has no id there, so it is known by its contents.
 * @param {Board} board
 */
export function noteAssessed(board) {
  save("assessed", [...new Set([contentsOf(board), ...assessed()])].slice(0, MOST_ASSESSED));
}

/**
 * Keep a verdict, and return the stars that it earned.
 * @param {Board} board
 * @param {Stop[]} route
 * @param {import("../../net/room-state.js").Verdict} verdict
 */
export function noteVerdict(board, route, { verdict, length, stars }) {
  saveTime(board);
  const [old, checked] = [recordOf(board), fingerprint(route)];
  const earned = Math.min(stars, mostStars(old));
  const isFirstWin = verdict === "shortest" && !old.won;
  amendRecord(board, {
    stars: Math.max(old.stars, earned),
    best: length === null ? old.best : Math.min(old.best ?? length, length),
    tries: old.tries + Number(!old.won && checked !== old.checked),
    won: old.won || isFirstWin,
    seconds: old.won ? old.seconds : old.seconds ?? 0,
    checked,
    winner: verdict === "shortest" ? checked : old.winner,
  });
  if (old.day && verdict === "shortest") noteDaysWon([old.day]);
  // The journey's and the dailies' boards are not of the levels' sizes.
  if (board.level && !placeOf(board)) {
    const level = levelRecord(board.puzzle, board.level);
    save(`level.${board.puzzle}.${board.level}`, {
      stars: Math.max(level.stars, earned),
      wins: level.wins + Number(isFirstWin),
    });
  }
  return earned;
}

/** @type {(record: BoardRecord, route: Stop[]) => boolean} */
export const isWinner = ({ winner }, route) => winner === fingerprint(route);

/** @param {Board} board */
function saveTime(board) {
  const { won, seconds = 0 } = recordOf(board);
  if (unsavedSeconds && !won) amendRecord(board, { seconds: seconds + unsavedSeconds });
  unsavedSeconds = 0;
}

/** @type {(board: Board) => Partial<BoardRecord>} */
function marksOf(board) {
  const place = placeOf(board);
  if (place?.kind === "journey") return { journey: true };
  if (place) return { day: place.period ? currentDayOf(place.date, place.period) : place.date };
  // Version 1.0.0 noted the daily board that it last served, which may be unfinished.
  const { date, key } = load("daily.board", { date: "", key: "" });
  return key === boardKey(board) ? { day: date } : {};
}

/** @returns {number[]} */
const assessed = () => load("assessed", []);

/**
 * The server sets the cookie when it sends the answer as a picture, as on a printed key.
 * @param {Board} board
 */
function wasAnsweredElsewhere(board) {
  return document.cookie.includes(`answer-seen-${board.id.slice(-8)}=`) ||
    assessed().includes(contentsOf(board));
}

/** @param {Board} board */
function contentsOf(board) {
  // To have no charges is the same whether or not a board says so.
  const { charges, ...rest } = board;
  return fingerprint(inOrder({ ...(charges ? board : rest), id: "", level: null }));
}

/**
 * A page and the API list an object's fields in different orders.
 * @type {(value: any) => unknown}
 */
function inOrder(value) {
  if (value?.constructor !== Object) return value;
  return Object.keys(value).sort().map((name) => [name, inOrder(value[name])]);
}

/**
 * The 32-bit FNV-1a hash of a value's JSON.
 * @param {unknown} value
 */
function fingerprint(value) {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}
