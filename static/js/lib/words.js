/** Numbers and names as the player reads them. */

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} value */
export function figure(value) {
  const digits = Math.abs(value) < 10
    ? { maximumSignificantDigits: 3 }
    : { maximumFractionDigits: 1 };
  return value.toLocaleString("en", digits);
}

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
