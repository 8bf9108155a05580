import { make } from "./dom.js";

/**
 * Copy text, and say whether that worked. `navigator.clipboard` is missing on plain HTTP.
 * @param {string} text
 */
export function copy(text) {
  const focused = document.activeElement;
  const field = make("textarea", { value: text, readOnly: true, className: "unseen" });
  // Nothing outside an open dialog can be selected.
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
