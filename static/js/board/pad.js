/**
 * A board to draw on, with its controls. Solo play and classes use the same one.
 * @import { Region, Stop } from "../net/boards.js"
 * @import { Drawing } from "./drawing.js"
 * @import { Layout } from "./layout.js"
 */
import { find, setText } from "../lib/dom.js";
import { drafts, keepDrawing, keptDrawing } from "./drafts.js";
import { drawn, isComplete, oriented, penAtEnd, penSite } from "./drawing.js";
import { walk } from "./geometry.js";
import { History } from "./history.js";
import { bindKeys } from "./input/keys.js";
import {
  celebrate,
  dashedRoute,
  highlight,
  leftBehind,
  morph,
  penRing,
  spotlight,
} from "./overlays.js";
import { bindPointer } from "./input/pointer.js";
import { press } from "./input/strokes.js";
import { Surface } from "./surface.js";
import { adviseZoom } from "./input/zoom.js";

const POINT_NUMBER = /(?:point |–)(\d+)|(\d+)(?=–)/gi;

/** It fires "change" whenever the route is a different one, and "draw" at each step of a stroke. */
export class DrawingPad extends EventTarget {
  #history;
  #draftKey;
  #tally;
  #spoken;
  #buttons;
  #locked = false;
  /** @type {Set<string>} What needs the points' numbers just now. */ #numbersFor = new Set();
  /** @type {Drawing | null} The last that came from another tab. */ #adopted = null;
  /** @type {Drawing | null} What a locked pad shows in place of its drawing. */ #standIn = null;
  /** @type {Drawing | null} */ #refused = null;

  /**
   * @param {HTMLElement} root Made by the `pad` macro of the templates.
   * @param {Layout} layout
   * @param {string} draftKey The name under which the browser keeps the route.
   */
  constructor(root, layout, draftKey) {
    super();
    /** @type {HTMLElement} */
    this.root = root;
    this.layout = layout;
    this.#draftKey = draftKey;
    this.#tally = find(".tally", HTMLElement, root);
    this.#spoken = find(".spoken", HTMLElement, root);
    const canvas = find("canvas#board", HTMLCanvasElement, root);
    this.surface = new Surface(canvas, layout, { breathes: true, numbers: false });
    this.#history = new History(
      keptDrawing(draftKey, layout),
      (isNewRoute) => this.#changed(isNewRoute),
    );

