/**
 * Where the page's board stands in the journey or among the dailies, and what comes after it.
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {object} Standing
 * @property {"journey" | "daily"} kind
 * @property {string} title
 * @property {number} number
 * @property {string} tip One line that teaches a journey board.
 * @property {string} [date] A daily board's day.
 * @property {string} next The address to go on to.
 * @property {string} nextLabel
 */
import { address } from "../../net/http.js";
import { placeOf } from "./collections.js";
import { dayNumber, dayTitle } from "./days.js";
import { amendRecord, recordOf } from "./records.js";

/** @type {(board: Board) => Standing | null} */
export function standingOf(board) {
  const place = placeOf(board);
  if (place?.kind === "journey") {
    return {
      ...place,
      next: address(place.next ? `play/${place.next}` : `journey#end-${place.chapter}`),
      nextLabel: place.next ? "Next board" : "Finish the chapter",
    };
  }
  const { day } = recordOf(board);
  if (!day) return null;
  return {
    kind: "daily",
    title: dayTitle(day),
    number: dayNumber(day),
    tip: "",
    date: day,
    next: address("daily"),
    nextLabel: "Past days and statistics",
  };
}

/**
 * Let the journey go on past a board. It can still be played.
 * @param {Board} board
 */
export function skip(board) {
  amendRecord(board, { skipped: true });
}
