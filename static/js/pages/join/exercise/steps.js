/**
 * A student's steps in each exercise. Every change is sent, so none waits for a last press.
 * @import { Outbox } from "../../../net/outbox.js"
 * @import { Step, StoredSteps } from "../../../net/room-state.js"
 */
import { shelf } from "../../../lib/storage.js";
import { counted } from "../../../lib/words.js";
import { isLater } from "../../../net/outbox.js";
import { draftKey } from "../answers.js";

/** Steps that the server did not take, as the round had closed or another device had gone on. */
const setAside = shelf("steps-set-aside", 50);
/** How many steps there were when the student pressed Finish. */
const finishedAt = shelf("steps-finished", 100);

/**
 * The server may put a step's fields in another order, and fill in those that were left out.
 * @param {unknown} value
 * @returns {string}
 */
function spelling(value) {
  if (typeof value !== "object" || value === null) return `${value}`;
  const fields = Object.entries(value).filter(([, it]) => it !== null && it !== undefined);
  return `(${fields.map(([name, it]) => `${name}:${spelling(it)}`).sort()})`;
}

/** @type {(a: Step[], b: Step[]) => boolean} */
export const isSameRun = (a, b) => spelling(a) === spelling(b);

/** @type {(steps: Step[], first: Step[]) => boolean} */
export const beginsWith = (steps, first) => isSameRun(steps.slice(0, first.length), first);

/** It fires "settled", with a round's number, once it has taken in the outbox's event. */
export class Steps extends EventTarget {
  #outbox;
  #seatName;
  /** @type {Map<number, StoredSteps>} */ #stored = new Map();

  /**
   * @param {Outbox} outbox
   * @param {string} seatName
   */
  constructor(outbox, seatName) {
    super();
    this.#outbox = outbox;
    this.#seatName = seatName;
    outbox.addEventListener("settled", (event) => {
      const { round, steps, reply } = /** @type {CustomEvent} */ (event).detail;
      if (!steps) return;
      if (reply?.stored) this.learn(round, { ...reply, steps });
      else if (!this.isWaiting(round)) setAside.set(this.key(round), steps);
      this.dispatchEvent(new CustomEvent("settled", { detail: round }));
    });
  }

  /** @param {number} round */
  key(round) {
    const seat = this.stored(round)?.board_of;
    return draftKey(this.#seatName, round) + (seat ? `-of-${seat}` : "");
  }

  /** @param {number} round */
  stored(round) {
    return this.#stored.get(round) ?? null;
  }

  /** @param {number} round */
  isWaiting(round) {
    return this.#outbox.waiting(round) !== null;
  }

  /** What to go on from. @type {(round: number) => Step[]} */
  latest(round) {
    return this.#outbox.waiting(round)?.steps ?? this.stored(round)?.steps ?? [];
  }

  /**
   * A reply and the room's state both tell of stored steps, and either may come late.
   * @param {number} round
   * @param {StoredSteps | null} stored
   */
  learn(round, stored) {
    const known = this.stored(round);
    if (stored && (!known || isLater(stored, known))) this.#stored.set(round, stored);
  }

  /** @type {(round: number, steps: Step[]) => void} */
  send(round, steps) {
    if (!isSameRun(steps, this.latest(round))) this.#outbox.addSteps(round, steps);
  }

  /**
   * Steps of this device that were not taken, and that those which count do not hold.
   * @type {(round: number) => Step[] | null}
   */
  unstored(round) {
    const steps = setAside.get(this.key(round));
    return steps && !beginsWith(this.latest(round), steps) ? steps : null;
  }

  /** Send them again, in place of those that count. @param {number} round */
  restore(round) {
    const steps = this.unstored(round);
    this.forgetUnstored(round);
    if (steps) this.send(round, steps);
  }

  /** @param {number} round */
  forgetUnstored(round) {
    setAside.set(this.key(round), null);
  }

  /** Whether `restore` would lose nothing. @param {number} round */
  isRestorable(round) {
    const steps = this.unstored(round);
    return steps !== null && beginsWith(steps, this.latest(round));
  }

  /** @param {number} round */
  finish(round) {
    finishedAt.set(this.key(round), this.latest(round).length);
  }

  /** A test does not tell where the algorithm ends, so there it is the student's word. @param {number} round */
  isFinished(round) {
    const stored = this.stored(round);
    if (!stored || this.isWaiting(round)) return false;
    return stored.verdict?.finished ?? finishedAt.get(this.key(round)) === stored.steps.length;
  }

  /** @param {number} round */
  words(round) {
    if (this.isWaiting(round)) return "Not stored yet";
    const count = this.stored(round)?.steps.length ?? 0;
    return count ? `✓ ${counted(count, "steps")} stored` : "No steps yet";
  }
}
