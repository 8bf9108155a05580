/**
 * Spending charges. A charge is spent by having its cell on the route, so erasing and undo give it
 * back. Only a tap or the space bar puts such a cell there: to a stroke it is still an obstacle.
 * @import { Drawing } from "./drawing.js"
 * @import { Layout } from "./layout.js"
 */
import { tap } from "./drawing.js";

/**
 * The layout in which the cells that a route has broken into are open.
 * @type {(layout: Layout, sites: number[]) => Layout}
 */
export const opened = (layout, sites) =>
  layout.charges ? { ...layout, ...layout.charges.opening(sites) } : layout;

/** @type {(drawing: Drawing, site: number, layout: Layout) => boolean} */
export const takesCharge = ({ sites }, site, { charges }) =>
  Boolean(charges?.opens(site)) && !sites.includes(site);

/**
 * Draw on into a blocked cell. Out of the pen's reach, or with no charge left, nothing changes.
 * @type {(drawing: Drawing, site: number, layout: Layout) => Drawing}
 */
export function spend(drawing, site, layout) {
  const next = tap(drawing, site, opened(layout, [...drawing.sites, site]));
  const isAdrift = next.sites.length === 1 && !layout.side(site);
  return isAdrift || (layout.charges?.left(next.sites) ?? 0) < 0 ? drawing : next;
}

/**
 * Why a tap on a blocked cell did nothing.
 * @type {(drawing: Drawing, layout: Layout) => string}
 */
export const whyNotSpent = ({ sites, pen }, { charges }) =>
  (charges?.left(sites.slice(0, pen + 1)) ?? 0) > 0
    ? "To open that cell, first draw up to it."
    : "No charges are left. Erase one to get it back.";
