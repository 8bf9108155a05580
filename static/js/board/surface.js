/**
 * A board on a canvas: its ground, a route, and any layers that a page adds. It paints at most
 * once a frame, and only while something moves. Painters work in CSS pixels.
 *
 * @import { Point } from "./geometry.js"
 * @import { Writing } from "./labels.js"
 * @import { Layout } from "./layout.js"
 * @import { Patch } from "./patch.js"
 *
 * @typedef {object} Scene
 * @property {CanvasRenderingContext2D} ctx
 * @property {Record<typeof COLOURS[number], string>} colours
 * @property {number} width
 * @property {number} height
 * @property {number} scale Pixels to one of the board's units.
 * @property {number} radius A site's size in pixels.
 * @property {number} breath From -1 to 1 and back. It stays 0 where motion is unwelcome.
 * @property {Patch} patch What lies outside it need not be painted.
 * @property {Viewport} viewport
 * @property {Writing} writing The labels as this view shows them.
 * @property {(point: Point) => Point} place A point of the board, in pixels.
 * @property {(site: number) => Point} at A site, in pixels.
 *
 * @typedef {(scene: Scene) => void} Painter
 * @typedef {{paint: Painter, height: number, around?: Point[]}} Layer
 */
import { measure } from "../lib/measure.js";
import { Breath } from "./breath.js";
import { Labels, LEAST_TEXT_PIXELS, paintCallouts } from "./labels.js";
import { EVERYWHERE, paintPatch, patchAround, strip } from "./patch.js";
import { RouteTracing, Tracing } from "./tracing.js";
import { Viewport } from "./viewport.js";

