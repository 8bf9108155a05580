/**
 * The Import dialog. A file or a text is first shown as the server read it, and only then used.
 * @import { Board } from "../../net/boards.js"
 */
import { find } from "../../lib/dom.js";
import { explain } from "../../lib/words.js";
import { request, ServerError } from "../../net/http.js";
import { loadPuzzle } from "../../puzzles/index.js";
import { UnderstoodView } from "../../components/understood.js";

// Also a link that was cut short, so that the server can say so.
const LINK = /^\s*[<("']?(?:\S*[/=])?([a-z]+-A[\w-]+)(?:[/?#&]\S*|[.,;:!…)\]>"']+)?\s*$/;

/**
 * @param {() => string} currentPuzzle
 * @param {(board: Board) => Promise<void>} adopt
 */
export function bindImporter(currentPuzzle, adopt) {
  const dialog = find("#import", HTMLDialogElement);
  const text = find("textarea", HTMLTextAreaElement, dialog);
  const file = find("[type=file]", HTMLInputElement, dialog);
  const puzzle = find("select", HTMLSelectElement, dialog);
  const trouble = find(".trouble", HTMLElement, dialog);
  const [send, use] = ["#read-text", "#use-import"].map((id) => find(id, HTMLButtonElement));
  const view = new UnderstoodView(find(".understood", HTMLElement, dialog), () => read(false));
  /** @type {Blob | null} */
  let source = null;
  // Counts the readings, so that a late answer to an earlier one is dropped.
  let readings = 0;

  /** @param {Blob | null} next */
  function turnTo(next) {
    const isNew = next !== source;
    source = next;
    readings++;
    view.clear();
    trouble.textContent = "";
    use.hidden = true;
    send.classList.add("primary");
    if (source) read(isNew);
  }

  /** @param {boolean} isNew A new file may name its puzzle. After that, the user's choice stands. */
  async function read(isNew) {
    const reading = ++readings;
    use.disabled = true;
    try {
      const path = `api/puzzles/${puzzle.value}/import?${view.query}`;
      const { understood, ...board } = await request("POST", path, { body: source });
      if (reading !== readings) return;
      if (isNew && (understood.meant_for ?? puzzle.value) !== puzzle.value) {
        puzzle.value = understood.meant_for;
        return turnTo(source);
      }
      trouble.textContent = "";
      view.show(understood);
      use.hidden = use.disabled = false;
      use.onclick = () => finish(Promise.resolve(board));
      send.classList.remove("primary");
      use.scrollIntoView({ block: "nearest" });
    } catch (error) {
      if (reading !== readings) return;
      if (error instanceof ServerError && error.details.understood) {
        view.show(error.details.understood);
      }
      use.hidden = true;
      complain(error);
    }
  }

  /** @param {Promise<Board>} coming */
  const finish = (coming) => coming.then(adopt).then(() => dialog.close(), complain);

  /** @param {unknown} error */
  function complain(error) {
    trouble.textContent = explain(error);
    trouble.scrollIntoView({ block: "nearest" });
  }

  async function showExample() {
    const { editing } = await loadPuzzle(puzzle.value);
    find("#formats", HTMLElement).textContent = editing.formats;
    text.placeholder = editing.example;
  }

  find("[data-opens=import]", HTMLElement).onclick = () => {
    puzzle.value = currentPuzzle();
    turnTo(null);
    showExample();
  };
  puzzle.onchange = () => {
    turnTo(source);
    showExample();
  };
  text.oninput = () => turnTo(null);
  find("form.stack", HTMLFormElement, dialog).onsubmit = (event) => {
    event.preventDefault();
    const id = text.value.match(LINK)?.[1];
    turnTo(id ? null : new Blob([text.value]));
    if (id) finish(request("GET", `api/boards/${id}`));
  };
  file.onchange = () => {
    if (file.files?.[0]) turnTo(file.files[0]);
    // The same file, once mended, must be able to be chosen again.
    file.value = "";
  };
}
