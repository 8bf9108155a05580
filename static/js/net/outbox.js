/**
 * Routes, an exercise's steps and answers to questions, on their way to the server. Each is kept in
 * the browser, and sent again under the same request id, until it is stored or refused.
 *
 * A route counts as of its arrival, so a new one leaves at once, even while an earlier one awaits
 * its reply. Replies are read in order. If they show that an earlier route arrived last, the latest
 * is sent anew, so that it is the one that counts. Each says when it was pressed, so that one which
 * waited for days does not undo better work on another device.
 * @import { Stop } from "./boards.js"
 *
 * @typedef {{attempt: number, sent: number}} StoredOrder A route's place among those stored.
 * @typedef {{route?: Stop[], steps?: any[], answer?: number | string,
 *   only_if_better?: boolean}} Content One of the first three.
 * @typedef {Content & {round: number, request_id: string, pressed_at?: number,
 *   after?: StoredOrder}} Submission `after` is the place of the route that it has to follow.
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

/** @param {Submission} submission */
const isAnswer = (submission) => submission.answer !== undefined;

/** It fires "settled", whose detail is a submission with its `reply` or its `refusal`. */
export class Outbox extends EventTarget {
  #link;
  #key;
  #isSending = false;
  /** @type {Submission[]} Another tab may send them too, but only this tab can tell its page. */
  #queue;
  /** @type {Map<string, Promise<{reply?: any, refusal?: unknown}>>} Not yet read, by id. */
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
   * The latest route or list of steps for a round that is not stored yet.
   * @param {number} round
   */
  waiting(round) {
    return this.#queue.filter((each) => each.round === round && !isAnswer(each)).at(-1) ?? null;
  }

  /** @param {number} round */
  waitingAnswer(round) {
    return this.#queue.filter((each) => each.round === round && isAnswer(each)).at(-1) ?? null;
  }

  /**
   * @param {number} round
   * @param {Stop[]} route
   * @param {{only_if_better?: boolean}} condition
   */
  add(round, route, condition = {}) {
    this.#add(round, { route, ...condition });
  }

  /**
   * A list holds all the steps so far, so it takes the place of any that still waits.
   * @param {number} round
   * @param {any[]} steps
   */
  addSteps(round, steps) {
    const outdated = this.waiting(round)?.request_id ?? "";
    this.#replies.delete(outdated);
    this.#update((queue) => queue.filter((it) => it.request_id !== outdated));
    this.#add(round, { steps });
  }

  /** @type {(round: number, answer: number | string) => void} */
  addAnswer(round, answer) {
    this.#add(round, { answer });
  }

  /** @type {(round: number, content: Content) => void} */
  #add(round, content) {
    const pressed_at = this.#link.now?.();
    const submission = { round, request_id: randomId(), pressed_at, ...content };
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
    const coming = this.#replies.get(message.request_id) ??
      this.#link.sendRoute(message).then((reply) => ({ reply }), (refusal) => ({ refusal }));
    this.#replies.set(message.request_id, coming);
    return /** @type {Promise<{reply?: any, refusal?: unknown}>} */ (coming);
  }

  async #drain() {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#queue.length && !this.#link.ending) {
      const [first] = this.#queue;
      const { reply, refusal } = await this.#send(first);
      this.#replies.delete(first.request_id);
      if (refusal && !isFinal(refusal)) await waitToRetry();
      else if (reply && this.#wasOvertaken(first, reply)) this.#renew(first);
      else this.#settle(first, reply, refusal);
    }
    this.#isSending = false;
  }

  /** @type {(first: Submission, reply: StoredOrder & {stored: boolean}) => boolean} */
  #wasOvertaken({ round, after }, reply) {
    const isReplaced = this.#queue.slice(1)
      .some((it) => it.round === round && it.route && !it.only_if_better);
    return after !== undefined && !isReplaced && !(reply.stored && isLater(reply, after));
  }

  /** @param {Submission} submission */
  #renew(submission) {
    const anew = { ...submission, request_id: randomId(), after: undefined };
    this.#update((queue) => queue.map((it) => it.request_id === submission.request_id ? anew : it));
  }

  /** @type {(submission: Submission, reply: any, refusal: unknown) => void} */
  #settle(submission, reply, refusal) {
    // Steps and answers are ordered by when they were pressed, and by nothing else.
    const after = submission.route && reply?.stored && { attempt: reply.attempt, sent: reply.sent };
    this.#update((queue) =>
      queue.filter((it) => it.request_id !== submission.request_id)
        .map((it) => after && it.route && it.round === submission.round ? { ...it, after } : it)
    );
    this.dispatchEvent(new CustomEvent("settled", { detail: { ...submission, reply, refusal } }));
  }
}
