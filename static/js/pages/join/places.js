/**
 * Where a student is: in the class, at home, or on a board of their choice. The address names the
 * last two, so that a reload and the Back button both do what is expected.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Round, State } from "../../net/room-state.js"
 */

// After so long with nothing new, a class has ended and must not hide the homework.
const CLASS_SECONDS = 3 * 3600;

export const HOME = "#home";

export const chosenRound = () => Number(location.hash.match(/^#round=(\d+)$/)?.[1] ?? 0);

/** @param {string} place Empty for wherever the room is. */
export const replacePlace = (place) =>
  history.replaceState(null, "", location.pathname + location.search + place);

/** @param {State} state */
export const hasHomework = (state) => state.outline.last_homework !== null;

/** @param {State} state */
export const hasHomeworkDue = ({ outline, you }) =>
  [...outline.open_homework, ...Object.keys(you.extensions).map(Number)]
    .some((id) => !you.excused.includes(id));

/** Tells a class that is going on from last week's, whose round is still the room's latest. */
export class ClassWatch {
  #link;
  /** @type {{opening: string, step: string} | null} */ #seen = null;
  #activeAt = -Infinity;

  /** @param {RoomLink} link */
  constructor(link) {
    this.#link = link;
    link.addEventListener("state", () => this.#look());
  }

  /** @returns {Round | null} The latest live round, however old. */
  get round() {
    const { state } = this.#link;
    return state.play && !state.play.homework ? state : null;
  }

  get isOpen() {
    return this.round !== null && this.round.play.status !== "closed";
  }

  get isGoingOn() {
    if (!this.round) return false;
    const isTimed = this.round.play.deadline !== null;
    return isTimed || this.#link.now() - this.#activeAt < CLASS_SECONDS;
  }

  #look() {
    const [{ round }, seen] = [this, this.#seen];
    const opening = `${round?.round} ${round?.play.attempt}`;
    const step = `${opening} ${round?.play.status} ${round?.play.stage}`;
    this.#seen = { opening, step };
    if (!round || step === seen?.step) return;
    this.#activeAt = seen ? this.#link.now() : this.#lastKnownActivity(round);
    // A new round takes over from the list, but never from a board that is in hand.
    const hasOpened = seen && opening !== seen.opening && this.isOpen;
    if (hasOpened && location.hash === HOME) replacePlace("");
  }

  /** @param {Round} round */
  #lastKnownActivity({ round, play }) {
    const { outline } = this.#link.state;
    const isFollowedByHomework = (outline.last_homework ?? 0) > round;
    if (play.optimum_shown && isFollowedByHomework) return -Infinity;
    return outline.started_at ?? -Infinity;
  }
}
