/**
 * Canvases that are not boards, and pictures with one pixel for each cell.
 * @import { Layout } from "../../board/layout.js"
 * @import { Scene } from "../../board/scene.js"
 * @import { Board } from "../../net/boards.js"
 */
import { Surface } from "../../board/surface.js";
import { gridLayout } from "../../puzzles/shared/grid.js";

/**
 * Blank paper that follows the page's size and colours as a board does.
 * @param {HTMLCanvasElement} canvas
 * @param {Partial<Layout> & {width: number, height: number}} shape
 */
export function blankSurface(canvas, shape) {
  return new Surface(canvas, {
    ...gridLayout(/** @type {Board} */ (shape), () => null, () => ""),
    start: null,
    goal: null,
    home: 0,
    side: () => null,
    paintGround({ ctx, colours, width, height }) {
      ctx.fillStyle = colours.map;
      ctx.fillRect(0, 0, width, height);
    },
    paintSites() {},
    ...shape,
  });
}

/**
 * The size of the text around a canvas, which is larger on a projector.
 * @param {Scene} scene
 */
export const textSize = ({ ctx }) => parseFloat(getComputedStyle(ctx.canvas).fontSize);

/**
 * A colour of the page as red, green and blue.
 * @param {string} colour Written as #rrggbb.
 */
export const channels = (colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

/** Forty thousand cells are too many to fill one by one in a frame, but not as one image. */
export class Raster {
  #image;
  #pen;

  /** @param {{width: number, height: number}} size */
  constructor({ width, height }) {
    this.#image = new ImageData(width, height);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /** @type {(cell: number, colour: number[], alpha: number) => void} */
  set(cell, colour, alpha) {
    const { data } = this.#image;
    for (let channel = 0; channel < 3; channel++) data[4 * cell + channel] = colour[channel];
    data[4 * cell + 3] = 255 * alpha;
  }

  clear() {
    this.#image.data.fill(0);
  }

  /**
   * Stretch the cells over a box.
   * @param {Scene} scene
   * @param {[number, number, number, number]} box
   */
  draw({ ctx }, box) {
    this.#pen.putImageData(this.#image, 0, 0);
    ctx.imageSmoothingEnabled = false;
    ctx.drawImage(this.#pen.canvas, ...box);
    ctx.imageSmoothingEnabled = true;
  }
}
