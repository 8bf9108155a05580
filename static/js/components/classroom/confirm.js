/** The question before a step that changes grades or cannot be taken back. */
import { find } from "../../lib/dom.js";
import { byId, write } from "./page.js";

/**
 * The focus starts on "Cancel", so a stray Enter changes nothing.
 * @param {{heading: string, text: string, yes: string}} question
 * @returns {Promise<boolean>}
 */
export function askToConfirm({ heading, text, yes }) {
  const dialog = find("#confirm", HTMLDialogElement);
  write("confirm-heading", heading);
  write("confirm-text", text);
  write("confirm-yes", yes);
  dialog.returnValue = "";
  dialog.showModal();
  byId("confirm-no").focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
