/**
 * The route being drawn, as plain data, and every way to change it. Nothing here is mutated, so
 * undo is a list of earlier drawings.
 *
 * @import { Layout } from "./layout.js"
 *
 * @typedef {object} Drawing
 * @property {number[]} sites
 * @property {number} pen The index where the next move applies. At an end, it is always the last.
 * @property {{fork: number, sites: number[]} | null} spare The rest of the route after the index
 *   `fork`, left behind by a new branch. Touching it joins it on again.
 */
import { isRing } from "./geometry.js";

/** @type {(sites: number[]) => Drawing} */
export const drawn = (sites) => ({ sites, pen: sites.length - 1, spare: null });

/** @type {(drawing: Drawing) => number | null} */
export const penSite = (drawing) => drawing.sites[drawing.pen] ?? null;

/** @param {Drawing} drawing */
export const penAtEnd = (drawing) => drawing.pen === drawing.sites.length - 1;

/**
 * The sites from the start's side, whichever way they were drawn.
 * @param {number[]} sites
 * @param {Layout} layout
 */
export function oriented(sites, layout) {
  /** @param {number} site */
  const rank = (site) => [null, "goal", "start"].indexOf(layout.side(site));
  return sites.length && rank(sites[sites.length - 1]) > rank(sites[0]) ? reversed(sites) : sites;
}

/**
 * @param {number[]} sites
 * @param {Layout} layout
 */
export function isComplete(sites, layout) {
  if (layout.visitsAll) return sites.length === layout.count;
  const ends = [sites[0], sites[sites.length - 1]].map((site) => layout.side(site));
  const hasBoth = ends.includes("start") && ends.includes("goal");
  return sites.length > 0 && (hasBoth || ends.includes("start and goal"));
}

/**
 * Put the pen on one of the route's sites.
 * @param {Drawing} drawing
 * @param {number} site
 * @param {Layout} layout
 * @returns {Drawing}
 */
export function holdAt(drawing, site, layout) {
  if (site === penSite(drawing)) return drawing;
  if (site === drawing.sites.at(-1)) return drawn(drawing.sites);
  if (site === drawing.sites[0]) return drawn(reversed(drawing.sites));
  const sites = oriented(drawing.sites, layout);
  return { sites, pen: sites.indexOf(site), spare: null };
}

/**
 * Remove what follows the pen or, at an end, the end itself.
 * @param {Drawing} drawing
 */
export function cut(drawing) {
  return drawn(drawing.sites.slice(0, penAtEnd(drawing) ? -1 : drawing.pen + 1));
}

/**
 * Draw on to a site, as a stroke does. Where there is no straight way to it, nothing changes.
 * @param {Drawing} drawing
 * @param {number} site
 * @param {Layout} layout
 * @returns {Drawing}
 */
export function drawTo(drawing, site, layout) {
  const pen = penSite(drawing);
  if (pen === null) return begin(site, layout);
  if (site === pen) return drawing;
  const step = layout.visitsAll ? stepAmongPoints : stepOnPath;
  const way = layout.join(pen, site) ?? [];
  return way.reduce((sofar, next) => step(sofar, next, layout), drawing);
}

/**
 * A tap, or the space bar. Where it can do nothing, it returns the same drawing.
 * @param {Drawing} drawing
 * @param {number} site
 * @param {Layout} layout
 * @returns {Drawing}
 */
export function tap(drawing, site, layout) {
  const { sites } = drawing;
  if (site === penSite(drawing)) return cut(drawing);
  if (layout.obstacle(site)) return drawing;
  const isEnd = !isRing(sites, layout) && (site === sites[0] || site === sites.at(-1));
  if (layout.visitsAll && !penAtEnd(drawing) && !isEnd) return rewire(drawing, site, layout);
  if (sites.includes(site)) {
    const isShortcut = !penAtEnd(drawing) && !isEnd && layout.join(sites[drawing.pen], site);
    return isShortcut ? drawTo(drawing, site, layout) : holdAt(drawing, site, layout);
  }
  const fromPen = drawTo(drawing, site, layout);
  if (fromPen !== drawing) return fromPen;
  if (sites.length === 1) return begin(site, layout);
  const looseEnd = [sites[sites.length - 1], sites[0]]
    .find((end) => end !== penSite(drawing) && !layout.side(end) && layout.join(end, site));
  return looseEnd === undefined ? drawing : drawTo(holdAt(drawing, looseEnd, layout), site, layout);
}

/**
 * Join the pen to another point, keeping every point. There are two ways to do that, and
 * the player nearly always means the shorter.
 * @param {Drawing} drawing
 * @param {number} site
 * @param {Layout} layout
 * @returns {Drawing}
 */
