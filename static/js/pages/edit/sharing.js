/**
 * Where a board ends up: in play, as a link, or in the lesson that `?lesson=` leads back to.
 * @import { Draft } from "./draft.js"
 */
import { copy } from "../../lib/clipboard.js";
import { find, make } from "../../lib/dom.js";
import { address } from "../../net/http.js";
import { withId } from "./assessments.js";

/**
 * @param {Draft} draft
 * @param {(error: unknown) => void} onError
 */
export function bindSharing(draft, onError) {
  const dialog = find("#share", HTMLDialogElement);
  const link = find("input", HTMLInputElement, dialog);
  const output = find("output", HTMLElement, dialog);

  /** @param {{id: string, puzzle: string}} board */
  function open({ id, puzzle }) {
    link.value = address(`play/${id}`);
    output.textContent = "";
    for (const anchor of dialog.querySelectorAll("a")) {
      const { path = "", suffix } = anchor.dataset;
      anchor.href = address(path.replace("ID", id));
      if (suffix) anchor.download = `${puzzle}.${suffix}`;
    }
    dialog.showModal();
  }

  find("#to-share", HTMLElement).onclick = () => withId(draft.board).then(open, onError);
  const lesson = new URLSearchParams(location.search).get("lesson");
  const main = find("#to-play", HTMLElement);
  if (lesson) main.textContent = "To the lesson";
  main.onclick = () =>
    withId(draft.board).then(({ id }) => {
      location.assign(address(lesson ? `lesson?${lesson}&board=${id}` : `play/${id}`));
    }, onError);
  bindExports(draft, onError);
  link.onfocus = () => link.select();
  find("#copy-link", HTMLElement).onclick = () => {
    output.textContent = copy(link.value) ? "The link is copied." : "Copy the link from its box.";
  };
}

/**
 * Real places can be downloaded in the order of their shortest route.
 * @type {(draft: Draft, onError: (error: unknown) => void) => void}
 */
function bindExports(draft, onError) {
  const row = find("#exports", HTMLElement);
  const offer = () => row.hidden = !draft.board.places;
  draft.addEventListener("change", offer);
  offer();
  for (const button of row.querySelectorAll("button")) {
    const download = `route.${button.value}`;
    button.onclick = () =>
      withId(draft.board).then(({ id }) => {
        make("a", { href: address(`boards/${id}/${download}`), download }).click();
      }, onError);
  }
}
