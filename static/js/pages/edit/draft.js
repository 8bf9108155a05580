/** @import { Board } from "../../net/boards.js" */
import { pageData } from "../../lib/dom.js";
import { follow, load, save, shelf } from "../../lib/storage.js";

const MOST_VERSIONS = 200;
const DRAFTS = "editor.drafts";
const changedLinks = shelf(DRAFTS, 16);

/**
 * A puzzle's own draft stays off the shelf, so that no number of changed links pushes it out.
 * @type {(key: string, board: Board) => void}
 */
function keep(key, board) {
  if (pageData.puzzles.some(({ name }) => name === key)) save(`${DRAFTS}.${key}`, board);
  else changedLinks.set(key, board);
}

/** @type {(key: string) => Board | null} */
export const keptBoard = (key) => load(`${DRAFTS}.${key}`, null);

/** @type {(a: Board, b: Board) => boolean} */
export const isSame = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * A board that is about to change has no id, and belongs to no level.
 * @type {(board: Board) => Board}
 */
export const editable = (board) => ({ ...board, id: "", level: null });

/**
 * The board being made, and its earlier versions. A stroke shows many boards and commits only its
 * last. The browser keeps what is committed. It fires "change", and then "adopt" if the change was
 * made in another tab.
 */
export class Draft extends EventTarget {
  /** @type {Board[]} */ #versions = [];
  #at = 0;
  #key = "";
  #following = new AbortController();
  /** @type {Board | null} */ #shown = null;

  /**
   * Turn to another draft. What the browser has kept of it is one step on from `first`.
   * @param {string} key
   * @param {Board} first
   */
  open(key, first) {
    const latest = keptBoard(key) ?? first;
    this.#key = key;
    this.#versions = isSame(first, latest) ? [first] : [first, latest];
    this.#at = this.#versions.length - 1;
    this.#following.abort();
    this.#following = new AbortController();
    follow(`${DRAFTS}.${key}`, () => this.#adopt(), this.#following.signal);
    this.show(null);
  }

  get board() {
    return this.#shown ?? this.committed;
  }

  get committed() {
    return this.#versions[this.#at];
  }

  get isMidStroke() {
    return this.#shown !== null;
  }

  /** @param {Board | null} board Null abandons the stroke. */
  show(board) {
    this.#shown = board;
    this.dispatchEvent(new Event("change"));
  }

  commit(board = this.board) {
    if (isSame(board, this.committed)) return this.show(null);
    this.#goTo(this.#append(board));
  }

  /** @param {1 | -1} step */
  canTravel(step) {
    return this.#at + step in this.#versions;
  }

  /** @param {1 | -1} step Back is undo, and forward is redo. */
  travel(step) {
    if (this.canTravel(step)) this.#goTo(this.#at + step);
  }

  /** Tabs share one draft, so that neither can overwrite work that it never showed. */
  #adopt() {
    const board = keptBoard(this.#key);
    if (!board || isSame(board, this.committed)) return;
    this.#at = this.#append(board);
    this.show(null);
    this.dispatchEvent(new Event("adopt"));
  }

  /**
   * Make this the version after the present one, and return its number.
   * @param {Board} board
   */
  #append(board) {
    this.#versions = [...this.#versions.slice(0, this.#at + 1), board].slice(-MOST_VERSIONS);
    return this.#versions.length - 1;
  }

  /** @param {number} version */
  #goTo(version) {
    this.#at = version;
    keep(this.#key, this.committed);
    this.show(null);
  }
}
