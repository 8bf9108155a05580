/**
 * Drawing by keyboard. The help in the desk's template lists these keys.
 * @import { Point } from "./geometry.js"
 * @import { Hand } from "./strokes.js"
 */
import { cut, drawn, drawTo, holdAt, oriented, penSite } from "./drawing.js";
import { cursor } from "./marks.js";
import { tapAt } from "./strokes.js";

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * @param {Hand} hand
 * @param {{announce: (site: number) => void, isLocked: () => boolean}} desk
 */
export function bindKeys(hand, { announce, isLocked }) {
  const { surface, history } = hand;
  const { canvas, terrain, viewport, signal } = surface;
  let site = penSite(history.drawing) ?? terrain.home;

  /** @param {number | null} next */
  function goTo(next) {
    site = next ?? site;
    surface.setLayer("cursor", cursor(site));
    viewport.reveal(terrain.position(site));
    announce(site);
  }

  /** @type {(direction: Point, onlyLooking: boolean) => void} */
  function arrow(direction, onlyLooking) {
    const next = terrain.toward(site, direction);
    const { drawing } = history;
    const setsOff = !drawing.sites.length && terrain.side(site) && next !== null &&
      terrain.side(next) !== terrain.side(site) && !terrain.obstacle(site);
    const draws = terrain.isGrid && !onlyLooking && (setsOff || site === penSite(drawing));
    if (!draws || next === null) return goTo(next);
    if (terrain.obstacle(next)) return hand.refuse(next);
    history.commit(drawTo(setsOff ? drawn([site]) : drawing, next, terrain));
    goTo(penSite(history.drawing));
  }

  /** @param {0 | -1} end */
  function holdEnd(end) {
    const next = oriented(history.drawing.sites, terrain).at(end);
    if (next !== undefined) history.commit(holdAt(history.drawing, next, terrain));
    goTo(next ?? terrain.home);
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
      tapAt(hand, site);
      if (history.drawing !== before) announce(site);
    },
    Enter: () => actions[" "](),
    Backspace: thenFollowPen(() => history.commit(cut(history.drawing))),
    Delete: () => actions.Backspace(),
    Home: () => holdEnd(0),
    End: () => holdEnd(-1),
    n: () => goTo((site + 1) % terrain.count),
    p: () => goTo((site + terrain.count - 1) % terrain.count),
    "+": () => viewport.zoomBy(1.5, viewport.toScreen(terrain.position(site))),
    "=": () => actions["+"](),
    "-": () => viewport.zoomBy(1 / 1.5),
    "Control+z": thenFollowPen(() => history.undo()),
    "Control+y": thenFollowPen(() => history.redo()),
  };

  canvas.addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (isLocked() || event.altKey || !(name in ARROWS || name in actions)) return;
    event.preventDefault();
    if (name in ARROWS) arrow(ARROWS[name], event.shiftKey);
    else actions[name]();
  }, { signal });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) goTo(penSite(history.drawing));
  }, { signal });
  canvas.addEventListener("pointerup", () => site = penSite(history.drawing) ?? site, { signal });
  for (const type of ["blur", "pointerdown"]) {
    canvas.addEventListener(type, () => surface.setLayer("cursor", null), { signal });
  }
}

/** @param {KeyboardEvent} event */
function keyName({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.length === 1 ? key.toLowerCase() : key;
  if (!ctrlKey && !metaKey) return name;
  return name === "z" && shiftKey ? "Control+y" : `Control+${name}`;
}
