/** The question before a step that changes grades or cannot be taken back. */
import { find } from "../../lib/dom.js";
import { byId, write } from "../../components/classroom/page.js";

/**
 * The focus starts on "Cancel", so a stray Enter changes nothing.
 * @param {{heading: string, text: string, yes: string}} question
 * @returns {Promise<boolean>}
 */
export function ask({ heading, text, yes }) {
  const dialog = find("#ask", HTMLDialogElement);
  write("ask-heading", heading);
  write("ask-text", text);
  write("ask-yes", yes);
  dialog.returnValue = "";
  dialog.showModal();
  byId("ask-no").focus();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
