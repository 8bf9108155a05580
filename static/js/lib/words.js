/** Numbers and names as the player reads them. */

// Making a format takes far longer than using one, and boards print numbers in every frame.
const SMALL = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const LARGE = new Intl.NumberFormat("en", { maximumFractionDigits: 1 });

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} value */
export const figure = (value) => (Math.abs(value) < 10 ? SMALL : LARGE).format(value);

/**
 * "1 step", "2 steps".
 * @param {number} amount
 * @param {string} plural
 */
export function counted(amount, plural) {
  return `${figure(amount)} ${amount === 1 ? plural.replace(/s$/, "") : plural}`.trim();
}

/** @param {number} earned */
export const starRow = (earned) => "★".repeat(earned) + "☆".repeat(3 - earned);

/** @param {unknown} error */
export const explain = (error) => error instanceof Error ? error.message : String(error);
