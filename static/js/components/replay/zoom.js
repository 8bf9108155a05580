/**
 * Looking closer at a canvas, by pointer, key or button.
 * @import { Surface } from "../../board/surface.js"
 */
import { ARROWS } from "../../board/keys.js";
import { bindPointer } from "../../board/pointer.js";
import { isCramped } from "../../board/zooming.js";
import { make } from "../../lib/dom.js";
import { iconButton } from "./buttons.js";

/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
const PAN_SHARE = 0.2;

/** @param {Surface} surface */
export function explore(surface) {
  const { canvas, viewport, signal } = surface;
  bindPointer(surface);
  canvas.tabIndex = 0;
  canvas.addEventListener("keydown", (event) => {
    const way = event.shiftKey && ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || !(way || event.key in ZOOMS)) return;
    event.preventDefault();
    if (way) viewport.pin(viewport.toBoard([way[0] * PAN_SHARE, way[1] * PAN_SHARE]), [0, 0]);
    else viewport.zoomBy(ZOOMS[event.key]);
  }, { signal });
}

/**
 * @param {Surface} surface
 * @param {() => number} [subject] The site to close in on, in place of the view's middle.
 */
export function zoomButtons(surface, subject) {
  const { viewport, terrain } = surface;
  const closer = () =>
    subject
      ? viewport.pin(terrain.position(subject()), [0.5, 0.5], viewport.zoom * 2)
      : viewport.zoomBy(2);
  const buttons = make(
    "div",
    { className: "zoom", hidden: !isCramped(surface) },
    iconButton("Zoom out", () => viewport.zoomBy(1 / 2)),
    iconButton("Zoom in", closer),
  );
  surface.onView(() => buttons.hidden = !isCramped(surface));
  return buttons;
}
