/**
 * A student's desk for one round: drawing, sending, and saying plainly what the server holds.
 * @import { Stop } from "../../board/terrain.js"
 * @import { RoomLink } from "../../net/room.js"
 * @import { Outbox } from "../../net/room-outbox.js"
 * @import { Round, Stored } from "../../net/room-state.js"
 */
import { Desk, drafts } from "../../board/desk.js";
import { find, make, puzzleInfo } from "../../lib/dom.js";
import { TICK_MS } from "../class/countdown.js";
import { byId, write } from "../class/page.js";
import { terrainOf } from "../class/picture.js";
import { Coach } from "../shared/coach.js";
import { Delivery, isSameRoute } from "./delivery.js";

// Each phone has a moment of its own, so that a hall does not send in the same instant.
const LAST_CALL_SECONDS = 2.5 + Math.random();

/** Homework has no discussion, so its question comes once a route is stored. */
function questionButton() {
  const button = make("button", { className: "link" }, "A question to think about");
  button.dataset.opens = "question";
  return button;
}

export class Attempt {
  #link;
  #round;
  #desk;
  #coach;
  #delivery;
  #buttons;
  #moment = "";
  /** @type {Stop[]} The last drawing that was sent unasked. */ #unasked = [];
  /** @type {Stop[] | null} The sound route that it took the place of. */ #replaced = null;

