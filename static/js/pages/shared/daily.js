/**
 * The daily board and its streak. A day is the player's own calendar day.
 * @import { Board } from "../../board/terrain.js"
 */
import { puzzleInfo } from "../../lib/dom.js";
import { boardKey, load, save } from "../../lib/storage.js";
import { counted, starRow } from "../../lib/words.js";
import { address, request } from "../../net/http.js";
import { recordOf } from "./progress.js";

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
 * The day for which this is the daily board, or null.
 * @param {Board} board
 */
export function dayOf(board) {
  const daily = load("daily.board", { date: "", key: "" });
  return daily.key === boardKey(board) ? daily.date : null;
}

/** @param {string} date */
export const noteDailyWin = (date) => save("daily.won", [...new Set([...daysWon(), date])]);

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
export function boast(board) {
  const { stars, tries, help } = recordOf(board);
  const how = `${tries === 1 ? "first try" : `${tries} tries`}, ${help ? "with" : "no"} hints`;
  return [
    `Crowflies ${dayOf(board)} · ${puzzleInfo(board.puzzle).title}`,
    `${starRow(stars)} ${how} · streak: ${counted(streak(), "days")}`,
    address(""),
  ].join("\n");
}
