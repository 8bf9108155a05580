/**
 * A board on a canvas: its ground, a route, and any layers that a page adds. It paints at most
 * once a frame, and only while something moves.
 *
 * @import { Point } from "./geometry.js"
 * @import { Layout } from "./layout.js"
 * @import { LabelsInView, Painter, Scene } from "./scene.js"
 *
 * @typedef {{paint: Painter, height: number, around?: Point[]}} Layer
 */
import { measure } from "../lib/measure.js";
import { walk } from "./geometry.js";
import { Labels, LEAST_TEXT_PIXELS, paintCallouts } from "./labels.js";
import { CachedLayer, readColours } from "./scene.js";
import { routeLine } from "./shapes.js";
import { Sketch, tails } from "./sketch.js";
import { Viewport } from "./viewport.js";

// A board that can come this much closer has too many sites across it for a finger.
const CRAMPED_ZOOM = 2.5;
const BREATH_MS = 2400;
const LONGEST_FRAME_MS = 100;
const FINGER_RESTS_MS = 200;
const [UNDER, ON_ROUTE, TOP] = [0, 1, 2];
export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const darkness = matchMedia("(prefers-color-scheme: dark)");

export class Surface {
  /** How many labels the view has no room for. */
  missingLabels = 0;
  /** @type {LabelsInView | null} */ #labelsInView = null;
  /** @type {(() => void)[]} */ #viewers = [];
  /** @type {number[]} */ #sites = [];
  /** @type {Map<string, Layer>} */ #layers = new Map();
  /** @type {Set<string>} */ #moving = new Set();
  /** @type {Scene["colours"] | null} */ #colours = null;
  #caches = { ground: new CachedLayer(), signs: new CachedLayer(), backdrop: new CachedLayer() };
  #sketch = new Sketch();
  #isFingerMoving = false;
  #restTimer = 0;
  #frame = 0;
  #paintedAt = 0;
  #breathedMs = 0;
  #breathes;
  #showsNumbers = false;
  #closing = new AbortController();