const COLOURS = /** @type {const} */ ([
  "map",
  "contour",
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
// A board that can come this much closer has too many sites across it for a finger.
const CRAMPED_ZOOM = 2.5;
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const darkness = matchMedia("(prefers-color-scheme: dark)");

export class Surface {
  /** How many labels the view has no room for. */
  missingLabels = 0;
  /** @type {Writing | null} */ #writing = null;
  /** @type {(() => void)[]} */ #viewers = [];
  /** @type {number[]} */ #sites = [];
  /** @type {Map<string, Layer>} */ #layers = new Map();
  /** @type {Set<string>} */ #moving = new Set();
  /** @type {Scene["colours"] | null} */ #colours = null;
  #tracings = { ground: new Tracing(), route: new RouteTracing(), signs: new Tracing() };
  /** @type {Point[] | "everywhere"} */ #changed = "everywhere";
  #isInStroke = false;
  #breath = new Breath();
  #turn = 0;
  #frame = 0;
  #breathes;
  #closing = new AbortController();

  /**
   * The canvas takes the view's shape. Put it in a `.board-frame`, which it fills.
   * @param {HTMLCanvasElement} canvas
   * @param {Layout} layout
   */
  constructor(canvas, layout, { breathes = false } = {}) {
    this.canvas = canvas;
    this.layout = layout;
    this.#breathes = breathes;
    this.viewport = new Viewport(layout, () => this.#refresh());
    /** Aborts when the surface closes: pass it to any listener that should end with it. */
    this.signal = this.#closing.signal;
    this.labels = new Labels(() => this.#refresh(), this.signal);
    this.labels.place(layout);
    this.#refresh();
    if (canvas.parentElement) measure(canvas.parentElement, { signal: this.signal });

    const sizes = new ResizeObserver(() => this.#refresh());
    sizes.observe(canvas);
    this.signal.addEventListener("abort", () => sizes.disconnect());
    const restyle = () => {
      this.#colours = null;
      this.#refresh();
    };
    for (const query of [darkness, stillness]) {
      query.addEventListener("change", restyle, { signal: this.signal });
    }
    // Moving to another screen changes the pixel ratio, though not the canvas's size.
    addEventListener("resize", restyle, { signal: this.signal });
  }

  /** @param {number[]} sites */
  setSites(sites) {
    const old = this.#sites;
    this.#sites = sites;
    if (!this.#isInStroke) {
      // Only a stroke's routes can be compared: a replay changes its own in place.
      this.#tracings.route.wipe();
      return this.repaint();
    }
    let shared = 0;
    while (shared < sites.length && sites[shared] === old[shared]) shared++;
    const tails = [old, sites].flatMap((route) => route.slice(Math.max(0, shared - 1)));
    this.repaint(tails.map((site) => this.layout.position(site)));
  }

  /** @param {number[]} sites Their names are shown even where the view has no room for them. */
  nameSites(sites) {
    this.setLayer("names", (scene) => paintCallouts(scene, this.layout, sites));
  }

  /** @param {() => void} viewer It is called when the zoom, the size or the labels have changed. */
  onView(viewer) {
    this.#viewers.push(viewer);
  }

  get isInStroke() {
    return this.#isInStroke;
  }

  /** @param {boolean} isInStroke While it is, only what changes is painted, to keep up. */
  setInStroke(isInStroke) {
    this.#isInStroke = isInStroke;
    this.repaint();
  }

  /**
   * Add, replace or (with null) remove a layer. It lies over everything, unless it is `under` the
   * route, or `onRoute`: over the route, but under the sites and their lettering.
   * @param {string} name
   * @param {Painter | null} paint
   * @param {{under?: boolean, onRoute?: boolean, around?: Point[]}} options A layer that changes
   *   often can promise to stay `around` some points of the board.
   */
  setLayer(name, paint, { under = false, onRoute = false, around } = {}) {
    const old = this.#layers.get(name);
    if (paint) this.#layers.set(name, { paint, height: under ? 0 : onRoute ? 1 : 2, around });
    else this.#layers.delete(name);
    this.#moving.delete(name);
    if (old) this.repaint(old.around);
    if (paint) this.repaint(around);
  }

  /**
   * Show a layer for a while. One named "route" is painted in place of the route.
   * @param {string} name
   * @param {number} milliseconds
   * @param {(scene: Scene, progress: number) => void} paint
   */
  animate(name, milliseconds, paint) {
    if (stillness.matches) return;
    const began = performance.now();
    this.setLayer(name, (scene) => {
      const progress = Math.min(1, (performance.now() - began) / milliseconds);
      paint(scene, progress);
      if (progress === 1) this.setLayer(name, null);
    }, { under: name === "route" });
    this.#moving.add(name);
  }

  /**
   * Where an event happened, as shares of the canvas.
   * @param {{clientX: number, clientY: number}} event
   * @returns {Point}
   */
  screenPoint({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    return [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
  }

  /** Whether the board is worth zooming. */
  get isCramped() {
    return this.viewport.mostZoom > CRAMPED_ZOOM || this.viewport.zoom > 1 ||
      this.missingLabels > 0;
  }

  /** One CSS pixel, in the board's units. */
  get pixel() {
    return this.viewport.width / this.canvas.clientWidth;
  }

  /** @param {Point[]} [around] Where something changed. Without it, anything may have. */
  repaint(around) {
    const sofar = this.#changed;
    this.#changed = around && sofar !== "everywhere" ? sofar.concat(around) : "everywhere";
    if (!this.signal.aborted) this.#frame ||= requestAnimationFrame((time) => this.#paint(time));
  }

  close() {
    this.#closing.abort();
    cancelAnimationFrame(this.#frame);
  }

  #refresh() {
    if (this.signal.aborted) return;
    this.canvas.style.setProperty("--shape", String(this.viewport.width / this.viewport.height));
    this.#writing = null;
    for (const tracing of Object.values(this.#tracings)) tracing.wipe();
    this.repaint();
  }

  /** @param {number} time */
  #paint(time) {
    this.#frame = 0;
    const box = this.canvas.getBoundingClientRect();
    if (box.width < 1 || box.height < 1) return;
    const isBreathing = this.#breathes && this.#sites.length > 0 && !stillness.matches;
    const hasChanged = this.#changed === "everywhere" || this.#changed.length > 0;
    if (isBreathing) this.#breath.advance(time, this.#isInStroke && hasChanged);
    else this.#breath = new Breath();
    if (hasChanged || !this.#breath.isHeld) this.#paintChanges(this.#scene(box), isBreathing);
    if (this.#moving.size) this.repaint();
    else if (isBreathing) this.repaint([]);
  }

  /** @type {(scene: Scene, isBreathing: boolean) => void} */
  #paintChanges(scene, isBreathing) {
    const changed = this.#changed;
    this.#changed = [];
    if (changed === "everywhere" || !this.#isInStroke) return this.#paintAll(scene);
    const patches = changed.length ? [patchAround(scene, changed)] : [];
    // A breath is slow enough to be painted a strip at a time.
    if (isBreathing && !this.#breath.isHeld) patches.push(strip(scene, this.#turn++));
    for (const patch of patches) paintPatch(scene, patch, (part) => this.#paintAll(part));
  }

  /** @param {Scene} scene */
  #paintAll(scene) {
    const { ground, route, signs } = this.#tracings;
    ground.show(scene, this.layout.paintGround);
    const [layers, isMorphing] = [[...this.#layers.values()], this.#layers.has("route")];
    /** @param {number} height */
    const paintLayers = (height) => layers.forEach((it) => it.height === height && it.paint(scene));
    paintLayers(0);
    if (!isMorphing) route.showRoute(scene, this.#sites);
    paintLayers(1);
    if (this.layout.paintSigns) signs.show(scene, this.layout.paintSigns);
    this.layout.paintSites(scene, this.#sites);
    paintLayers(2);
  }

  /**
   * @param {DOMRect} box
   * @returns {Scene}
   */
  #scene({ width, height }) {
    const { canvas, viewport, layout } = this;
    const [across, down] = [width, height].map((side) => Math.ceil(side * devicePixelRatio - 0.5));
    if (canvas.width !== across || canvas.height !== down) {
      // Setting its size clears it.
      Object.assign(canvas, { width: across, height: down });
      this.#changed = "everywhere";
    }
    const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    ctx.setTransform(across / width, 0, 0, down / height, 0, 0);
    ctx.lineCap = ctx.lineJoin = "round";

    const scale = width / viewport.width;
    /** @type {Scene["place"]} */
    const place = ([x, y]) => [(x - viewport.left) * scale, (y - viewport.top) * scale];
    const colours = this.#colours ??= readColours(canvas);
    const radius = layout.radius * scale;
    /** @param {number} site */
    const at = (site) => place(layout.position(site));
    const [patch, breath] = [EVERYWHERE, this.#breath.swell];
    const view = { ctx, colours, width, height, scale, radius, breath, patch, viewport, place, at };
    return { ...view, writing: this.#writing ?? this.#write(view) };
  }

  /** @param {Omit<Scene, "writing">} view */
  #write(view) {
    // A projector's page has larger text, and needs larger labels.
    const pageText = parseFloat(getComputedStyle(this.canvas).fontSize);
    const least = Math.max(LEAST_TEXT_PIXELS, pageText / 2);
    const writing = this.#writing = this.labels.write(view, this.layout, least);
    this.missingLabels = writing.missing;
    this.viewport.allow(this.viewport.zoom * writing.zoomForAll);
    for (const viewer of this.#viewers) viewer();
    return writing;
  }
}

/** @param {Element} element */
function readColours(element) {
  const style = getComputedStyle(element);
  const entries = COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return /** @type {Scene["colours"]} */ (Object.fromEntries(entries));
}
