/**
 * Tracing paper: what is slow to paint is painted once, off the screen, and copied to each frame.
 * @import { Painter, Scene } from "./surface.js"
 */
import { EVERYWHERE } from "./patch.js";

export class Tracing {
  #paper = document.createElement("canvas");
  #isBlank = true;

  /** Forget what is on it, as when the view has moved. */
  wipe() {
    this.#isBlank = true;
  }

  /**
   * Copy it to the frame. If it is blank, `paint` fills it first.
   * @param {Scene} frame
   * @param {Painter} paint
   */
  show(frame, paint) {
    if (this.#isBlank) paint(this.#sceneLike(frame));
    this.#isBlank = false;
    frame.ctx.drawImage(this.#paper, 0, 0, frame.width, frame.height);
  }

  /** @type {(frame: Scene) => Scene} */
  #sceneLike(frame) {
    const { canvas: { width, height }, lineCap, lineJoin } = frame.ctx;
    // Setting a canvas's size also clears it.
    Object.assign(this.#paper, { width, height });
    const ctx = /** @type {CanvasRenderingContext2D} */ (this.#paper.getContext("2d"));
    ctx.setTransform(frame.ctx.getTransform());
    return { ...frame, patch: EVERYWHERE, ctx: Object.assign(ctx, { lineCap, lineJoin }) };
  }
}
