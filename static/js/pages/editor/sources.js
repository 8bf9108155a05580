/**
 * Where a board can come from: blank, generated, pasted text, a file or a link.
 * @import { Board } from "../../board/terrain.js"
 * @import { Draft } from "./draft.js"
 */
import { find, puzzleInfo } from "../../lib/dom.js";
import { explain } from "../../lib/words.js";
import { makeBoard } from "../../net/boards.js";
import { request } from "../../net/http.js";
import { loadPuzzle } from "../../puzzles/index.js";
import { editable } from "./draft.js";

const LINK = /^\s*(?:\S*[/=])?([a-z]+-[\w-]+-\w{8})(?:[/?#&]\S*)?\s*$/;

/** @param {string} puzzle */
async function blank(puzzle) {
  return /** @type {Board} */ ({ puzzle, ...(await loadPuzzle(puzzle)).editing.blank });
}

/**
 * A newcomer's first board: always the same small one.
 * @param {string} puzzle
 */
export const starter = (puzzle) =>
  makeBoard({ puzzle, level: "easy", seed: "editor" }).catch(() => blank(puzzle)).then(editable);

/**
 * @param {Draft} draft
 * @param {(board: Board) => Promise<void>} adopt
 */
export function bindSources(draft, adopt) {
  const [fresh, imports] = ["#new", "#import"].map((id) => find(id, HTMLDialogElement));
  const text = find("textarea", HTMLTextAreaElement, imports);
  const file = find("[type=file]", HTMLInputElement, imports);
  const puzzle = find("select", HTMLSelectElement, imports);

  /**
   * On an error the dialog stays as it is.
   * @type {(dialog: HTMLDialogElement, coming: Promise<Board>) => void}
   */
  function take(dialog, coming) {
    const trouble = find(".trouble", HTMLElement, dialog);
    trouble.textContent = "";
    coming.then((board) => adopt(editable(board))).then(
      () => dialog.close(),
      (error) => {
        trouble.textContent = explain(error);
        trouble.scrollIntoView({ block: "nearest" });
      },
    );
  }

  async function showExample() {
    const { editing } = await loadPuzzle(puzzle.value);
    find("#formats", HTMLElement).textContent = editing.formats;
    text.placeholder = editing.example;
  }

  for (const button of fresh.querySelectorAll("button[data-level]")) {
    const level = button.getAttribute("data-level");
    button.addEventListener("click", () => {
      const { puzzle } = draft.board;
      take(fresh, level ? makeBoard({ puzzle, level }) : blank(puzzle));
    });
  }
  find("[data-opens=new]", HTMLElement).onclick = () => {
    find("h2", HTMLElement, fresh).textContent = `New board: ${
      puzzleInfo(draft.board.puzzle).title
    }`;
  };
  find("[data-opens=import]", HTMLElement).onclick = () => {
    puzzle.value = draft.board.puzzle;
    find(".trouble", HTMLElement, imports).textContent = "";
    showExample();
  };
  puzzle.onchange = showExample;
  find("form.stack", HTMLFormElement, imports).onsubmit = (event) => {
    event.preventDefault();
    const id = text.value.match(LINK)?.[1];
    const wanted = { puzzle: puzzle.value, text: text.value };
    take(imports, id ? request("GET", `api/boards/${id}`) : makeBoard(wanted));
  };
  file.onchange = () => {
    const body = file.files?.[0];
    if (body) take(imports, request("POST", `api/puzzles/${puzzle.value}/import`, { body }));
    // The same file, once mended, must be able to be chosen again.
    file.value = "";
  };
}
