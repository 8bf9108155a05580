/**
 * Telling the player when a board holds more than the screen shows.
 * @import { Surface } from "./surface.js"
 */
import { make } from "../lib/dom.js";
import { counted } from "../lib/words.js";

// A board that can come this much closer has too many sites across it for a finger.
const CRAMPED_ZOOM = 2.5;
const LEAST_CELL_PIXELS = 8;

/** Whether the board is worth zooming. @param {Surface} surface */
export const isCramped = ({ viewport, missingLabels }) =>
  viewport.mostZoom > CRAMPED_ZOOM || viewport.zoom > 1 || missingLabels > 0;

/** @param {Surface} surface */
function advice(surface) {
  const { missingLabels, terrain, viewport } = surface;
  if (missingLabels && viewport.zoom < viewport.mostZoom) {
    return `Zoom in to read ${counted(missingLabels, "more labels")}.`;
  }
  const isTiny = terrain.isGrid && 1 / surface.pixel < LEAST_CELL_PIXELS;
  return isTiny ? "Zoom in to see the cells." : "";
}

/**
 * A line under the board, which says what a closer view would show.
 * @param {Surface} surface
 * @param {HTMLElement} buttons They are hidden while zooming would be of no use.
 */
export function adviseZoom(surface, buttons) {
  const { canvas, terrain, viewport, signal } = surface;
  const frame = /** @type {HTMLElement} */ (canvas.parentElement);
  const words = make("p", { className: "zoom-advice" });
  frame.append(words);
  // Crowded labels are likely here, and the board must not move when they arrive.
  frame.classList.toggle("advised", Boolean(terrain.labels) && isCramped(surface));
  buttons.hidden = !isCramped(surface);
  signal.addEventListener("abort", () => words.remove());

  surface.onView(() => {
    const text = advice(surface);
    if (text) frame.classList.add("advised");
    const isPart = viewport.zoom > 1 && frame.classList.contains("advised");
    words.textContent = text || (isPart ? "This is part of the board. Drag to see more." : "");
    buttons.hidden = !isCramped(surface);
  });
}
