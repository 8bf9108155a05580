/**
 * Drawing by keyboard. The help in the pad's template lists these keys.
 * @import { Point } from "../geometry.js"
 * @import { InputContext } from "./strokes.js"
 */
import { opened, spend, takesCharge, whyNotSpent } from "../charges.js";
import { cut, drawn, drawTo, holdAt, oriented, penSite } from "../drawing.js";
import { ARROWS } from "../geometry.js";
import { cursor } from "../overlays.js";
import { tapAt } from "./strokes.js";

/**
 * @param {InputContext} context
 * @param {{announce: (site: number) => void, isLocked: () => boolean}} pad
 */
export function bindKeys(context, { announce, isLocked }) {
  const { surface, history } = context;
  const { canvas, layout, viewport, signal } = surface;
  let site = penSite(history.drawing) ?? layout.home;
  /** @type {number | null} The blocked cell that the last key ran into. Space opens it. */
  let aimedAt = null;

  /** @param {number | null} next */
  function goTo(next) {
    site = next ?? site;
    surface.setLayer("cursor", cursor(site));
    viewport.reveal(layout.position(site));
    announce(site);
  }

  /** @type {(direction: Point, onlyLooking: boolean) => void} */
  function arrow(direction, onlyLooking) {
    const next = layout.toward(site, direction);
    const { drawing } = history;
    const setsOff = !drawing.sites.length && layout.side(site) && next !== null &&
      layout.side(next) !== layout.side(site) && !layout.obstacle(site);
    const draws = layout.isGrid && !onlyLooking && (setsOff || site === penSite(drawing));
    if (!draws || next === null) return goTo(next);
    const [from, open] = [setsOff ? drawn([site]) : drawing, opened(layout, drawing.sites)];
    if (takesCharge(drawing, next, layout)) return aim(from, next);
    if (open.obstacle(next)) return context.refuse(next);
    history.commit(drawTo(from, next, open));
    goTo(penSite(history.drawing));
  }

  /** @type {(drawing: import("../drawing.js").Drawing, next: number) => void} */
  function aim(drawing, next) {
    const canSpend = spend(drawing, next, layout) !== drawing;
    if (!canSpend) return context.refuse(next, whyNotSpent(drawing, layout));
    aimedAt = next;
    surface.setLayer("cursor", cursor(next));
    context.refuse(next, `${layout.obstacle(next)} Space spends a charge.`);
  }

  /** @param {number} next */
  function breakInto(next) {
    const { drawing } = history;
    history.commit(spend(drawing.sites.length ? drawing : drawn([site]), next, layout));
    goTo(penSite(history.drawing));
  }

  /** @param {0 | -1} end */
  function holdEnd(end) {
    const next = oriented(history.drawing.sites, layout).at(end);
    if (next !== undefined) history.commit(holdAt(history.drawing, next, layout));
    goTo(next ?? layout.home);
  }

  /** @param {() => void} change */
  const thenFollowPen = (change) => () => {
    change();
    goTo(penSite(history.drawing));
  };

  /** @type {Record<string, () => void>} */
  const actions = {
    " ": () => {
      goTo(site);
      const before = history.drawing;
      tapAt(context, site);
      if (history.drawing !== before) announce(site);
    },
    Enter: () => actions[" "](),
    Backspace: thenFollowPen(() => history.commit(cut(history.drawing))),
    Delete: () => actions.Backspace(),
    Home: () => holdEnd(0),
    End: () => holdEnd(-1),
    n: () => goTo((site + 1) % layout.count),
    p: () => goTo((site + layout.count - 1) % layout.count),
    "+": () => viewport.zoomBy(1.5, viewport.toScreen(layout.position(site))),
    "=": () => actions["+"](),
    "-": () => viewport.zoomBy(1 / 1.5),
    "Control+z": thenFollowPen(() => history.undo()),
    "Control+y": thenFollowPen(() => history.redo()),
  };

  canvas.addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (isLocked() || event.altKey || !(name in ARROWS || name in actions)) return;
    event.preventDefault();
    const target = aimedAt;
    aimedAt = null;
    if (target !== null) surface.setLayer("cursor", cursor(site));
    if (name in ARROWS) arrow(ARROWS[name], event.shiftKey);
    else if (target !== null && [" ", "Enter"].includes(name)) breakInto(target);
    else actions[name]();
  }, { signal });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) goTo(penSite(history.drawing));
  }, { signal });
  canvas.addEventListener("pointerup", () => site = penSite(history.drawing) ?? site, { signal });
  for (const type of ["blur", "pointerdown"]) {
    canvas.addEventListener(type, () => {
      aimedAt = null;
      surface.setLayer("cursor", null);
    }, { signal });
  }
}

/** @param {KeyboardEvent} event */
function keyName({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.length === 1 ? key.toLowerCase() : key;
  if (!ctrlKey && !metaKey) return name;
  return name === "z" && shiftKey ? "Control+y" : `Control+${name}`;
}
