/** Opens the dialog that a `data-opens` button names. Its backdrop and its form close it. */
import { find } from "../../lib/dom.js";

/** @type {EventTarget | null} */
let pressed = null;

document.addEventListener("pointerdown", ({ target }) => pressed = target);
document.addEventListener("click", ({ target }) => {
  // Selecting text and letting go outside the dialog counts as a click on it too.
  if (target instanceof HTMLDialogElement && target === pressed) return target.close();
  const opener = target instanceof Element && target.closest("[data-opens]");
  if (opener) find(`#${opener.getAttribute("data-opens")}`, HTMLDialogElement).showModal();
});
