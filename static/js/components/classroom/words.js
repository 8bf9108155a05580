/**
 * Rounds, times and results as a class reads them.
 * @import { Board } from "../../net/boards.js"
 * @import { Round } from "../../net/room-state.js"
 */
import { puzzleInfo } from "../../lib/dom.js";
import { capitalise } from "../../lib/words.js";
import { EXERCISES } from "../exercise/catalogue.js";
import { instructionFor } from "../instruction.js";

/** @param {{title: string, puzzle: string, level: string | null, exercise?: string | null}} about */
export function boardName({ title, puzzle, level, exercise }) {
  if (exercise) return title || `${EXERCISES[exercise].title} by hand`;
  return title || puzzleInfo(puzzle).title + (level ? ` · ${capitalise(level)}` : "");
}

/** @type {(board: Board, exercise?: string | null) => string} */
export const taskWords = (board, exercise) =>
  exercise ? `${EXERCISES[exercise].title} by hand, one step at a time.` : instructionFor(board);

/** @param {Round} round */
export function roundName({ round, board, play }) {
  return `Round ${round}: ${boardName({ ...board, title: play.title, exercise: play.exercise })}`;
}

/**
 * A time in the reader's own zone, with its name: "Fri, Jan 8, 11:59 PM EST".
 * @param {number} time In seconds since 1970.
 */
export function moment(time) {
  const date = new Date(time * 1000);
  return date.toLocaleString([], {
    weekday: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
}

/** The reader's zone, such as "America/New York", to stand beside a field that takes a time. */
export const zoneName = () =>
  new Intl.DateTimeFormat().resolvedOptions().timeZone.replace(/_/g, " ");

/** @param {number} seconds */
export function minutesAndSeconds(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * @param {number | null} percent How much longer than the shortest, or null for no valid route.
 * @param {boolean} hasNoRoute Whether "No route" is the board's right answer.
 */
export function gap(percent, hasNoRoute = false) {
  if (percent === null) return "Invalid";
  if (percent === 0) return hasNoRoute ? "No route" : "Shortest";
  return percent < 0.05 ? "+<0.1%" : `+${percent.toFixed(1)}%`;
}