export function rewire(drawing, site, layout) {
  const { sites, pen } = drawing;
  const other = sites.indexOf(site);
  const apart = Math.abs(other - pen);
  const isJoined = apart <= 1 || (isRing(sites, layout) && apart === sites.length - 1);
  if (other !== -1 && isJoined) return holdAt(drawing, site, layout);
  const [first, last] = [Math.min(pen, other), Math.max(pen, other)];
  const [one, two] = other === -1
    ? [pullLeg(drawing, pen - 1, site).sites, pullLeg(drawing, pen, site).sites]
    : [reversedBetween(sites, first + 1, last + 1), reversedBetween(sites, first, last)];
  return drawn(layout.length(one) <= layout.length(two) ? one : two);
}

/**
 * Pull the leg that follows the index `leg` through a site, taking the site from where it was.
 * @param {Drawing} drawing
 * @param {number} leg
 * @param {number} site
 */
export function pullLeg(drawing, leg, site) {
  /** @param {number[]} part */
  const without = (part) => part.filter((each) => each !== site);
  const { sites } = drawing;
  return drawn([...without(sites.slice(0, leg + 1)), site, ...without(sites.slice(leg + 1))]);
}

/**
 * @param {number} site
 * @param {Layout} layout
 */
function begin(site, layout) {
  if (layout.obstacle(site)) return drawn([]);
  const { start } = layout;
  const way = start === null || layout.side(site) ? null : layout.join(start, site);
  return drawn(start !== null && way?.length === 1 ? [start, site] : [site]);
}

/** @type {(drawing: Drawing, site: number) => Drawing} */
function stepAmongPoints(drawing, site) {
  const { sites } = drawing;
  if (site === sites.at(-2)) return cut(drawing);
  return sites.includes(site) ? drawing : drawn([...sites, site]);
}

/** @type {(drawing: Drawing, site: number, layout: Layout) => Drawing} */
function stepOnPath(drawing, site, layout) {
  const { sites, pen } = drawing;
  const met = sites.indexOf(site);
  if (!penAtEnd(drawing)) {
    if (met === -1) return extend(branchAt(sites, pen), site, layout);
    const shorter = [...sites.slice(0, Math.min(pen, met) + 1), ...sites.slice(Math.max(pen, met))];
    return holdAt(drawn(shorter), site, layout);
  }
  if (met !== -1) return backTo(drawing, met, layout);
  // No route runs on past its start or its goal: leaving the start begins a new branch.
  if (sites.length > 1 && sites[pen] === layout.start && !drawing.spare) {
    return extend(branchAt(reversed(sites), 0), site, layout);
  }
  const hasArrived = sites[pen] === layout.goal && isComplete(sites, layout);
  return hasArrived ? drawing : extend(drawing, site, layout);
}

/** @type {(sites: number[], fork: number) => Drawing} */
function branchAt(sites, fork) {
  return { ...drawn(sites.slice(0, fork + 1)), spare: { fork, sites: sites.slice(fork + 1) } };
}

/** @type {(drawing: Drawing, site: number, layout: Layout) => Drawing} */
function extend({ sites, spare }, site, layout) {
  const longer = [...sites, site];
  if (!spare || isComplete(longer, layout)) return drawn(longer);
  const met = spare.sites.indexOf(site);
  if (met !== -1) return holdAt(drawn([...sites, ...spare.sites.slice(met)]), site, layout);
  // A branch that runs back to the start's side is a new beginning for the rest of the route.
  const restarted = [...longer.slice(spare.fork).reverse(), ...spare.sites];
  const isRestart = !layout.side(sites[spare.fork]) && isComplete(restarted, layout);
  return isRestart ? holdAt(drawn(restarted), site, layout) : { ...drawn(longer), spare };
}

/**
 * The end has met its own route: that erases, unless it closes a detour drawn backwards.
 * @type {(drawing: Drawing, met: number, layout: Layout) => Drawing}
 */
function backTo({ sites, spare }, met, layout) {
  const kept = sites.slice(0, met + 1);
  if (!spare || met > spare.fork) return { ...drawn(kept), spare };
  const detour = met === spare.fork ? [] : sites.slice(spare.fork).reverse();
  return holdAt(drawn([...kept, ...detour, ...spare.sites]), sites[met], layout);
}

/** @type {(sites: number[], from: number, until: number) => number[]} */
function reversedBetween(sites, from, until) {
  return [...sites.slice(0, from), ...sites.slice(from, until).reverse(), ...sites.slice(until)];
}

/**
 * Phones from before 2023 lack `toReversed`.
 * @param {number[]} sites
 */
function reversed(sites) {
  return [...sites].reverse();
}
