/** Numbers and names as the player reads them. */

// Making a format takes far longer than using one, and boards print numbers in every frame.
const SMALL = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const WHOLE = new Intl.NumberFormat("en", { maximumSignificantDigits: 8 });
const LARGE = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A short decimal, such as 12.25, is given whole. Only one that runs on is rounded.
 * @param {number} value
 */
export function figure(value) {
  const isShort = Number(value.toPrecision(8)) === Number(value.toPrecision(14));
  return (isShort ? WHOLE : Math.abs(value) < 10 ? SMALL : LARGE).format(value);
}

/**
 * "1 minute", "12.25 km", "£9".
 * @param {string} number
 * @param {string} unit
 */
export function withUnit(number, unit) {
  if (/^\p{Sc}$/u.test(unit)) return unit + number;
  return `${number} ${number === "1" && unit.length > 3 ? unit.replace(/s$/, "") : unit}`.trim();
}

/**
 * "1 step", "2 steps".
 * @param {number} amount
 * @param {string} plural
 */
export function counted(amount, plural) {
  return withUnit(figure(amount), plural);
}

/** @param {number} earned */
export const starRow = (earned) => "★".repeat(earned) + "☆".repeat(3 - earned);

/** @param {unknown} error */
export const explain = (error) => error instanceof Error ? error.message : String(error);
