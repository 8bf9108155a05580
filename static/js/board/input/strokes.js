/**
 * What a press on the board means, and what dragging from it does to the drawing.
 * @import { Point } from "../geometry.js"
 * @import { History } from "../history.js"
 * @import { Gesture } from "./pointer.js"
 * @import { Surface } from "../surface.js"
 *
 * @typedef {object} InputContext What a pointer and the keyboard both work on.
 * @property {Surface} surface
 * @property {History} history
 * @property {(site: number, reason?: string) => void} refuse Say why the route cannot go there.
 */
import { opened, spend, takesCharge, whyNotSpent } from "../charges.js";
import { drawTo, holdAt, penAtEnd, penSite, pullLeg, rewire, tap } from "../drawing.js";
import { approach, legs, lowest, walk } from "../geometry.js";
import { rubberBand } from "../overlays.js";

const TAP_REACH_PIXELS = 22;
const LEG_REACH_PIXELS = 12;

/**
 * @param {InputContext} context
 * @param {Point} point
 * @returns {Gesture}
 */
export function press(context, point) {
  const { layout, viewport } = context.surface;
  const { sites } = context.history.drawing;
  const site = siteUnder(context, point);
  if (site !== null && sites.includes(site)) return fromRoute(context, site);
  const leg = site === null && layout.visitsAll ? legUnder(context, point) : null;
  if (leg !== null) {
    const { drawing } = context.history;
    const ends = walk(sites, layout).slice(leg, leg + 2);
    return aim(context, ends, (target) => pullLeg(drawing, leg, target));
  }
  if (viewport.zoom > 1 && !invitesStroke(context, site)) {
    return {
      pans: true,
      move() {},
      end: (isTap) => isTap && site !== null && tapAt(context, site),
    };
  }
  if (site !== null && takesCharge(context.history.drawing, site, layout)) {
    return tapOrDrag(context, site, () => stroke(context, false));
  }
  if (site !== null) show(context, site);
  return stroke(context, site !== null && site === penSite(context.history.drawing));
}

/**
 * @param {InputContext} context
 * @param {number} site
 */
export function tapAt(context, site) {
  show(context, site);
  context.history.commit();
}

/** @type {(context: InputContext, site: number) => void} */
function show({ surface, history, refuse }, site) {
  const [{ drawing }, { layout }] = [history, surface];
  const isCharge = takesCharge(drawing, site, layout);
  const next = isCharge
    ? spend(drawing, site, layout)
    : tap(drawing, site, opened(layout, drawing.sites));
  if (next === drawing) refuse(site, isCharge ? whyNotSpent(drawing, layout) : undefined);
  history.show(next);
}

/** @type {(context: InputContext, site: number) => Gesture} */
function fromRoute(context, site) {
  const { history, surface: { layout } } = context;
  return tapOrDrag(context, site, () => {
    const held = holdAt(history.drawing, site, layout);
    history.show(held);
    return layout.visitsAll && !penAtEnd(held)
      ? aim(context, [site], (target) => rewire(held, target, layout))
      : stroke(context, true);
  });
}

/**
 * A press on the route, or on a cell that takes a charge, does nothing until time tells which.
 * @type {(context: InputContext, site: number, pickUp: () => Gesture) => Gesture}
 */
function tapOrDrag(context, site, pickUp) {
  /** @type {Gesture | null} */
  let drag = null;
  return {
    move: (from, to) => (drag ??= pickUp()).move(from, to),
    end: (isTap) => drag ? drag.end(false) : isTap && tapAt(context, site),
    cancel: () => drag?.cancel?.(),
  };
}

/**
 * Draw through whatever the pointer passes. Without the pen, wait until it meets a site.
 * @type {(context: InputContext, hasPen: boolean) => Gesture}
 */
function stroke(context, hasPen) {
  const { history, surface } = context;
  const { layout } = surface;
  const began = history.drawing;
  /** @type {Point | null} */
  let finger = null;

  /** @param {number} site */
  function pass(site) {
    const { drawing } = history;
    const open = opened(layout, drawing.sites);
    if (hasPen) return history.show(drawTo(drawing, site, open));
    const isOnRoute = drawing.sites.includes(site);
    const next = isOnRoute ? holdAt(drawing, site, layout) : tap(drawing, site, open);
    hasPen = penSite(next) === site && penAtEnd(next);
    if (hasPen) history.show(next);
  }

  return finishing(context, (from, to) => {
    const open = opened(layout, history.drawing.sites);
    open.sweep(from, to, hasPen ? penSite(history.drawing) : null, surface.pixel).forEach(pass);
    finger = to;
    const pen = penSite(history.drawing);
    stretchBand(surface, hasPen && pen !== null ? [pen] : [], to);
  }, () => {
    // Among points, an end that is dropped on one of its own points is joined there.
    const target = finger && layout.visitsAll && hasPen ? siteUnder(context, finger) : null;
    if (target !== null && history.drawing === began && began.sites.includes(target)) {
      history.show(rewire(began, target, layout));
    }
  });
}

/**
 * Aim a leg at one site. Sites that the pointer only crosses on the way are left alone.
 * @param {InputContext} context
 * @param {number[]} anchors
 * @param {(target: number) => import("../drawing.js").Drawing} change
 */
function aim(context, anchors, change) {
  const { history, surface } = context;
  const began = history.drawing;
  return finishing(context, (_from, to) => {
    const target = siteUnder(context, to);
    history.show(target === null ? began : change(target));
    stretchBand(surface, target === null ? anchors : [], to);
  });
}

/** @type {(surface: Surface, anchors: number[], finger: Point) => void} */
function stretchBand(surface, anchors, finger) {
  surface.fingerMoved();
  const around = [...anchors.map(surface.layout.position), finger];
  surface.setLayer("band", rubberBand(anchors, finger), { around });
}

/**
 * @param {InputContext} context
 * @param {Gesture["move"]} move
 * @returns {Gesture}
 */
function finishing({ history, surface }, move, lastTouch = () => {}) {
  function lift() {
    surface.setLayer("band", null);
    surface.fingerStopped();
  }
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
 * @type {(context: InputContext, site: number | null) => boolean}
 */
function invitesStroke({ history, surface: { layout } }, site) {
  if (site === null) return false;
  if (!layout.isGrid) return true;
  const pen = penSite(history.drawing);
  return pen === null ? layout.side(site) !== null : layout.join(pen, site)?.length === 1;
}

/** @type {(context: InputContext, point: Point) => number | null} */
function siteUnder({ surface }, point) {
  return surface.layout.siteAt(point, TAP_REACH_PIXELS * surface.pixel);
}

/** @type {(context: InputContext, point: Point) => number | null} */
function legUnder({ history, surface }, point) {
  const gaps = legs(walk(history.drawing.sites, surface.layout).map(surface.layout.position))
    .map(([a, b]) => approach(point, a, b).gap / surface.pixel);
  return lowest(gaps.keys(), (leg) => gaps[leg] <= LEG_REACH_PIXELS ? gaps[leg] : Infinity);
}
