/**
 * What a press on the board means, and what dragging from it does to the drawing.
 * @import { Point } from "./geometry.js"
 * @import { History } from "./history.js"
 * @import { Gesture } from "./pointer.js"
 * @import { Surface } from "./surface.js"
 *
 * @typedef {object} Hand What a pointer and the keyboard both work on.
 * @property {Surface} surface
 * @property {History} history
 * @property {(site: number) => void} refuse Tell the player why the route cannot go there.
 */
import { drawTo, holdAt, penAtEnd, penSite, pullLeg, rewire, tap } from "./drawing.js";
import { approach, legs, lowest } from "./geometry.js";
import { band } from "./marks.js";

const TAP_REACH_PIXELS = 22;
const LEG_REACH_PIXELS = 12;

/**
 * @param {Hand} hand
 * @param {Point} point
 * @returns {Gesture}
 */
export function press(hand, point) {
  const { terrain, viewport } = hand.surface;
  const { sites } = hand.history.drawing;
  const site = siteUnder(hand, point);
  if (site !== null && sites.includes(site)) return fromRoute(hand, site);
  const leg = site === null && terrain.visitsAll ? legUnder(hand, point) : null;
  if (leg !== null) {
    const { drawing } = hand.history;
    return aim(hand, sites.slice(leg, leg + 2), (target) => pullLeg(drawing, leg, target));
  }
  if (viewport.zoom > 1 && !invitesStroke(hand, site)) {
    return { pans: true, move() {}, end: (isTap) => isTap && site !== null && tapAt(hand, site) };
  }
  if (site !== null) show(hand, site);
  return stroke(hand, site !== null && site === penSite(hand.history.drawing));
}

/**
 * @param {Hand} hand
 * @param {number} site
 */
export function tapAt(hand, site) {
  show(hand, site);
  hand.history.commit();
}

/** @type {(hand: Hand, site: number) => void} */
function show({ surface, history, refuse }, site) {
  const next = tap(history.drawing, site, surface.terrain);
  if (next === history.drawing) refuse(site);
  history.show(next);
}

/**
 * A press on the route is a tap or a drag, and only time will tell.
 * @type {(hand: Hand, site: number) => Gesture}
 */
function fromRoute(hand, site) {
  const { history, surface: { terrain } } = hand;
  /** @type {Gesture | null} */
  let drag = null;
  function pickUp() {
    const held = holdAt(history.drawing, site, terrain);
    history.show(held);
    return terrain.visitsAll && !penAtEnd(held)
      ? aim(hand, [site], (target) => rewire(held, target, terrain))
      : stroke(hand, true);
  }
  return {
    move: (from, to) => (drag ??= pickUp()).move(from, to),
    end: (isTap) => drag ? drag.end(false) : isTap && tapAt(hand, site),
    cancel: () => drag?.cancel?.(),
  };
}

/**
 * Draw through whatever the pointer passes. Without the pen, wait until it meets a site.
 * @type {(hand: Hand, hasPen: boolean) => Gesture}
 */
function stroke(hand, hasPen) {
  const { history, surface } = hand;
  const { terrain } = surface;
  const began = history.drawing;
  /** @type {Point | null} */
  let finger = null;

  /** @param {number} site */
  function pass(site) {
    const { drawing } = history;
    if (hasPen) return history.show(drawTo(drawing, site, terrain));
    const isOnRoute = drawing.sites.includes(site);
    const next = isOnRoute ? holdAt(drawing, site, terrain) : tap(drawing, site, terrain);
    hasPen = penSite(next) === site && penAtEnd(next);
    if (hasPen) history.show(next);
  }

  return finishing(hand, (from, to) => {
    terrain.sweep(from, to, hasPen ? penSite(history.drawing) : null, surface.pixel).forEach(pass);
    finger = to;
    const pen = penSite(history.drawing);
    stretchBand(surface, hasPen && pen !== null ? [pen] : [], to);
  }, () => {
    // An end of a tour that is dropped on one of its own points is joined there.
    const target = finger && terrain.visitsAll && hasPen ? siteUnder(hand, finger) : null;
    if (target !== null && history.drawing === began && began.sites.includes(target)) {
      history.show(rewire(began, target, terrain));
    }
  });
}

/**
 * Aim a leg at one site. Sites that the pointer only crosses on the way are left alone.
 * @param {Hand} hand
 * @param {number[]} anchors
 * @param {(target: number) => import("./drawing.js").Drawing} change
 */
function aim(hand, anchors, change) {
  const { history, surface } = hand;
  const began = history.drawing;
  return finishing(hand, (_from, to) => {
    const target = siteUnder(hand, to);
    history.show(target === null ? began : change(target));
    stretchBand(surface, target === null ? anchors : [], to);
  });
}

/** @type {(surface: Surface, anchors: number[], finger: Point) => void} */
function stretchBand(surface, anchors, finger) {
  const around = [...anchors.map((site) => surface.terrain.position(site)), finger];
  surface.setLayer("band", band(anchors, finger), { under: true, around });
}

/**
 * @param {Hand} hand
 * @param {Gesture["move"]} move
 * @returns {Gesture}
 */
function finishing({ history, surface }, move, lastTouch = () => {}) {
  function lift() {
    surface.setLayer("band", null);
    surface.setInStroke(false);
  }
  surface.setInStroke(true);
  return {
    move,
    end() {
      lift();
      lastTouch();
      history.commit();
    },
    cancel() {
      lift();
      history.abandon();
    },
  };
}

/**
 * In a zoomed view, a drag from anywhere else pans.
 * @type {(hand: Hand, site: number | null) => boolean}
 */
function invitesStroke({ history, surface: { terrain } }, site) {
  if (site === null) return false;
  if (!terrain.isGrid) return true;
  const pen = penSite(history.drawing);
  return pen === null ? terrain.side(site) !== null : terrain.join(pen, site)?.length === 1;
}

/** @type {(hand: Hand, point: Point) => number | null} */
function siteUnder({ surface }, point) {
  return surface.terrain.siteAt(point, TAP_REACH_PIXELS * surface.pixel);
}

/** @type {(hand: Hand, point: Point) => number | null} */
function legUnder({ history, surface }, point) {
  const gaps = legs(history.drawing.sites.map(surface.terrain.position))
    .map(([a, b]) => approach(point, a, b).gap / surface.pixel);
  return lowest(gaps.keys(), (leg) => gaps[leg] <= LEG_REACH_PIXELS ? gaps[leg] : Infinity);
}
