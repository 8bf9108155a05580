/**
 * A board to look at.
 * @import { Board } from "../../net/boards.js"
 */
import { Surface } from "../../board/surface.js";
import { adviseZoom, explore, zoomButtons } from "../../board/input/zoom.js";
import { find, pageData } from "../../lib/dom.js";
import { loadPuzzle } from "../../puzzles/index.js";

/** @type {Map<string, import("../../puzzles/index.js").PuzzleModule>} */
const puzzles = new Map();

/**
 * A page awaits this before it shows a board. All are loaded at the start: a browser never retries
 * an import that failed while it was offline.
 */
export const puzzlesLoaded = Promise.all(
  pageData.puzzles.map(async ({ name }) => puzzles.set(name, await loadPuzzle(name))),
);

/** @param {Board} board */
export function layoutOf(board) {
  const puzzle = puzzles.get(board.puzzle);
  if (!puzzle) throw new Error(`There is no puzzle called ${board.puzzle}.`);
  return Object.assign(puzzle.layout(board), { fetchLabels: board.fetchLabels });
}

export class Picture {
  #canvas;
  #identity = "";
  /** @type {Surface | null} */ #surface = null;

  /** @param {HTMLElement} root It holds a canvas. */
  constructor(root) {
    this.#canvas = find("canvas", HTMLCanvasElement, root);
  }

  /**
   * @param {Board} board
   * @param {string} description For those who cannot see it.
   * @param {boolean} numbers Whether any words beside it call its points by number.
   */
  show(board, description, numbers = false) {
    this.#canvas.setAttribute("aria-label", description);
    // A personal board has no id.
    const identity = board.id ?? JSON.stringify(board);
    if (!this.#surface || identity !== this.#identity) {
      this.#surface?.close();
      this.#identity = identity;
      this.#surface = new Surface(this.#canvas, layoutOf(board), { numbers });
      offerZoom(this.#surface);
    }
    this.#surface.showNumbers(numbers);
    return this.#surface;
  }
}

/** Buttons under a board that needs them. @param {Surface} surface */
function offerZoom(surface) {
  const frame = /** @type {HTMLElement} */ (surface.canvas.parentElement);
  const buttons = zoomButtons(surface);
  frame.append(buttons);
  surface.signal.addEventListener("abort", () => buttons.remove());
  explore(surface);
  adviseZoom(surface, buttons);
  frame.classList.toggle("with-zoom", !buttons.hidden);
  surface.onView(() => buttons.hidden || frame.classList.add("with-zoom"));
}
