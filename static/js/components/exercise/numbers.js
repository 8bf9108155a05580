/** A number as a student types it. */

// A phone's number pad has a comma in place of the point in many countries.
const PLAIN = /^(\d{1,15}([.,]\d*)?|[.,]\d+)$/;
// The game itself writes 1,217.9.
const GROUPED = /^[1-9]\d{0,2}(,\d{3}){1,4}(\.\d*)?$/;

/** The fault follows the field's name. @type {(typed: string) => {number?: number, fault?: string}} */
export function readNumber(typed) {
  const text = typed.normalize("NFKC").trim();
  const [isPlain, isGrouped] = [PLAIN.test(text), GROUPED.test(text)];
  const ungrouped = text.replaceAll(",", "");
  if (isPlain && isGrouped) {
    return { fault: `can be read in two ways. Write ${ungrouped}, or ${text}0 for a decimal.` };
  }
  if (isPlain) return { number: Number(text.replace(",", ".")) };
  return isGrouped
    ? { number: Number(ungrouped) }
    : { fault: "needs a number, such as 12 or 7.5." };
}
