/**
 * Routes on their way to the server. Each is kept in the browser, and sent again under the same
 * request id, until it is stored or refused.
 *
 * A route counts as of its arrival, so a new one leaves at once, even while an earlier one awaits
 * its reply. Replies are read in order. If they show that an earlier route arrived last, the latest
 * is sent anew, so that it is the one that counts. Each says when it was pressed, so that one which
 * waited for days does not undo better work on another device.
 * @import { Stop } from "./boards.js"
 *
 * @typedef {{attempt: number, sent: number}} StoredOrder A route's place among those stored.
 * @typedef {{round: number, route: Stop[], request_id: string, only_if_better?: boolean,
 *   pressed_at?: number, after?: StoredOrder}} Submission `after` is the place of the route that it
 *   has to follow.
 * @typedef {{sendRoute: (submission: Submission) => Promise<any>, ending: unknown,
 *   now?: () => number}} RouteSender
 */
import { load, save } from "../lib/storage.js";
import { ServerError } from "./http.js";
import { randomId, waitToRetry } from "./retries.js";

/** @type {(a: StoredOrder, b: StoredOrder) => boolean} */
export const isLater = (a, b) =>
  a.attempt > b.attempt || a.attempt === b.attempt && a.sent > b.sent;

/** @param {unknown} error */
export const isFinal = (error) =>
  error instanceof ServerError && [400, 403, 404, 409, 413].includes(error.status);

/** It fires "settled", whose detail is a submission with its `answer` or its `refusal`. */
export class Outbox extends EventTarget {
  #link;
  #key;
  #isSending = false;
  /** @type {Submission[]} Another tab may send them too, but only this tab can tell its page. */
  #queue;
  /** @type {Map<string, Promise<{answer?: any, refusal?: unknown}>>} Not yet read, by id. */
  #replies = new Map();

  /**
   * @param {RouteSender} link
   * @param {string} seatName What tells this seat from others in the same browser.
   */
  constructor(link, seatName) {
    super();
    this.#link = link;
    this.#key = `outbox.${seatName}`;
    this.#queue = this.#kept();
    /** Resolves once the routes that were found in the browser are settled, or the link ends. */
    this.caughtUp = this.#drain();
  }

  get isEmpty() {
    return !this.#queue.length;
  }

  /**
   * The latest route for a round that is not stored yet.
   * @param {number} round
   */
  waiting(round) {
    return this.#queue.filter((each) => each.round === round).at(-1) ?? null;
  }

  /**
   * @param {number} round
   * @param {Stop[]} route
   * @param {{only_if_better?: boolean}} condition
   */
  add(round, route, condition = {}) {
    const pressed_at = this.#link.now?.();
    const submission = { round, route, request_id: randomId(), pressed_at, ...condition };
    const kept = this.#kept();
    // What another tab has yet to deliver comes first, or it would later replace this.
    const known = new Set(this.#queue.map(({ request_id }) => request_id));
    this.#queue.push(...kept.filter(({ request_id }) => !known.has(request_id)), submission);
    save(this.#key, [...kept, submission]);
    this.#drain();
    this.#send(submission);
  }

  #kept() {
    return load(this.#key, /** @type {Submission[]} */ ([]));
  }

  /** @param {(queue: Submission[]) => Submission[]} change */
  #update(change) {
    this.#queue = change(this.#queue);
    const kept = change(this.#kept());
    save(this.#key, kept.length ? kept : null);
  }

  /** Send it, unless it is on its way already. @param {Submission} submission */
  #send({ after: _, ...message }) {
    const reply = this.#replies.get(message.request_id) ??
      this.#link.sendRoute(message).then((answer) => ({ answer }), (refusal) => ({ refusal }));
    this.#replies.set(message.request_id, reply);
    return /** @type {Promise<{answer?: any, refusal?: unknown}>} */ (reply);
  }

  async #drain() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#queue.length && !this.#link.ending) {
      const [first] = this.#queue;
      const { answer, refusal } = await this.#send(first);
      this.#replies.delete(first.request_id);
      if (refusal && !isFinal(refusal)) await waitToRetry();
      else if (answer && this.#wasOvertaken(first, answer)) this.#renew(first);
      else this.#settle(first, answer, refusal);
    }
    this.#isSending = false;
  }

  /** @type {(first: Submission, answer: StoredOrder & {stored: boolean}) => boolean} */
  #wasOvertaken({ round, after }, answer) {
    const isReplaced = this.#queue.slice(1).some((it) => it.round === round && !it.only_if_better);
    return after !== undefined && !isReplaced && !(answer.stored && isLater(answer, after));
  }

  /** @param {Submission} submission */
  #renew(submission) {
    const anew = { ...submission, request_id: randomId(), after: undefined };
    this.#update((queue) => queue.map((it) => it.request_id === submission.request_id ? anew : it));
  }

  /** @type {(submission: Submission, answer: any, refusal: unknown) => void} */
  #settle(submission, answer, refusal) {
    const after = answer?.stored && { attempt: answer.attempt, sent: answer.sent };
    this.#update((queue) =>
      queue.filter((it) => it.request_id !== submission.request_id)
        .map((it) => after && it.round === submission.round ? { ...it, after } : it)
    );
    this.dispatchEvent(new CustomEvent("settled", { detail: { ...submission, answer, refusal } }));
  }
}
