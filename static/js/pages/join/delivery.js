/**
 * What has become of one student's routes in one round.
 * @import { Stop } from "../../board/terrain.js"
 * @import { Outbox } from "../../net/room-outbox.js"
 * @import { Stored } from "../../net/room-state.js"
 */

/**
 * A line is the same line from either end.
 * @type {(a: Stop[], b: Stop[]) => boolean}
 */
export const isSameRoute = (a, b) => [b, [...b].reverse()].some((each) => `${each}` === `${a}`);

export class Delivery {
  /** @type {Stored | null} The route that counts. */ stored = null;
  #outbox;
  #round;
  /** @type {Set<string>} */ #seen = new Set();

  /**
   * @param {Outbox} outbox
   * @param {number} round
   * @param {() => void} onSettled
   * @param {AbortSignal} signal
   */
  constructor(outbox, round, onSettled, signal) {
    this.#outbox = outbox;
    this.#round = round;
    outbox.addEventListener("settled", (event) => {
      const { detail } = /** @type {CustomEvent} */ (event);
      if (detail.round !== round) return;
      if (detail.answer) this.learn({ ...detail.answer, route: detail.route });
      onSettled();
    }, { signal });
  }

  get waiting() {
    return this.#outbox.waiting(this.#round);
  }

  /** @param {Stop[]} route */
  send(route) {
    const { waiting } = this;
    if (!waiting || !isSameRoute(waiting.route, route)) this.#outbox.post(this.#round, route);
  }

  /**
   * An answer and the room's state both tell of a stored route, in either order. Only news counts.
   * @param {Stored | null} stored
   */
  learn(stored) {
    if (!stored || this.#seen.has(stored.request_id)) return false;
    this.#seen.add(stored.request_id);
    this.stored = stored;
    return true;
  }
}
