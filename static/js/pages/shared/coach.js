/**
 * Shows verdicts and climbs the ladder of hints, in solo play and in a class.
 * @import { Desk } from "../../board/desk.js"
 * @import { Region, Stop } from "../../board/terrain.js"
 * @import { Verdict } from "../../net/room-state.js"
 *
 * @typedef {{message: string, region?: Region | null, route?: Stop[]}} Hint
 */
import { find, make } from "../../lib/dom.js";
import { whileBusy } from "../../lib/presses.js";
import { explain } from "../../lib/words.js";

const HINT_LABELS = ["Hint", "Hint: repair", "Hint: answer"];

export class Coach {
  #desk;
  #note;
  #hintButton;
  #deepest;
  #depth = 1;
  #edits = 0;

  /**
   * @param {Desk} desk
   * @param {(route: Stop[], depth: number) => Promise<Hint>} fetchHint
   * @param {{deepest?: number}} options A class stops at 2, short of the answer.
   */
  constructor(desk, fetchHint, { deepest = 3 } = {}) {
    this.#deepest = deepest;
    this.#desk = desk;
    this.#note = find(".note", HTMLElement, desk.root);
    this.#hintButton = desk.button("hint", () => {
      const depth = this.#depth;
      whileBusy(
        this.#hintButton,
        () =>
          this.consult((route) => fetchHint(route, depth), (hint) => this.#showHint(hint, depth)),
      );
    });
    desk.addEventListener("change", () => {
      this.#edits++;
      this.#setDepth(1);
      this.clear();
    });
    this.#setDepth(1);
    this.clear();
  }

  /**
   * Ask about the route as it is now. An answer about a route since changed is dropped.
   * @template T
   * @param {(route: Stop[]) => Promise<T>} ask
   * @param {(answer: T) => void} show
   */
  async consult(ask, show) {
    const edits = this.#edits;
    const isCurrent = () => edits === this.#edits && !this.#desk.surface.signal.aborted;
    const waiting = setTimeout(() => isCurrent() && this.say("", "Asking the solver…"), 400);
    try {
      const answer = await ask(this.#desk.route);
      if (isCurrent()) show(answer);
    } catch (error) {
      if (isCurrent()) this.say("", explain(error));
    } finally {
      clearTimeout(waiting);
    }
  }

  /**
   * @param {Verdict} verdict
   * @param {...(Node | string)} more
   */
  showVerdict({ verdict, message, region }, ...more) {
    const headings = { shortest: "Shortest!", longer: "Not quite.", invalid: "That won’t do." };
    this.say(headings[verdict], message, ...more);
    this.#note.dataset.verdict = verdict;
    this.#desk.showRegion(region);
    if (verdict === "shortest") this.#desk.celebrate();
  }

  /**
   * @param {string} heading
   * @param {...(Node | string)} text
   */
  say(heading, ...text) {
    delete this.#note.dataset.verdict;
    this.#note.replaceChildren(make("p", {}, make("strong", {}, heading), " ", ...text));
  }

  clear() {
    delete this.#note.dataset.verdict;
    this.#note.replaceChildren();
    this.#desk.showRegion(null);
    if (!this.#desk.route.length) this.#desk.showBest(null);
  }

  /**
   * @param {Hint} hint
   * @param {number} depth
   */
  #showHint({ message, region = null, route = [] }, depth) {
    if (depth === 2) this.#desk.setRoute(route);
    if (depth === 3) this.#desk.showBest(route);
    this.#desk.showRegion(region);
    this.say("Hint.", message);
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
  }

  /** @param {number} depth */
  #setDepth(depth) {
    this.#depth = depth;
    find("span", HTMLElement, this.#hintButton).textContent = HINT_LABELS[depth - 1];
  }
}
