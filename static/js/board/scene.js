/**
 * What a painter is given for one frame. Painters work in CSS pixels.
 *
 * @import { Point } from "./geometry.js"
 * @import { Viewport } from "./viewport.js"
 *
 * @typedef {object} Scene
 * @property {CanvasRenderingContext2D} ctx
 * @property {Record<typeof COLOURS[number], string>} colours
 * @property {number} width
 * @property {number} height
 * @property {number} scale Pixels to one of the board's units.
 * @property {number} radius A site's size in pixels.
 * @property {number} breath From -1 to 1 and back. It stays 0 where motion is unwelcome.
 * @property {Viewport} viewport
 * @property {LabelsInView} labels The labels as this view shows them.
 * @property {(point: Point) => Point} place A point of the board, in pixels.
 * @property {(site: number) => Point} at A site, in pixels.
 * @property {(coming: Promise<unknown>) => void} repaintAfter For a painter that awaits its data.
 * @property {(sites: number[]) => Point[]} along A route's corners in pixels, with any leg home.
 *
 * @typedef {(scene: Scene) => void} Painter
 *
 * @typedef {{text: string, centre: Point, width: number, isInSite: boolean}} ShownLabel
 * @typedef {object} LabelsInView A lettering in one view, in pixels.
 * @property {number} size
 * @property {number} radius Of a site.
 * @property {number} endRadius
 * @property {(ShownLabel | null)[]} shown One for each label, or null where it is not shown.
 * @property {number} missing How many labels need a closer zoom.
 * @property {number} zoomForAll How much closer the view must come to show them all with ease.
 */

const COLOURS = /** @type {const} */ ([
  "map",
  "contour",
  "sea",
  "coast",
  "ink",
  "faint",
  "wall",
  "route",
  "mine",
  "unsafe",
  "hint",
  "best",
  "gold",
]);

/** @param {Element} element */
export function readColours(element) {
  const style = getComputedStyle(element);
  const entries = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Scene["colours"]} */ (Object.fromEntries(entries));
}

/**
 * Clear a canvas, and set it up as another is.
 * @type {(model: CanvasRenderingContext2D, canvas: HTMLCanvasElement) => CanvasRenderingContext2D}
 */
export function blankLike(model, canvas) {
  const { canvas: { width, height }, lineCap, lineJoin } = model;
  // Setting a canvas's size also clears it.
  Object.assign(canvas, { width, height });
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  ctx.setTransform(model.getTransform());
  return Object.assign(ctx, { lineCap, lineJoin });
}

/** What is slow to paint is painted once, off the screen, and copied to each frame. */
export class CachedLayer {
  #canvas = document.createElement("canvas");
  #isPainted = false;

  clear() {
    this.#isPainted = false;
  }

  /** @type {(scene: Scene, paint: Painter) => void} */
  show(scene, paint) {
    if (!this.#isPainted) {
      this.#isPainted = true;
      paint({ ...scene, ctx: blankLike(scene.ctx, this.#canvas) });
    }
    scene.ctx.drawImage(this.#canvas, 0, 0, scene.width, scene.height);
  }
}