  /**
   * @param {RoomLink} link
   * @param {Outbox} outbox
   * @param {Round} round
   * @param {string} draftKey
   */
  constructor(link, outbox, round, draftKey) {
    this.#link = link;
    this.#round = round;
    this.number = round.round;
    if (round.mine && !drafts.get(draftKey)?.length) drafts.set(draftKey, round.mine.route);
    const desk = this.#desk = new Desk(
      find(".desk", HTMLElement),
      terrainOf(round.board),
      draftKey,
    );
    const { signal } = desk.surface;
    /** @type {(route: Stop[], depth: number) => Promise<any>} */
    const hint = (route, depth) =>
      link.command("POST", `/rounds/${this.number}/hint`, { route, depth });
    this.#coach = new Coach(desk, hint, { deepest: 2 });
    this.#delivery = new Delivery(outbox, this.number, () => this.#settled(), signal);
    this.#delivery.learn(round.mine);
    this.#buttons = {
      send: desk.button("send", () => this.#sendDrawing()),
      noRoute: desk.button("no-route", () => this.#send([])),
      next: find('[data-action="next-board"]', HTMLElement),
    };
    write("instruction", puzzleInfo(round.board.puzzle).instruction);

    desk.addEventListener("change", () => this.#showStatus());
    const ticks = setInterval(() => this.#isLastCall() && this.#sendIfBetter(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(ticks));
    // A phone that is put away runs no timers, so this may be its last chance.
    const onHide = () => document.hidden && this.#sendIfFirst();
    document.addEventListener("visibilitychange", onHide, { signal });
    link.addEventListener("reach", () => this.#delivery.waiting && this.#tell(), { signal });
  }

  get isOpen() {
    return this.#round.play.status === "open";
  }

  /** @param {Round} round */
  update(round) {
    this.#round = round;
    const { play, mine } = round;
    const before = this.#delivery.stored?.route ?? [];
    const isNews = this.#delivery.learn(mine);
    // A route from another tab or device replaces the drawing, unless that holds work of its own.
    const hasNoWork = isSameRoute(this.#desk.route, before) && !this.#delivery.waiting;
    if (isNews && hasNoWork && mine?.route.length) this.#desk.setRoute(mine.route);
    const moment = JSON.stringify([play.status, play.attempt, play.stage]);
    if (moment === this.#moment && !isNews) return;
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#unasked = [];
      this.#desk.setLocked(!this.isOpen);
      this.#desk.root.classList.toggle("closed", play.status === "closed");
    }
    this.#tell();
  }

  close() {
    if (this.#round.play.homework) this.#sendIfFirst();
    this.#desk.close();
  }

  #sendDrawing() {
    if (this.#desk.isComplete) return this.#send(this.#desk.route);
    const heading = this.#desk.route.length ? "Your route is not finished." : "Draw a route first.";
    this.#coach.say(heading, puzzleInfo(this.#round.board.puzzle).instruction);
  }

  /** @param {Stop[]} route */
  #send(route) {
    this.#replaced = null;
    const { stored, waiting } = this.#delivery;
    const isHeld = stored?.attempt === this.#round.play.attempt && isSameRoute(stored.route, route);
    if (!isHeld || waiting) this.#delivery.send(route);
    this.#tell();
  }

  #isLastCall() {
    const { deadline } = this.#round.play;
    return deadline !== null && deadline - this.#link.now() < LAST_CALL_SECONDS;
  }

  /** The latest route sent, unless it is known to break a rule. */
  get #soundRoute() {
    const { stored, waiting } = this.#delivery;
    return waiting?.route ?? (stored && !stored.fault ? stored.route : null);
  }

  #sendIfFirst() {
    if (!this.#soundRoute) this.#sendIfBetter();
  }

  /** Send a finished drawing unasked, where that can only help. Any route beats "No route". */
  #sendIfBetter() {
    const { route, isComplete, terrain } = this.#desk;
    if (!this.isOpen || !isComplete || isSameRoute(this.#unasked, route)) return;
    /** @param {Stop[]} stops */
    const length = (stops) => terrain.length(stops.map(terrain.toSite));
    const sound = this.#soundRoute;
    if (sound?.length && (isSameRoute(sound, route) || length(route) >= length(sound))) return;
    this.#unasked = route;
    this.#replaced ??= sound;
    this.#delivery.send(route);
    this.#tell();
  }

  #settled() {
    const { stored, waiting } = this.#delivery;
    if (!waiting) {
      // On a board that hides its dangers, the drawing sent unasked may have broken a rule.
      if (stored?.fault && this.#replaced) this.#delivery.send(this.#replaced);
      this.#replaced = null;
    }
    this.#tell();
  }

  #tell() {
    const { play } = this.#round;
    const { stored, waiting } = this.#delivery;
    const coach = this.#coach;
    this.#showStatus();
    if (waiting) {
      const soon = this.#link.isReached ? "Sending…" : "It will go as soon as the link is back.";
      coach.say("Not stored yet.", soon);
    } else if (play.status === "paused") {
      coach.say("Paused.", "Your drawing is kept.");
    } else if (play.status === "closed") {
      const held = stored ? "Your answer is in." : "No answer of yours was stored.";
      if (play.stage && play.question) coach.say("Discuss.", play.question);
      else coach.say("The round is closed.", held);
    } else if (play.attempt === 2 && stored?.attempt !== 2) {
      coach.say(
        "Second attempt.",
        stored ? "Your first answer stands unless you send another." : "",
      );
    } else if (stored && this.#isShowing(stored)) {
      this.#tellStored(stored, play.homework && play.question ? questionButton() : "");
    } else {
      coach.clear();
    }
  }

  /** @type {(stored: Stored, more: Node | string) => void} */
  #tellStored({ route, verdict, fault }, more) {
    if (verdict) return this.#coach.showVerdict(verdict, " ", more);
    if (fault) {
      this.#coach.say("Stored, but it breaks a rule.", fault.message);
      return this.#desk.showRegion(fault.region);
    }
    const said = route.length ? "" : "You said that there is no route. ";
    this.#coach.say("Stored.", said, more || "You can change it until the round closes.");
  }

  /** @param {Stored} stored */
  #isShowing({ route }) {
    return !route.length || isSameRoute(route, this.#desk.route);
  }

  #showStatus() {
    const { stored, waiting } = this.#delivery;
    const isStored = stored !== null && !waiting && this.#isShowing(stored);
    const held = stored?.route.length ? "✓ Stored" : "✓ “No route” stored";
    const unsent = stored ? "Changes not sent" : "Not sent";
    write("delivery", waiting ? "Not stored yet" : isStored ? held : unsent);
    byId("delivery").classList.toggle("stored", isStored);

    const { send, noRoute, next } = this.#buttons;
    const { hints, homework } = this.#round.play;
    const isDone = homework && isStored;
    next.hidden = !isDone;
    send.classList.toggle("primary", !isDone);
    noRoute.hidden = this.#desk.terrain.visitsAll;
    const hint = find('[data-action="hint"]', HTMLElement);
    hint.hidden = !hints;
    for (const button of [send, noRoute, hint]) {
      button.setAttribute("aria-disabled", `${!this.isOpen}`);
    }
  }
}
