/**
 * Which of a student's routes counts in each round, and how to say so.
 * @import { Stop } from "../../net/boards.js"
 * @import { Outbox } from "../../net/outbox.js"
 * @import { Stored } from "../../net/room-state.js"
 */
import { drafts } from "../../board/drafts.js";
import { shelf } from "../../lib/storage.js";
import { isLater } from "../../net/outbox.js";

/** The route that counted when this browser last heard, under each draft's key. */
const lastHeard = shelf("last-heard", 100);

/** @type {(seatName: string, round: number) => string} */
export const draftKey = (seatName, round) => `${seatName}-${round}`;

/**
 * A line is the same line from either end.
 * @type {(a: Stop[], b: Stop[]) => boolean}
 */
export const isSameRoute = (a, b) => [b, [...b].reverse()].some((each) => `${each}` === `${a}`);

/**
 * A wrong "No route" is known to be wrong only in a round that gives verdicts.
 * @param {Stored} stored
 */
export const isInvalid = ({ fault, verdict }) => Boolean(fault) || verdict?.verdict === "invalid";

/**
 * The mark and the words both tell a valid answer from an invalid one, so no colour has to.
 * @param {Stored} stored
 */
export function storedWords(stored) {
  if (stored.route.length) return isInvalid(stored) ? "✗ Breaks a rule" : "✓ Stored";
  return isInvalid(stored) ? "✗ “No route” is wrong" : "✓ “No route” stored";
}

/** It fires "settled" once it has taken in the outbox's event of that name. */
export class Answers extends EventTarget {
  #outbox;
  #seatName;
  /** @type {Map<number, Stored>} */ #counting = new Map();

  /**
   * @param {Outbox} outbox
   * @param {string} seatName
   */
  constructor(outbox, seatName) {
    super();
    this.#seatName = seatName;
    this.#outbox = outbox;
    outbox.addEventListener("settled", (event) => {
      const { round, route, reply } = /** @type {CustomEvent} */ (event).detail;
      if (!route) return;
      if (reply?.stored) this.learn(round, { ...reply, route });
      this.dispatchEvent(new CustomEvent("settled", { detail: round }));
    });
  }

  /** A personal board that came from a second seat has its own drawing. @param {number} round */
  draftKey(round) {
    const seat = this.counting(round)?.board_of;
    return draftKey(this.#seatName, round) + (seat ? `-of-${seat}` : "");
  }

  /** @type {(round: number) => Stop[]} */
  draft(round) {
    return drafts.get(this.draftKey(round)) ?? [];
  }

  /** @param {number} round */
  counting(round) {
    return this.#counting.get(round) ?? null;
  }

  /** @param {number} round */
  isWaiting(round) {
    return this.#outbox.waiting(round) !== null;
  }

  /**
   * A reply and the room's state both tell of a stored route, and either may come late.
   * @param {number} round
   * @param {Stored | null} stored
   */
  learn(round, stored) {
    const known = this.counting(round);
    if (!stored || known && !isLater(stored, known)) return;
    this.#counting.set(round, stored);
    // A drawing that is only the route that counted before is no unsent work, and must not be sent.
    const key = this.draftKey(round);
    const before = lastHeard.get(key);
    const isOutdated = before?.length && isSameRoute(before, this.draft(round));
    if (isOutdated && stored.route.length && !this.isWaiting(round)) drafts.set(key, stored.route);
    lastHeard.set(key, stored.route);
  }

  /**
   * The student's own choice, which counts even if it is worse.
   * @param {number} round
   * @param {Stop[]} route
   * @param {number} attempt
   */
  send(round, route, attempt) {
    const [stored, waiting] = [this.counting(round), this.#outbox.waiting(round)];
    const isRepeat = waiting
      ? !waiting.only_if_better && isSameRoute(waiting.route ?? [], route)
      : stored?.attempt === attempt && isSameRoute(stored.route, route);
    if (!isRepeat) this.#outbox.add(round, route);
  }

  /**
   * A drawing that the student did not send. The server stores it only if it is better.
   * @param {number} round
   * @param {Stop[]} route
   */
  sendIfBetter(round, route) {
    const latest = this.#outbox.waiting(round) ?? this.counting(round);
    if (latest && isSameRoute(latest.route ?? [], route)) return;
    this.#outbox.add(round, route, { only_if_better: true });
  }
}