    const context = {
      surface: this.surface,
      history: this.#history,
      refuse: this.#refuse.bind(this),
    };
    bindPointer(this.surface, (point) => this.#locked ? null : press(context, point));
    bindKeys(context, { announce: this.#announce.bind(this), isLocked: () => this.#locked });
    this.#buttons = {
      undo: this.button("undo", () => this.#history.undo()),
      redo: this.button("redo", () => this.#history.redo()),
      restart: this.button("restart", () => this.#history.commit(drawn([]))),
    };
    this.button("zoom-in", () => this.#zoomBy(2));
    this.button("zoom-out", () => this.#zoomBy(1 / 2));
    adviseZoom(this.surface, find(".zoom", HTMLElement, root));
    for (const part of document.querySelectorAll("[data-about-charges]")) {
      part.toggleAttribute("hidden", !layout.charges);
    }
    this.#changed(false);
  }

  /** @returns {Stop[]} */
  get route() {
    return oriented(this.#history.drawing.sites, this.layout).map(this.layout.toStop);
  }

  /** How many the route has. */
  get stops() {
    return this.#history.drawing.sites.length;
  }

  get isComplete() {
    return isComplete(this.#history.drawing.sites, this.layout);
  }

  /**
   * Replace the route, as a move that can be undone.
   * @param {Stop[]} route
   */
  setRoute(route) {
    const [old, sites] = [this.#history.drawing.sites, route.map(this.layout.toSite)];
    this.#history.commit(drawn(sites));
    morph(this.surface, walk(old, this.layout), walk(sites, this.layout));
  }

  /**
   * @param {boolean} locked
   * @param {Stop[] | null} shown A route to show meanwhile. The drawing is kept beneath it.
   */
  setLocked(locked, shown = null) {
    this.#locked = locked;
    this.#standIn = shown && drawn(shown.map(this.layout.toSite));
    this.#history.commit();
  }

  /**
   * Take up what another tab draws on this board, as a move that can be undone.
   * @param {() => void} onAdopted
   */
  followOtherTabs(onAdopted) {
    drafts.follow(this.#draftKey, () => {
      this.#history.commit(this.#adopted = keptDrawing(this.#draftKey, this.layout));
      onAdopted();
    }, this.surface.signal);
  }

  /** @param {Stop[][]} legs They stay marked until the route changes. */
  showLegs(legs) {
    const sites = legs.map((leg) => leg.map(this.layout.toSite));
    this.surface.setLayer("legs", legs.length ? highlight(sites) : null, { under: true });
    this.surface.viewport.revealAll(sites.flat().map(this.layout.position));
  }

  /** @param {Region | null} region It stays marked until the route changes. */
  showRegion(region) {
    this.surface.setLayer("region", region && spotlight(region));
    if (!region) return;
    const { x, y, width, height } = region;
    this.surface.viewport.revealAll([[x, y], [x + width, y + height]]);
  }

  /**
   * The points show their numbers for as long as anything needs them.
   * @type {(user: string, needs: boolean) => void}
   */
  needNumbers(user, needs) {
    this.#numbersFor[needs ? "add" : "delete"](user);
    this.surface.showNumbers(this.#numbersFor.size > 0);
  }

  /**
   * Label the points that a message calls by number, as in "point 3" or "4–7", whatever the zoom.
   * @param {string} message
   * @returns {boolean} Whether there are any.
   */
  labelPointsIn(message) {
    const numbers = this.layout.visitsAll ? [...message.matchAll(POINT_NUMBER)] : [];
    const sites = numbers.map(([, after, before]) => Number(after ?? before) - 1)
      .filter((site) => this.layout.labels?.[site]?.text === `${site + 1}`);
    this.surface.nameSites([...new Set(sites)]);
    return sites.length > 0;
  }

  /** @param {Stop[] | null} route */
  showBest(route) {
    const best = route && dashedRoute(route.map(this.layout.toSite));
    this.surface.setLayer("best", best, { onRoute: true });
  }

  celebrate() {
    celebrate(this.surface, oriented(this.#history.drawing.sites, this.layout));
  }

  /**
   * Wire the button that has this `data-action`, for as long as the pad is open.
   * @param {string} action
   * @param {() => void} onClick
   */
  button(action, onClick) {
    const button = find(`button[data-action="${action}"]`, HTMLButtonElement, this.root);
    button.addEventListener("click", () => {
      if (button.getAttribute("aria-disabled") !== "true") onClick();
    }, { signal: this.surface.signal });
    return button;
  }

  close() {
    this.surface.close();
  }

  /** @param {boolean} isNewRoute */
  #changed(isNewRoute) {
    const { surface, layout } = this;
    const { canUndo, canRedo } = this.#history;
    const drawing = this.#standIn ?? this.#history.drawing;
    const [pen, spare] = [this.#locked ? null : penSite(drawing), drawing.spare];
    surface.setSites(drawing.sites);
    surface.setLayer("route", null);
    const around = pen === null ? [] : [layout.position(pen)];
    surface.setLayer("pen", pen === null ? null : penRing(pen), { onRoute: true, around });
    const behind = spare && leftBehind([drawing.sites[spare.fork], ...spare.sites]);
    surface.setLayer("spare", behind, { under: true });
    // A refusal stays in the tally's place until the drawing moves on.
    if (drawing !== this.#refused) {
      this.#refused = null;
      setText(this.#tally, layout.tally(drawing.sites));
    }
    // A button that is really disabled would drop the keyboard's focus.
    /** @type {(button: Element, works: boolean) => void} */
    const enable = (button, works) =>
      button.setAttribute("aria-disabled", `${!works || this.#locked}`);
    enable(this.#buttons.undo, canUndo);
    enable(this.#buttons.redo, canRedo);
    enable(this.#buttons.restart, drawing.sites.length > 0);
    this.dispatchEvent(new Event("draw"));
    if (!isNewRoute) return;
    this.showRegion(null);
    this.showLegs([]);
    // Writing another tab's drawing back could overwrite that tab's next stroke.
    const isEcho = this.#history.drawing === this.#adopted;
    if (!isEcho) keepDrawing(this.#draftKey, this.#history.drawing, layout);
    this.#adopted = null;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} site */
  #announce(site) {
    this.needNumbers("keys", true);
    const { drawing } = this.#history;
    const stop = drawing.sites.indexOf(site);
    const pen = penAtEnd(drawing) ? "The end of your route." : "Changing your route from here.";
    const part = stop === drawing.pen ? pen : "On your route.";
    this.#spoken.textContent = [
      this.layout.describe(site),
      stop === -1 ? "" : part,
      this.layout.tally(drawing.sites),
      this.isComplete ? "Complete." : "",
    ].filter(Boolean).join(" ");
  }

  /** @param {number} site */
  #refuse(site, reason = this.layout.obstacle(site) ?? "Your route has no direct way to there.") {
    setText(this.#tally, reason);
    this.#spoken.textContent = reason;
    this.#refused = this.#history.drawing;
  }

  /** @param {number} factor */
  #zoomBy(factor) {
    const { viewport } = this.surface;
    const focus = this.layout.position(penSite(this.#history.drawing) ?? this.layout.home);
    if (viewport.shows(focus)) viewport.pin(focus, [0.5, 0.5], viewport.zoom * factor);
    else viewport.zoomBy(factor);
  }
}
