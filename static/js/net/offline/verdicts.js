/**
 * The page's own verdict, for when the server cannot give one. It is the twin of the server's
 * play/verdicts.py, and tests/play/test_page_verdicts.py holds the two to the same words.
 * @import { Proof } from "./store.js"
 */
import { withUnit } from "../../lib/words.js";
import { RULES } from "./rules.js";

const TOLERANCE = 1e-9;
const NO_ROUTE = -1;
const TWO_STAR_GAP_PERCENT = 5;

/** @type {(length: number, other: number) => boolean} */
export const isLonger = (length, other) => length - other > TOLERANCE * Math.abs(other);

/** @type {(proof: Proof, route: unknown[]) => Record<string, unknown>} */
export function judge({ board, unit, length: best }, route) {
  const rules = RULES[board.puzzle];
  const invalid = {
    type: "verdict",
    verdict: "invalid",
    length: null,
    gap_percent: null,
    stars: 0,
  };
  const fault = rules.fault(board, route);
  if (fault) return { ...invalid, ...fault };
  const length = route.length ? rules.length(board, route) : NO_ROUTE;
  if (length === NO_ROUTE && best !== NO_ROUTE) {
    return { ...invalid, message: "There is a route. Keep looking.", region: null };
  }
  const valid = { type: "verdict", length, region: null };
  if (isLonger(length, best)) return { ...valid, ...longer(length, best, unit) };
  const message = length === NO_ROUTE
    ? "Right: there is no route."
    : "That is the shortest route there is.";
  return { ...valid, verdict: "shortest", gap_percent: 0, message, stars: 3 };
}

/** @type {(length: number, best: number, unit: string) => Record<string, unknown>} */
function longer(length, best, unit) {
  const gap = best ? 100 * (length - best) / best : 100;
  // Python rounds a half to the even digit, so 6.25 is 6.2.
  let amount = gap >= 0.05
    ? `${(gap % 1 === 0.25 ? gap - 0.05 : gap).toFixed(1)}%`
    : "Less than 0.1%";
  if (unit) amount = `${withUnit(excessOf(length, best), unit)} (${amount.toLowerCase()})`;
  const stars = isLonger(gap, TWO_STAR_GAP_PERCENT) ? 1 : 2;
  const message = `${amount} longer than the shortest.`;
  return { verdict: "longer", gap_percent: gap, message, stars };
}

/**
 * A short decimal is given whole. One that runs on, as on the globe, is rounded.
 * @type {(length: number, best: number) => string}
 */
function excessOf(length, best) {
  const exact = Number((length - best).toFixed(Math.max(0, 12 - `${Math.trunc(length)}`.length)));
  const isShort = Number(exact.toPrecision(8)) === exact;
  const digits = isShort ? 12 : Math.max(3, `${Math.round(exact)}`.length);
  return exact.toLocaleString("en", { maximumSignificantDigits: digits });
}
