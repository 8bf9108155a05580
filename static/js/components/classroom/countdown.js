/**
 * A round's time left, by the server's clock.
 * @import { RoomLink } from "../../net/room.js"
 */
import { byId, write } from "./page.js";
import { minutesAndSeconds } from "./words.js";

export const TICK_MS = 200;
const URGENT_SECONDS = 10;

/**
 * Null where no timer is set, and for homework, whose deadline is a date.
 * @param {RoomLink} link
 */
export function secondsLeft(link) {
  const { play } = link.state;
  if (!play || play.homework) return null;
  return play.deadline === null ? play.remaining : play.deadline - link.now();
}

/**
 * Keep the page's `#clock` right.
 * @param {RoomLink} link
 */
export function runClock(link) {
  const tick = () => {
    const left = link.ending ? null : secondsLeft(link);
    const isPaused = link.state.play?.status === "paused";
    const words = [isPaused ? "Paused" : "", left === null ? "" : minutesAndSeconds(left)];
    byId("clock").classList.toggle("paused", isPaused);
    write("clock", words.join(" ").trim());
    byId("clock").classList.toggle("urgent", left !== null && left <= URGENT_SECONDS);
  };
  link.addEventListener("state", tick);
  setInterval(tick, TICK_MS);
}
