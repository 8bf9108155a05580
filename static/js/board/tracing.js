/**
 * Tracing paper: what is slow to paint is painted once, off the screen, and copied to each frame.
 * @import { Painter, Scene } from "./surface.js"
 */
import { EVERYWHERE } from "./patch.js";
import { routeLine } from "./shapes.js";

export class Tracing {
  #paper = document.createElement("canvas");
  /** @type {Scene | null} */ #scene = null;

  /** Forget what is on it, as when the view has moved. */
  wipe() {
    this.#scene = null;
  }

  /**
   * Copy it to the frame. If it is blank, `paint` fills it first.
   * @param {Scene} frame
   * @param {Painter} paint
   */
  show(frame, paint) {
    if (!this.#scene) paint(this.#scene = this.#sceneLike(frame));
    frame.ctx.drawImage(this.#paper, 0, 0, frame.width, frame.height);
  }

  /** @param {Painter} paint Paints over what is there. A blank tracing stays blank. */
  add(paint) {
    if (this.#scene) paint(this.#scene);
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

/** A long line is the slowest thing to paint, so a route that grows gets just its new legs. */
export class RouteTracing extends Tracing {
  /** @type {number[]} */ #sites = [];

  /**
   * @param {Scene} frame
   * @param {number[]} sites
   */
  showRoute(frame, sites) {
    const traced = this.#sites;
    /** @type {(part: number[]) => Painter} */
    const trace = (part) => (scene) => routeLine(scene, part.map(scene.at));
    if (traced.length === 0 || traced.some((site, stop) => site !== sites[stop])) this.wipe();
    else if (sites.length > traced.length) this.add(trace(sites.slice(traced.length - 1)));
    this.#sites = sites;
    if (sites.length > 1) this.show(frame, trace(sites));
  }
}
