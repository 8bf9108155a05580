/**
 * How each day has gone.
 * @import { BoardRecord } from "../../components/progress/records.js"
 * @typedef {Map<string, BoardRecord>} Results
 */
import { daysWon } from "../../components/progress/days.js";
import { records, UNPLAYED } from "../../components/progress/records.js";

/**
 * A day that is known only to have been won has no stars and no tries.
 * @returns {Results}
 */
export function resultsByDay() {
  /** @type {BoardRecord[]} */
  const all = Object.values(records.all());
  // Two versions of the game may have given one day different boards. The better result stands.
  all.sort((a, b) => Number(a.won) - Number(b.won) || a.stars - b.stars);
  const results = new Map(all.flatMap((record) => record.day ? [[record.day, record]] : []));
  for (const day of daysWon()) {
    if (!results.get(day)?.won) results.set(day, { ...UNPLAYED, won: true });
  }
  return results;
}

/** @type {(day: string, parts: Intl.DateTimeFormatOptions) => string} */
export const inWords = (day, parts) =>
  new Date(day).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
