/** A number as people type it. */

const MOST = 1e15;
// A phone's number pad has a comma in place of the point in much of the world.
const PLAIN = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)$/;
// The game itself writes 1,217.9.
const GROUPED = /^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;

/**
 * The fault is worded to follow the field's name.
 * @type {(typed: string) => {number?: number, fault?: string}}
 */
export function readNumber(typed) {
  const text = typed.normalize("NFKC").replace("−", "-").replace(/\s(?=\d{3}\b)/g, "").trim();
  const [isPlain, isGrouped] = [PLAIN.test(text), GROUPED.test(text)];
  const ungrouped = text.replaceAll(",", "");
  if (isPlain && isGrouped) {
    return { fault: `can be read in two ways. Write ${ungrouped}, or ${text}0 for a decimal.` };
  }
  if (!isPlain && !isGrouped) return { fault: "takes only a number, such as 12 or 7.5." };
  const number = Number(isGrouped ? ungrouped : text.replace(",", "."));
  return Math.abs(number) > MOST ? { fault: "is too large." } : { number };
}
