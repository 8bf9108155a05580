/** A number as people type it. */

const MOST = 1e15;

/**
 * A phone's number pad has a comma in place of the point in much of the world.
 * @param {string} typed
 */
export function readNumber(typed) {
  const plain = typed.normalize("NFKC").replace("−", "-").replace(/\s(?=\d{3}\b)/g, "").trim();
  if (/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain)) {
    throw new Error("Leave out the comma between thousands, and use a point for decimals.");
  }
  if (!/^[-+]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain)) {
    throw new Error("Type only a number, such as 12 or 4.5.");
  }
  const value = Number(plain.replace(",", "."));
  if (Math.abs(value) > MOST) throw new Error("That number is too large.");
  return value;
}
