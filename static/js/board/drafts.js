/**
 * Drawings as the browser keeps them.
 * @import { Drawing } from "./drawing.js"
 * @import { Layout } from "./layout.js"
 */
import { shelf } from "../lib/storage.js";
import { drawn, oriented } from "./drawing.js";

const MOST_DRAFTS = 60;

/** Routes, as they are sent to the server. */
export const drafts = shelf("drafts", MOST_DRAFTS);
// A drawing with a dotted rest is more than its route, so it is kept whole beside it.
const branched = shelf("branched", MOST_DRAFTS);

/** @type {(key: string, layout: Layout) => Drawing} */
export function keptDrawing(key, layout) {
  const sites = (drafts.get(key) ?? []).map(layout.toSite);
  const whole = branched.get(key);
  return whole && `${oriented(whole.sites, layout)}` === `${sites}` ? whole : drawn(sites);
}

/** @type {(key: string, drawing: Drawing, layout: Layout) => void} */
export function keepDrawing(key, drawing, layout) {
  if (drawing.spare || branched.get(key)) branched.set(key, drawing.spare && drawing);
  drafts.set(key, oriented(drawing.sites, layout).map(layout.toStop));
}
