/** @import { Algorithm } from "../../lib/dom.js" */
import { figure } from "../../lib/words.js";

/**
 * "2 table entries", "1 table entry".
 * @type {(amount: number, algorithm: Algorithm) => string}
 */
export function workDone(amount, { work_unit }) {
  const singular = work_unit.replace(/ies\b|s\b/, (ending) => ending === "ies" ? "y" : "");
  return `${figure(amount)} ${amount === 1 ? singular : work_unit}`;
}

/**
 * Writing the same words again would cost a layout, and have a live region read again.
 * @type {(element: HTMLElement, words: string) => void}
 */
export function write(element, words) {
  if (element.textContent !== words) element.textContent = words;
}
