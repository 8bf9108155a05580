/**
 * Runs on every page. It guards against doubled presses, and opens the dialog that a `data-opens`
 * button names. A dialog's backdrop and its form close it.
 */
import { find } from "../lib/dom.js";
import { guardPresses } from "../lib/presses.js";

guardPresses();

/** @type {EventTarget | null} */
let pressed = null;

document.addEventListener("pointerdown", ({ target }) => pressed = target);
document.addEventListener("click", ({ target }) => {
  // Selecting text and letting go outside the dialog counts as a click on it too.
  if (target instanceof HTMLDialogElement && target === pressed) return target.close();
  const opener = target instanceof Element && target.closest("[data-opens]");
  if (opener) find(`#${opener.getAttribute("data-opens")}`, HTMLDialogElement).showModal();
});
