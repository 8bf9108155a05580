/**
 * The days that a player has won, and the streaks that they make. A day is the player's own calendar
 * day, written as "2027-03-01". It counts whenever its board is won, so a late win mends a streak.
 * @import { Board } from "../../net/boards.js"
 */
import { load, save } from "../../lib/storage.js";
import { address, request } from "../../net/http.js";
import { collections } from "./collections.js";

export const FIRST_DAY = "2026-12-25";
const DAY_MS = 86_400_000;

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * Days are counted in UTC, where no change of the clocks makes one longer than another.
 * @type {(day: string, days: number) => string}
 */
export const daysAfter = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

export const dayNumber = (day = today()) => (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS + 1;

/** A device whose clock is set before the first day has a board too, with no number. */
export const dayTitle = (day = today()) => day < FIRST_DAY ? "Daily" : `Daily ${dayNumber(day)}`;

/**
 * A board returns every `period` days. It stands for the latest of its days that has begun anywhere,
 * and until then for its first.
 * @type {(first: string, period: number) => string}
 */
export function currentDayOf(first, period) {
  const returns = Math.floor((dayNumber() + 2 - dayNumber(first)) / period);
  return returns < 0 && today() >= FIRST_DAY ? first : daysAfter(first, returns * period);
}

/** @returns {string[]} */
export const daysWon = () => load("daily.won", []);

/** @param {string[]} days */
export const noteDaysWon = (days) => save("daily.won", [...new Set([...daysWon(), ...days])]);

export const isTodayWon = () => daysWon().includes(today());

/** Days won in a row. Today's board still waiting does not break it. */
export function streak(won = new Set(daysWon())) {
  return runEndingOn(daysAfter(today(), won.has(today()) ? 0 : -1), won);
}

/** @type {(last: string, won: Set<string>) => number} */
export function runEndingOn(last, won) {
  let length = 0;
  while (won.has(daysAfter(last, -length))) length++;
  return length;
}

/** Some pages come with the ids of the days around this one, which saves a redirect. */
export function dailyAddress(day = today()) {
  const id = collections.dailies?.[day];
  return address(id ? `play/${id}` : `daily/${day}`);
}

/** @returns {Promise<Board>} */
export const fetchDaily = (day = today()) => request("POST", "api/daily", { body: { date: day } });

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);