  /**
   * The canvas takes the view's shape. Put it in a `.board-frame`, which it fills.
   * @param {HTMLCanvasElement} canvas
   * @param {Layout} layout
   * @param {{breathes?: boolean, numbers?: boolean}} options See `showNumbers`.
   */
  constructor(canvas, layout, { breathes = false, numbers = true } = {}) {
    this.canvas = canvas;
    this.layout = layout;
    this.#breathes = breathes;
    this.viewport = new Viewport(layout, () => this.#refresh());
    /** Aborts when the surface closes: pass it to any listener that should end with it. */
    this.signal = this.#closing.signal;
    this.labels = new Labels(() => this.#refresh(), this.signal);
    this.showNumbers(numbers);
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
    if (this.#isFingerMoving) {
      const [before, after] = [this.#sites, sites].map((route) => walk(route, this.layout));
      this.#sketch.touch(tails(before, after).map(this.layout.position));
    } else this.#sketch.clear();
    this.#sites = sites;
    this.#caches.backdrop.clear();
    this.repaint();
  }

  /**
   * Numbers on points read as "join in order", so a board to draw on hides them until some words
   * need them. Names and costs always show.
   * @param {boolean} shows
   */
  showNumbers(shows) {
    const wanted = shows || Boolean(this.layout.names);
    if (wanted === this.#showsNumbers) return;
    this.#showsNumbers = wanted;
    if (wanted && !this.labels.isPlaced) this.labels.place(this.layout);
    this.#refresh();
  }

  /** @param {number[]} sites Their names are shown even where the view has no room for them. */
  nameSites(sites) {
    /** @type {Painter} */
    const paint = (scene) => paintCallouts(scene, this.layout, sites);
    this.setLayer("names", sites.length ? paint : null);
  }

  /** @param {() => void} viewer It is called when the zoom, the size or the labels have changed. */
  onView(viewer) {
    this.#viewers.push(viewer);
  }

  /**
   * Add, replace or (with null) remove a layer. It lies over everything, unless it is `under` the
   * route, or `onRoute`: over the route, but under the sites and their lettering.
   * @param {string} name
   * @param {Painter | null} paint
   * @param {{under?: boolean, onRoute?: boolean, around?: Point[]}} options A layer that follows
   *   the finger says which points of the board it stays `around`.
   */
  setLayer(name, paint, { under = false, onRoute = false, around } = {}) {
    const layer = paint && { paint, height: under ? UNDER : onRoute ? ON_ROUTE : TOP, around };
    for (const changed of [this.#layers.get(name), layer]) {
      if (!changed) continue;
      if (changed.height < TOP) this.#caches.backdrop.clear();
      if (changed.around) this.#sketch.touch(changed.around);
      else this.#sketch.clear();
    }
    if (layer) this.#layers.set(name, layer);
    else this.#layers.delete(name);
    this.#moving.delete(name);
    this.repaint();
  }

  /** Until the finger lifts or rests, the sites hold their breath and only changes are painted. */
  fingerMoved() {
    this.#isFingerMoving = true;
    clearTimeout(this.#restTimer);
    if (!stillness.matches) {
      this.#restTimer = setTimeout(() => this.fingerStopped(), FINGER_RESTS_MS);
    }
  }

  fingerStopped() {
    this.#isFingerMoving = false;
    this.repaint();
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

  repaint() {
    if (!this.signal.aborted) this.#frame ||= requestAnimationFrame((time) => this.#paint(time));
  }

  close() {
    this.#closing.abort();
    cancelAnimationFrame(this.#frame);
  }

  #refresh() {
    if (this.signal.aborted) return;
    this.canvas.style.setProperty("--shape", String(this.viewport.width / this.viewport.height));
    this.#labelsInView = null;
    for (const cache of Object.values(this.#caches)) cache.clear();
    this.#sketch.clear();
    this.repaint();
  }

  /** @param {number} time */
  #paint(time) {
    this.#frame = 0;
    const box = this.canvas.getBoundingClientRect();
    if (box.width < 1 || box.height < 1) return;
    const sites = this.#sites;
    const isSketch = this.#isFingerMoving && !this.#moving.size;
    const isBreathing = this.#breathes && sites.length > 0 && !stillness.matches && !isSketch;
    if (isBreathing) this.#breathedMs += Math.min(time - this.#paintedAt, LONGEST_FRAME_MS);
    this.#paintedAt = time;
    const breath = stillness.matches ? 0 : Math.sin(2 * Math.PI * this.#breathedMs / BREATH_MS);
    const scene = this.#scene(box, breath);
    if (isSketch) {
      this.#sketch.show(scene, sites, (part, legs, nearSites) => {
        this.#paintBackdrop(part, legs);
        this.#paintFront(part, nearSites);
      });
    } else {
      this.#sketch.clear();
      this.#caches.backdrop.show(scene, (it) => this.#paintBackdrop(it, [it.along(sites)]));
      this.#paintFront(scene, sites);
    }
    if (this.#layers.has("route")) this.#caches.backdrop.clear();
    if (isBreathing || this.#moving.size) this.repaint();
  }

  /**
   * All that lies under the passed sites, and holds still while they breathe.
   * @type {(scene: Scene, routeParts: Point[][]) => void}
   */
  #paintBackdrop(scene, routeParts) {
    this.#caches.ground.show(scene, this.layout.paintGround);
    const isMorphing = this.#layers.has("route");
    this.#paintLayers(scene, UNDER);
    if (!isMorphing) routeParts.forEach((part) => routeLine(scene, part));
    this.#paintLayers(scene, ON_ROUTE);
    if (this.layout.paintSigns) this.#caches.signs.show(scene, this.layout.paintSigns);
  }

  /** @type {(scene: Scene, sites: number[]) => void} */
  #paintFront(scene, sites) {
    this.layout.paintSites(scene, sites);
    this.#paintLayers(scene, TOP);
  }

  /** @type {(scene: Scene, height: number) => void} */
  #paintLayers(scene, height) {
    for (const layer of this.#layers.values()) if (layer.height === height) layer.paint(scene);
  }

  /**
   * @param {DOMRect} box
   * @param {number} breath
   * @returns {Scene}
   */
  #scene({ width, height }, breath) {
    const { canvas, viewport, layout } = this;
    const [across, down] = [width, height].map((side) => Math.ceil(side * devicePixelRatio - 0.5));
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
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
    /** @param {number[]} sites */
    const along = (sites) => walk(sites, layout).map(at);
    /** @type {Scene["repaintAfter"]} */
    const repaintAfter = (coming) => void coming.then(() => this.#refresh());
    const view = { ctx, colours, width, height, scale, radius, breath, viewport, place, at, along };
    return { ...view, repaintAfter, labels: this.#labelsInView ?? this.#fitLabels(view) };
  }

  /** @param {Omit<Scene, "labels" | "repaintAfter">} view */
  #fitLabels(view) {
    // A projector's page has larger text, and needs larger labels.
    const pageText = parseFloat(getComputedStyle(this.canvas).fontSize);
    const least = Math.max(LEAST_TEXT_PIXELS, pageText / 2);
    const labels = this.#labelsInView = this.labels.inView(view, this.layout, least);
    if (!this.#showsNumbers) Object.assign(labels, { shown: [], missing: 0, zoomForAll: 0 });
    this.missingLabels = labels.missing;
    this.viewport.allow(this.viewport.zoom * labels.zoomForAll);
    for (const viewer of this.#viewers) viewer();
    return labels;
  }
}
