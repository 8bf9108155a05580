/**
 * The names, numbers and costs on a board. The server places them, for the canvas as for paper, at
 * a series of sizes. This picks the size that suits the view, and draws them.
 *
 * @import { Point } from "./geometry.js"
 * @import { Label, Layout } from "./layout.js"
 * @import { LabelsInView, Scene, ShownLabel } from "./scene.js"
 *
 * @typedef {[share: number, right: number, down: number]} LabelPosition As in the server's `lettering.py`.
 * @typedef {{span: number, radius: number, end_radius: number, spots: (LabelPosition | null)[]}} Lettering
 * @typedef {{texts: string[], widths: number[], letterings: Lettering[]}} Placement
 */
import { request } from "../net/http.js";
import { between, clamp } from "./geometry.js";
import { line } from "./shapes.js";

export const LEAST_TEXT_PIXELS = 11;
const RETRY_MS = 3000;
// Until the server has answered, labels take their usual spots, if they are at least this large.
const LEAST_UNPLACED_PIXELS = 7;
const USUAL = { radius: 0.78, end_radius: 0.85 };
const FITS_A_RING = /^(\d{3}|.{1,2})$/u;

/** @param {Label} label */
const keyOf = ({ text, from, to }) => `${from} ${to} ${text}`;

export class Labels {
  /** @type {Placement} */ #placement = { texts: [], widths: [], letterings: [] };
  /** @type {Map<string, number>} Where each label is in the placement. */ #indexes = new Map();
  /** @type {Layout | null} */ #wanted = null;
  #isAsking = false;
  #onPlaced;
  #signal;

  /**
   * @param {() => void} onPlaced
   * @param {AbortSignal} signal
   */
  constructor(onPlaced, signal) {
    this.#onPlaced = onPlaced;
    this.#signal = signal;
  }

  get isPlaced() {
    return this.#indexes.size > 0;
  }

  /**
   * Ask where a board's labels go. An editor asks often, so only its latest board waits its turn.
   * @param {Layout} layout
   */
  async place(layout) {
    if (!(layout.boardId || layout.fetchLabels) || !layout.labels) return;
    this.#wanted = layout;
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#wanted && !this.#signal.aborted) {
      const asked = this.#wanted;
      this.#wanted = null;
      await this.#fetch(asked).catch(() => {
        this.#wanted ??= asked;
        return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      });
    }
    this.#isAsking = false;
  }

  /** @param {Layout} layout */
  async #fetch({ boardId, fetchLabels, labels = [] }) {
    const path = `boards/${boardId}/labels.json`;
    this.#placement = await (fetchLabels?.() ?? request("GET", path, { signal: this.#signal }));
    this.#indexes = new Map(labels.map((each, index) => [keyOf(each), index]));
    this.#onPlaced();
  }

  /**
   * A spot is relative to its road or site, so a label follows a town that is being dragged.
   * @param {Omit<Scene, "labels" | "repaintAfter">} scene
   * @param {Layout} layout
   * @param {number} least The smallest text that can be read here, in pixels.
   * @returns {LabelsInView}
   */
  inView(scene, layout, least) {
    const { texts, widths, letterings } = this.#placement;
    const side = Math.max(layout.width, layout.height) * scene.scale;
    const lettering = letterings.findLast(({ span }) => side / span >= least) ?? letterings[0];
    const em = lettering ? side / lettering.span : scene.radius;
    const { radius, end_radius } = lettering ?? USUAL;
    const size = Math.min(em, 2 * least);

    /** @type {(label: Label) => ShownLabel | null} */
    const show = (label) => {
      const index = this.#indexes.get(keyOf(label));
      const spot = index === undefined ? usualSpot(label, layout, radius) : lettering.spots[index];
      if (!spot || em < LEAST_UNPLACED_PIXELS) return null;
      const isInSite = spot.every((part) => part === 0);
      const width = index === undefined ? (isInSite ? 1.4 : Infinity) : widths[index];
      const anchor = between(scene.at(label.from), scene.at(label.to), spot[0]);
      // Text stops growing with the zoom, and keeps to the side of its box that is by its site.
      const [x, y] = [width / 2, 0.5].map((half, axis) => {
        const offset = spot[axis + 1];
        return anchor[axis] + offset * em - clamp(offset, -half, half) * (em - size);
      });
      const text = index === undefined ? label.text : texts[index];
      return { text, centre: [x, y], width: width * size, isInSite };
    };

    /** @param {number} ems */
    const inPixels = (ems) => Math.max(2.5, Math.min(ems * em, Math.max(ems, 0.85) * size));
    return {
      size,
      radius: inPixels(radius),
      endRadius: inPixels(end_radius),
      shown: (layout.labels ?? []).map(show),
      missing: lettering?.spots.filter((spot) => !spot).length ?? 0,
      zoomForAll: 1.3 * least * (letterings.at(-1)?.span ?? 0) / side,
    };
  }
}

