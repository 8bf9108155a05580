/**
 * Routes on their way to the server. Each is kept in the browser, and sent again under the same
 * request id, until it is stored or refused. They go one at a time and in order, so that the
 * latest counts and none overtakes another.
 * @import { Stop } from "./boards.js"
 * @import { RoomLink } from "./room.js"
 *
 * @typedef {{round: number, route: Stop[], request_id: string, only_if_better?: boolean}} Parcel
 */
import { load, save } from "../lib/storage.js";
import { ServerError } from "./http.js";
import { jittered } from "./room.js";

const RETRY_MS = 1000;

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {unknown} error */
const isFinal = (error) =>
  error instanceof ServerError && [400, 403, 404, 409, 413].includes(error.status);

/** It fires "settled", whose detail is a parcel with its `answer` or its `refusal`. */
export class Outbox extends EventTarget {
  #link;
  #key;
  #isSending = false;
  /** @type {Parcel[]} Another tab may send them too, but only this tab can say so to its page. */
  #parcels;

  /**
   * @param {RoomLink} link
   * @param {string} seatName What tells this seat from others in the same browser.
   */
  constructor(link, seatName) {
    super();
    this.#link = link;
    this.#key = `outbox.${seatName}`;
    this.#parcels = this.#kept();
    this.#drain();
  }

  /**
   * The latest route for a round that is not stored yet.
   * @param {number} round
   */
  waiting(round) {
    return this.#parcels.filter((parcel) => parcel.round === round).at(-1) ?? null;
  }

  /**
   * @param {number} round
   * @param {Stop[]} route
   * @param {{only_if_better?: boolean}} condition
   */
  post(round, route, condition = {}) {
    const parcel = { round, route, request_id: randomId(), ...condition };
    const kept = this.#kept();
    // What another tab has yet to deliver must go first, or it would later replace this.
    const known = new Set(this.#parcels.map(({ request_id }) => request_id));
    this.#parcels.push(...kept.filter(({ request_id }) => !known.has(request_id)), parcel);
    save(this.#key, [...kept, parcel]);
    this.#drain();
  }

  #kept() {
    return load(this.#key, /** @type {Parcel[]} */ ([]));
  }

  async #drain() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#parcels.length && !this.#link.ending) {
      const [parcel] = this.#parcels;
      try {
        this.#settle(parcel, { answer: await this.#link.submit(parcel) });
      } catch (error) {
        if (isFinal(error)) this.#settle(parcel, { refusal: error });
        else await new Promise((resolve) => setTimeout(resolve, jittered(RETRY_MS)));
      }
    }
    this.#isSending = false;
  }

  /**
   * @param {Parcel} parcel
   * @param {{answer?: unknown, refusal?: unknown}} outcome
   */
  #settle(parcel, outcome) {
    this.#parcels.shift();
    const rest = this.#kept().filter(({ request_id }) => request_id !== parcel.request_id);
    save(this.#key, rest.length ? rest : null);
    this.dispatchEvent(new CustomEvent("settled", { detail: { ...parcel, ...outcome } }));
  }
}
