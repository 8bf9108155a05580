/** The line that says what was just done, and offers to take it back. */
import { make } from "../../../lib/dom.js";
import { perform } from "../../../components/classroom/page.js";

/**
 * @param {HTMLElement} place A status region that can take the focus.
 * @param {string} words
 * @param {() => Promise<unknown>} [undo]
 */
export function tellDone(place, words, undo) {
  place.replaceChildren(words);
  if (!undo) return;
  const button = make("button", { type: "button" }, "Undo");
  button.onclick = () =>
    perform(button, async () => {
      await undo();
      place.replaceChildren("Undone.");
      place.focus();
    });
  place.append(" ", button);
}