/** @type {(label: Label, layout: Layout, radius: number) => LabelPosition} */
function usualSpot({ text, from, to }, layout, radius) {
  if (from !== to) return [0.5, 0, 0];
  if (layout.side(from)) return [0, 0, USUAL.end_radius + 0.6];
  return radius >= USUAL.radius && FITS_A_RING.test(text) ? [0, 0, 0] : [0, 0, radius + 0.6];
}

/**
 * The name in a site's ring, if it has one.
 * @type {(scene: Scene, site: number, colour: string) => void}
 */
export function paintInSite(scene, site, colour) {
  const label = scene.labels.shown[site];
  if (label?.isInSite) paint(scene, label, { colour });
}

/**
 * The costs, and the names that stand beside their sites.
 * @type {(scene: Scene, sites: number, nameColour: string) => void}
 */
export function paintOthers(scene, sites, nameColour) {
  const { colours, labels } = scene;
  labels.shown.forEach((label, index) => {
    if (!label || label.isInSite) return;
    const isCost = index >= sites;
    paint(scene, label, { colour: isCost ? colours.ink : nameColour, plate: colours.map });
  });
}

/**
 * Names that must be seen whatever the zoom, as when a caption speaks of them. They lie over the
 * board, each on the side of its site that faces away from the others.
 * @type {(scene: Scene, layout: Layout, sites: number[]) => void}
 */
export function paintCallouts(scene, layout, sites) {
  const { colours, labels, width, height } = scene;
  if (!layout.labels) return;
  const size = Math.max(LEAST_TEXT_PIXELS, labels.size);
  const middle = sites.reduce((sum, site) => sum + scene.at(site)[1], 0) / sites.length;
  for (const site of sites.filter((each) => !labels.shown[each])) {
    const [{ text }, [x, y]] = [layout.labels[site], scene.at(site)];
    if (x < 0 || x > width || y < 0 || y > height) continue;
    scene.ctx.font = font(size);
    const half = scene.ctx.measureText(text).width / 2 + size / 4;
    const down = y + (y < middle ? -1 : 1) * Math.max(1.2 * size, labels.radius + 0.7 * size);
    /** @type {Point} */
    const centre = [clamp(x, half, width - half), clamp(down, size * 0.6, height - size * 0.6)];
    const label = { text, centre, width: Infinity, isInSite: false };
    const style = { colour: colours.map, plate: colours.best };
    paint({ ...scene, labels: { ...labels, size } }, label, style);
  }
}

/** The font whose widths the server reckons with, or the nearest to it. @param {number} size */
const font = (size) => `bold ${size}px Arial, "Liberation Sans", Helvetica, sans-serif`;

/** @type {(scene: Scene, what: ShownLabel, style: {colour: string, plate?: string}) => void} */
function paint(scene, { text, centre, width }, { colour, plate }) {
  const [{ ctx, labels: { size } }, [x, y]] = [scene, centre];
  ctx.font = font(size);
  const half = (width < Infinity ? width : ctx.measureText(text).width) / 2;
  // Part of a number, at the edge of a zoomed view, would read as another number.
  const isCut = x < half || x > scene.width - half || y < size / 3 || y > scene.height - size / 3;
  if (isCut && 2 * half < scene.width) return;
  if (plate) {
    const reach = Math.max(0.01, half - size * 0.35);
    line(scene, [[x - reach, y], [x + reach, y]], { colour: plate, width: size * 1.05 });
  }
  Object.assign(ctx, { textAlign: "center", textBaseline: "alphabetic", fillStyle: colour });
  ctx.fillText(text, x, y + size * 0.35, 2 * half);
}
