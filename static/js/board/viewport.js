/** @import { Point } from "./geometry.js" */
import { clamp } from "./geometry.js";

// Zooming stops when this many site radii span the board's longer side.
const CLOSEST_SPAN = 14;

/**
 * The part of the board that is in view. Screen points are shares of the canvas, from 0 to 1.
 * Zooming cuts a board's longer side first, so that a long, thin one grows to fill its frame.
 */
export class Viewport {
  zoom = 1;
  left = 0;
  top = 0;
  #size;
  #onChange;

  /**
   * @param {{width: number, height: number, radius: number}} layout
   * @param {() => void} onChange
   */
  constructor({ width, height, radius }, onChange) {
    this.#size = { width, height };
    this.#onChange = onChange;
    this.mostZoom = Math.max(1, Math.max(width, height) / (radius * CLOSEST_SPAN));
  }

  get width() {
    return Math.min(this.#size.width, this.#longerSide / this.zoom);
  }

  get height() {
    return Math.min(this.#size.height, this.#longerSide / this.zoom);
  }

  get #longerSide() {
    return Math.max(this.#size.width, this.#size.height);
  }

  /** @param {number} zoom Let the view come at least this close. */
  allow(zoom) {
    this.mostZoom = Math.max(this.mostZoom, zoom);
  }

  /** @type {(screen: Point) => Point} */
  toBoard([x, y]) {
    return [this.left + x * this.width, this.top + y * this.height];
  }

  /** @type {(point: Point) => Point} */
  toScreen([x, y]) {
    return [(x - this.left) / this.width, (y - this.top) / this.height];
  }

  /**
   * Bring a point of the board to a point of the screen, as nearly as the edges allow.
   * @param {Point} point
   * @param {Point} screen
   */
  pin([x, y], screen, zoom = this.zoom) {
    this.zoom = clamp(zoom, 1, this.mostZoom);
    this.left = clamp(x - screen[0] * this.width, 0, this.#size.width - this.width);
    this.top = clamp(y - screen[1] * this.height, 0, this.#size.height - this.height);
    this.#onChange();
  }

  /**
   * @param {number} factor
   * @param {Point} screen The point that stays still.
   */
  zoomBy(factor, screen = [0.5, 0.5]) {
    this.pin(this.toBoard(screen), screen, this.zoom * factor);
  }

  /**
   * Move just enough to have a point well in view.
   * @param {Point} point
   */
  reveal(point) {
    const [x, y] = this.toScreen(point);
    if (this.zoom > 1) this.pin(point, [clamp(x, 0.15, 0.85), clamp(y, 0.15, 0.85)]);
  }

  /** @param {Point[]} points If any is out of view, centre them and zoom out as far as they need. */
  revealAll(points) {
    if (points.every((point) => this.shows(point))) return;
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, right, top, bottom] = [xs, ys].flatMap((it) => [Math.min(...it), Math.max(...it)]);
    const zoom = 0.8 * this.#longerSide / Math.max(right - left, bottom - top);
    this.pin([(left + right) / 2, (top + bottom) / 2], [0.5, 0.5], Math.min(zoom, this.zoom));
  }

  /** @param {Point} point */
  shows(point) {
    return this.toScreen(point).every((share) => share >= 0 && share <= 1);
  }
}
