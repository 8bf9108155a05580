/**
 * Where a board can come from: blank, generated, pasted text, a file or a link.
 * @import { Board } from "../../net/boards.js"
 * @import { Draft } from "./draft.js"
 */
import { find, puzzleInfo } from "../../lib/dom.js";
import { explain } from "../../lib/words.js";
import { makeBoard } from "../../net/boards.js";
import { loadPuzzle } from "../../puzzles/index.js";
import { editable } from "./draft.js";
import { bindImporter } from "./importer.js";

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
  const fresh = find("#new", HTMLDialogElement);

  /**
   * On an error the dialog stays as it is.
   * @type {(coming: Promise<Board>) => void}
   */
  function take(coming) {
    const trouble = find(".trouble", HTMLElement, fresh);
    trouble.textContent = "";
    coming.then((board) => adopt(editable(board))).then(
      () => fresh.close(),
      (error) => {
        trouble.textContent = explain(error);
        trouble.scrollIntoView({ block: "nearest" });
      },
    );
  }

  for (const button of fresh.querySelectorAll("button[data-level]")) {
    const level = button.getAttribute("data-level");
    button.addEventListener("click", () => {
      const { puzzle } = draft.board;
      take(level ? makeBoard({ puzzle, level }) : blank(puzzle));
    });
  }
  find("[data-opens=new]", HTMLElement).onclick = () => {
    find("h2", HTMLElement, fresh).textContent = `New board: ${
      puzzleInfo(draft.board.puzzle).title
    }`;
  };
  bindImporter(() => draft.board.puzzle, (board) => adopt(editable(board)));
}
