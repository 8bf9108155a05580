/**
 * A student's pad for one round: drawing, sending, and saying plainly what the server holds.
 * @import { Stop } from "../../net/boards.js"
 * @import { RoomLink } from "../../net/room.js"
 * @import { Round, Stored } from "../../net/room-state.js"
 * @import { Answers } from "./answers.js"
 */
import { drafts } from "../../board/drafts.js";
import { DrawingPad } from "../../board/pad.js";
import { find, make } from "../../lib/dom.js";
import { TICK_MS } from "../../components/classroom/countdown.js";
import { byId, isUnreached, write } from "../../components/classroom/page.js";
import { layoutOf } from "../../components/classroom/picture.js";
import { Feedback } from "../../components/feedback.js";
import { lengthOn } from "../../components/lengths.js";
import { isInvalid, isSameRoute, storedWords } from "./answers.js";
import { instructionFor } from "../../components/instruction.js";

// Each phone has a moment of its own, so that a hall does not send in the same instant.
const LAST_CALL_SECONDS = 2.5 + Math.random();

/** Homework has no discussion, so its question comes once a route is stored. */
function questionButton() {
  const button = make("button", { className: "link" }, "A question to think about");
  button.dataset.opens = "question";
  return button;
}

export class DrawingPanel {
  #link;
  #answers;
  #round;
  #pad;
  #feedback;
  #buttons;
  #moment = "";
  #closingWords = "";
  #isHintUnreached = false;
  /** @type {Stored | null} The route that counts, as this pad last showed it. */ #stored;
  /** @type {Stop[]} The last drawing that was sent unasked. */ #autoSent = [];

