/**
 * The daily board and its streak. A day is the player's own calendar day.
 * @import { Board } from "../net/boards.js"
 */
import { puzzleInfo } from "../lib/dom.js";
import { boardKey, load, save } from "../lib/storage.js";
import { counted, starRow } from "../lib/words.js";
import { address, request } from "../net/http.js";
import { amendRecord, recordOf } from "./progress/records.js";

/** @param {number} daysAgo */
function day(daysAgo) {
  const now = new Date();
  const date = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(date).toISOString().slice(0, 10);
}

/** @returns {string[]} */
const daysWon = () => load("daily.won", []);

/** @returns {Promise<Board>} */
export async function fetchDaily() {
  const board = await request("POST", "api/daily", { body: { date: day(0) } });
  save("daily.board", { date: day(0), key: boardKey(board) });
  return board;
}

/**
 * If this is a daily board, however it was opened, put its day in its record and count its win.
 * @param {Board} board
 */
export async function recogniseDaily(board) {
  const known = () => load("daily.board", { date: "", key: "" });
  const isKnown = () => known().key === boardKey(board);
  const mayBeTodays = board.level && !recordOf(board).day && known().date !== day(0);
  // Without the server this is an ordinary board, until the next call.
  if (mayBeTodays && !isKnown()) await fetchDaily().catch(() => {});
  if (isKnown()) amendRecord(board, { day: known().date });
  const { day: date, won } = recordOf(board);
  if (date && won) save("daily.won", [...new Set([...daysWon(), date])]);
}

export const isTodayWon = () => daysWon().includes(day(0));

/** Days won in a row. Today's board still waiting does not break it. */
export function streak() {
  const won = new Set(daysWon());
  const first = isTodayWon() ? 0 : 1;
  let length = 0;
  while (won.has(day(first + length))) length++;
  return length;
}

/**
 * A result to share. It holds no length and no route.
 * @param {Board} board
 */
export function shareText(board) {
  const { stars, tries, help, day: date } = recordOf(board);
  const how = `${tries === 1 ? "first try" : `${tries} tries`}, ${help ? "with" : "no"} hints`;
  return [
    `Crowflies ${date} · ${puzzleInfo(board.puzzle).title}`,
    `${starRow(stars)} ${how} · streak: ${counted(streak(), "days")}`,
    address(""),
  ].join("\n");
}
