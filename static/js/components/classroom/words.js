/**
 * Rounds, times and results as a class reads them.
 * @import { Round } from "../../net/room-state.js"
 */
import { puzzleInfo } from "../../lib/dom.js";
import { capitalise } from "../../lib/words.js";

/** @param {{title: string, puzzle: string, level: string | null}} about */
export function boardName({ title, puzzle, level }) {
  return title || puzzleInfo(puzzle).title + (level ? ` · ${capitalise(level)}` : "");
}

/** @param {Round} round */
export function roundName({ round, board, play }) {
  return `Round ${round}: ${boardName({ ...board, title: play.title })}`;
}

/** @param {number} time In seconds since 1970. */
export function moment(time) {
  return new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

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
