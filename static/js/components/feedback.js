/**
 * Shows verdicts and climbs the ladder of hints, in solo play and in a class.
 * @import { DrawingPad } from "../board/pad.js"
 * @import { Region, Stop } from "../net/boards.js"
 * @import { Verdict } from "../net/room-state.js"
 *
 * @typedef {object} Hint
 * @property {string} message
 * @property {number} help How much it gave away, from 0 for nothing to 3 for the answer.
 * @property {Region | null} [region]
 * @property {Stop[]} [route]
 * @property {Stop[][]} [legs] Those that a repair has added.
 */
import { find, make } from "../lib/dom.js";
import { whileBusy } from "../lib/presses.js";
import { explain } from "../lib/words.js";

const HINT_LABELS = ["Hint", "Hint: repair", "Hint: answer"];
/** A route that is longer by at most this many percent has this heading. */
const MISSES = /** @type {const} */ ([[1, "A hair away!"], [5, "So close!"], [15, "Nearly."]]);
const WAITING_MS = 400;
const PATIENCE_MS = 15_000;

/** It fires "depth" whenever the next hint may be another one. */
export class Feedback extends EventTarget {
  #pad;
  #note;
  #hintButton;
  #deepest;
  #onHelp;
  #depth = 1;
  #question = new AbortController();

  /**
   * @param {DrawingPad} pad
   * @param {(route: Stop[], depth: number) => Promise<Hint>} fetchHint
   * @param {{deepest?: number, onHelp?: (help: number) => void}} options A class stops at depth 2,
   *   short of the answer. `onHelp` hears only of hints that the player is shown.
   */
  constructor(pad, fetchHint, { deepest = 3, onHelp = () => {} } = {}) {
    super();
    this.#deepest = deepest;
    this.#onHelp = onHelp;
    this.#pad = pad;
    this.#note = find(".note", HTMLElement, pad.root);
    this.#hintButton = pad.button("hint", () => {
      const depth = this.#depth;
      const ask = () => fetchHint(pad.route, depth);
      this.askAboutRoute(this.#hintButton, ask, (hint) => this.#showHint(hint, depth));
    });
    pad.addEventListener("change", () => {
      this.#question.abort();
      this.#setDepth(1);
      this.clear();
    });
    pad.surface.signal.addEventListener("abort", () => this.#question.abort());
    this.#setDepth(1);
    this.clear();
  }

  /** That of the next hint. */
  get depth() {
    return this.#depth;
  }

  /**
   * Ask about the route as it is now. The answer is dropped if the route has changed meanwhile, or
   * if a later question has been asked.
   * @template T
   * @param {Element} button It is busy until then, or until patience runs out.
   * @param {() => Promise<T>} ask
   * @param {(answer: T) => void} show
   */
  askAboutRoute(button, ask, show) {
    whileBusy(button, () => {
      this.#question.abort();
      const question = this.#question = new AbortController();
      const route = `${this.#pad.route}`;
      /** @param {() => void} tell */
      const settle = (tell) => {
        if (question.signal.aborted) return;
        question.abort();
        // A stroke that is still going on has changed the route, though no event has said so yet.
        if (route === `${this.#pad.route}`) tell();
      };
      ask().then(
        (answer) => settle(() => show(answer)),
        (error) => settle(() => this.say("", explain(error))),
      );
      return this.#showWaiting(question.signal);
    });
  }

  /**
   * @param {AbortSignal} signal Aborted when the wait is over.
   * @returns {Promise<void>} Settled when the player may ask again.
   */
  #showWaiting(signal) {
    const words = make("span", {}, "Asking the solver…");
    return new Promise((resolve) => {
      const shown = setTimeout(() => this.say("", words), WAITING_MS);
      const patience = setTimeout(() => {
        words.textContent = "No answer yet. Nothing is lost: wait a little longer, or ask again.";
        resolve();
      }, PATIENCE_MS);
      signal.addEventListener("abort", () => {
        [shown, patience].forEach(clearTimeout);
        if (words.isConnected) this.#write();
        resolve();
      });
    });
  }

  /**
   * @param {Pick<Verdict, "verdict" | "length" | "message" | "region"> &
   *   {gap_percent?: number | null}} verdict
   * @param {...(Node | string)} more
   */
  showVerdict({ verdict, length, message, region, gap_percent: gap }, ...more) {
    const shortest = length !== null && length < 0 ? "Well spotted!" : "Shortest!";
    const longer = MISSES.find(([most]) => (gap ?? Infinity) <= most)?.[1] ?? "Not quite.";
    const invalid = this.#pad.stops && !this.#pad.isComplete ? "Not yet." : "That won’t do.";
    const headings = { shortest, longer, invalid };
    this.say(headings[verdict], message, ...more);
    this.#pad.labelPointsIn(message);
    this.#note.dataset.verdict = verdict;
    this.#pad.showRegion(region);
    if (verdict === "shortest") this.#pad.celebrate();
  }

  /**
   * @param {string} heading
   * @param {...(Node | string)} text
   */
  say(heading, ...text) {
    this.#forgetMessage();
    this.#write(make("p", {}, make("strong", {}, heading), " ", ...text));
    this.#fitNote();
  }

  clear() {
    this.#forgetMessage();
    this.#write();
    this.#pad.showRegion(null);
    this.#pad.showLegs([]);
    if (!this.#pad.route.length) this.#pad.showBest(null);
  }

  /**
   * @param {Hint} hint
   * @param {number} depth
   */
  #showHint(hint, depth) {
    const { message, help, region = null, route = [], legs = [] } = hint;
    this.#onHelp(help);
    if (depth === 2) this.#pad.setRoute(route);
    this.#pad.showLegs(legs);
    if (depth === 3) this.#pad.showBest(route);
    this.#pad.showRegion(region);
    this.say("Hint.", message);
    this.#pad.needNumbers("hint", this.#pad.labelPointsIn(message));
    this.#setDepth(depth % this.#deepest + 1);
    if (this.#depth !== 3) return;
    // Without this, the only hint left after a repair would be the whole answer.
    const again = make("button", { className: "link" }, "Look again");
    again.onclick = () => {
      this.#setDepth(1);
      this.#hintButton.focus();
      this.#hintButton.click();
    };
    this.#note.firstElementChild?.append(" ", again);
    this.#fitNote();
  }

  /** @param {...Node} message */
  #write(...message) {
    this.#note.replaceChildren(...message);
    this.#note.parentElement?.classList.toggle("has-message", message.length > 0);
  }

  #forgetMessage() {
    delete this.#note.dataset.verdict;
    this.#pad.labelPointsIn("");
    this.#pad.needNumbers("hint", false);
  }

  /** The note's height is fixed, so that the board never moves. A long one gets smaller type. */
  #fitNote() {
    const words = find("p", HTMLElement, this.#note);
    if (words.offsetHeight > this.#note.clientHeight) words.classList.add("long");
  }

  /** @param {number} depth */
  #setDepth(depth) {
    this.#depth = depth;
    find("span", HTMLElement, this.#hintButton).textContent = HINT_LABELS[depth - 1];
    this.dispatchEvent(new Event("depth"));
  }
}
