/** Opens the dialog that a `data-opens` button names. Its backdrop and its form close it. */
import { find } from "../../lib/dom.js";

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLDialogElement) return target.close();
  const opener = target instanceof Element && target.closest("[data-opens]");
  if (opener) find(`#${opener.getAttribute("data-opens")}`, HTMLDialogElement).showModal();
});
