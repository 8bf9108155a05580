/**
 * Looking closer at a canvas by pointer, key or button, and saying when that would show more.
 * @import { Surface } from "../surface.js"
 */
import { make } from "../../lib/dom.js";
import { iconButton } from "../../lib/icon-button.js";
import { counted } from "../../lib/words.js";
import { ARROWS } from "../geometry.js";
import { bindPointer } from "./pointer.js";

/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
const PAN_SHARE = 0.2;
const LEAST_CELL_PIXELS = 8;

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
  const { viewport, layout } = surface;
  const closer = () =>
    subject
      ? viewport.pin(layout.position(subject()), [0.5, 0.5], viewport.zoom * 2)
      : viewport.zoomBy(2);
  const buttons = make(
    "div",
    { className: "zoom", hidden: !surface.isCramped },
    iconButton("Zoom out", () => viewport.zoomBy(1 / 2)),
    iconButton("Zoom in", closer),
  );
  surface.onView(() => buttons.hidden = !surface.isCramped);
  return buttons;
}

/** @param {Surface} surface */
function advice(surface) {
  const { missingLabels, layout, viewport } = surface;
  if (missingLabels && viewport.zoom < viewport.mostZoom) {
    return `Zoom in to read ${counted(missingLabels, "more labels")}.`;
  }
  const isTiny = layout.isGrid && 1 / surface.pixel < LEAST_CELL_PIXELS;
  return isTiny ? "Zoom in to see the cells." : "";
}

/**
 * A line under the board, which says what a closer view would show.
 * @param {Surface} surface
 * @param {HTMLElement} buttons They are hidden while zooming would be of no use.
 */
export function adviseZoom(surface, buttons) {
  const { canvas, layout, viewport, signal } = surface;
  const frame = /** @type {HTMLElement} */ (canvas.parentElement);
  const words = make("p", { className: "zoom-advice" });
  frame.append(words);
  // Crowded labels are likely here, and the board must not move when they arrive.
  frame.classList.toggle("advised", Boolean(layout.labels) && surface.isCramped);
  buttons.hidden = !surface.isCramped;
  signal.addEventListener("abort", () => words.remove());

  surface.onView(() => {
    const text = advice(surface);
    if (text) frame.classList.add("advised");
    const isPart = viewport.zoom > 1 && frame.classList.contains("advised");
    words.textContent = text || (isPart ? "This is part of the board. Drag to see more." : "");
    buttons.hidden = !surface.isCramped;
  });
}