  /**
   * @param {RoomLink} link
   * @param {Answers} answers
   * @param {Round} round
   * @param {string} draftKey
   */
  constructor(link, answers, round, draftKey) {
    this.#link = link;
    this.#answers = answers;
    this.#round = round;
    this.number = round.round;
    this.draftKey = draftKey;
    this.#stored = answers.counting(this.number);
    if (this.#stored && !drafts.get(draftKey)?.length) drafts.set(draftKey, this.#stored.route);
    const pad = this.#pad = new DrawingPad(
      find(".pad", HTMLElement),
      layoutOf(round.board),
      draftKey,
    );
    const { signal } = pad.surface;
    this.#feedback = new Feedback(pad, (route, depth) => this.#fetchHint(route, depth), {
      deepest: 2,
    });
    this.#buttons = {
      send: pad.button("send", () => this.#sendDrawing()),
      noRoute: pad.button("no-route", () => this.#send([])),
      next: find('.pad [data-action="next-board"]', HTMLElement),
    };
    write("instruction", instructionFor(round.board));

    pad.addEventListener("change", () => this.#showStatus());
    answers.addEventListener("settled", (event) => {
      if (/** @type {CustomEvent} */ (event).detail === this.number) this.#show();
    }, { signal });
    link.addEventListener("reach", () => {
      if (this.#isWaiting || link.isReached && this.#isHintUnreached) this.#tell();
    }, { signal });
    const ticks = setInterval(() => this.#isLastCall() && this.#autoSend(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticks));
    // A phone that is put away runs no timers, so this may be its last chance.
    const onHide = () => document.hidden && this.#autoSend();
    document.addEventListener("visibilitychange", onHide, { signal });
  }

  get isOpen() {
    return this.#round.play.status === "open";
  }

  /**
   * @param {Round} round
   * @param {string} closingWords The score of a closed round, and why its answer is not shown.
   */
  update(round, closingWords) {
    this.#round = round;
    this.#closingWords = closingWords;
    const stored = this.#answers.counting(this.number);
    const isNews = stored !== this.#stored;
    // A route from another tab or device replaces the drawing, unless that holds work of its own.
    const hasNoWork = isSameRoute(this.#pad.route, this.#stored?.route ?? []) && !this.#isWaiting;
    if (isNews && hasNoWork && stored?.route.length) this.#pad.setRoute(stored.route);
    const { status, attempt, stage } = round.play;
    const moment = JSON.stringify([status, attempt, stage, this.#isClosed && closingWords]);
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#autoSent = [];
      this.#pad.setLocked(!this.isOpen);
      this.#pad.root.classList.toggle("closed", this.#isClosed);
    } else if (!isNews) return;
    this.#show();
  }

  close() {
    // Away from the board, the student would miss its last call.
    const { state } = this.#link;
    const isLeftOpen = state.round === this.number && state.play?.status === "open";
    if (this.#round.play.homework || isLeftOpen) this.#autoSend();
    this.#pad.close();
  }

  get #isClosed() {
    return this.#round.play.status === "closed";
  }

  get #isWaiting() {
    return this.#answers.isWaiting(this.number);
  }

  /** Whether the board shows something other than the route that counts. */
  get #isUnsent() {
    return !this.#isClosed && !isSameRoute(this.#pad.route, this.#stored?.route ?? []);
  }

  /** @type {(route: Stop[], depth: number) => Promise<any>} */
  async #fetchHint(route, depth) {
    this.#isHintUnreached = false;
    try {
      return await this.#link.command("POST", `/rounds/${this.number}/hint`, { route, depth });
    } catch (error) {
      this.#isHintUnreached = isUnreached(error);
      throw error;
    }
  }

  #sendDrawing() {
    if (this.#pad.isComplete) return this.#send(this.#pad.route);
    const heading = this.#pad.route.length ? "Your route is not finished." : "Draw a route first.";
    this.#feedback.say(heading, instructionFor(this.#round.board));
  }

  /** @param {Stop[]} route */
  #send(route) {
    this.#autoSent = [];
    this.#answers.send(this.number, route, this.#round.play.attempt);
    this.#tell();
  }

  #isLastCall() {
    const { deadline } = this.#round.play;
    return deadline !== null && deadline - this.#link.now() < LAST_CALL_SECONDS;
  }

  #autoSend() {
    const { route, isComplete } = this.#pad;
    if (this.#isClosed || !isComplete || isSameRoute(this.#autoSent, route)) return;
    this.#autoSent = route;
    this.#answers.sendIfBetter(this.number, route);
    if (this.#isWaiting) this.#tell();
  }

  #show() {
    this.#stored = this.#answers.counting(this.number);
    // The drawing is kept beneath the route that counts, in case the round reopens.
    if (this.#isClosed) this.#pad.setLocked(true, this.#stored?.route ?? []);
    this.#tell();
  }

  #tell() {
    const [{ play }, stored, feedback] = [this.#round, this.#stored, this.#feedback];
    this.#isHintUnreached = false;
    this.#showStatus();
    feedback.clear();
    if (this.#isWaiting) {
      const soon = this.#link.isReached ? "Sending…" : "It will go as soon as the link is back.";
      feedback.say("Not stored yet.", soon);
    } else if (play.status === "paused") {
      feedback.say("Paused.", "Your drawing is kept.");
    } else if (this.#isClosed) {
      const more = this.#closingWords;
      if (play.stage && play.question && !more) feedback.say("Discuss.", play.question);
      else feedback.say("The round is closed.", `${this.#finalWords()} ${more}`.trim());
    } else if (play.attempt === 2 && stored?.attempt !== 2) {
      feedback.say(
        "Second attempt.",
        stored ? "Your first answer stands unless you send another." : "",
      );
    } else if (stored?.route.length && this.#isUnsent) {
      const back = make("button", { className: "link" }, "Put it back on the board");
      back.onclick = () => {
        this.#pad.setRoute(stored.route);
        this.#pad.surface.canvas.focus();
        this.#tell();
      };
      feedback.say("Changes not sent.", "The route that you sent before still counts. ", back);
    } else if (stored) {
      this.#tellStored(stored, play.homework && play.question ? questionButton() : "");
    }
  }

  #finalWords() {
    const stored = this.#stored;
    if (!stored) return "No answer of yours was stored.";
    if (stored.fault) return `Your route scores 0. ${stored.fault.message}`;
    return stored.route.length
      ? "This is your route that counts."
      : "You said that there is no route.";
  }

  /** @type {(stored: Stored, more: Node | string) => void} */
  #tellStored({ route, verdict, fault }, more) {
    if (fault) {
      const message = `${fault.message} It scores 0 until you send another.`;
      return this.#feedback.showVerdict({ ...fault, message, verdict: "invalid", length: null });
    }
    if (verdict) return this.#feedback.showVerdict(verdict, " ", more);
    const said = route.length ? "" : "You said that there is no route. ";
    this.#feedback.say("Stored.", said, more || "You can change it until the round closes.");
  }

  /** @returns {{words: string, aside: string, look: "stored" | "invalid" | "unsent"}} */
  #status() {
    const stored = this.#stored;
    const aside = stored ? `Still counts: ${this.#nameOf(stored)}` : "";
    if (this.#isWaiting) return { words: "Not stored yet", aside, look: "unsent" };
    if (!stored) return { words: this.#isClosed ? "No answer" : "Not sent", aside, look: "unsent" };
    // Lines drawn on the way to "No route" are no change to that answer.
    if (this.#isUnsent && stored.route.length) {
      return { words: "Changes not sent", aside, look: "unsent" };
    }
    const look = isInvalid(stored) ? "invalid" : "stored";
    return { words: storedWords(stored), aside: this.#isUnsent ? "Drawing not sent" : "", look };
  }

  /** @param {Stored} stored */
  #nameOf({ route, fault }) {
    if (fault) return "✗ invalid";
    if (!route.length) return "“No route”";
    const { layout } = this.#pad;
    return lengthOn(layout.length(route.map(layout.toSite)), this.#round.board);
  }

  #showStatus() {
    const { words, aside, look } = this.#status();
    write("delivery", words);
    write("delivery-aside", aside);
    byId("delivery").className = look;

    const { send, noRoute, next } = this.#buttons;
    const { hints, homework } = this.#round.play;
    const isDone = homework && look === "stored";
    next.hidden = !isDone;
    send.classList.toggle("primary", !isDone);
    noRoute.hidden = !this.#pad.layout.mayLackRoute;
    const hint = find('[data-action="hint"]', HTMLElement);
    hint.hidden = !hints;
    for (const button of [send, noRoute, hint]) {
      button.setAttribute("aria-disabled", `${!this.isOpen}`);
    }
  }
}
