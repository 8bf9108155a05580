/**
 * The table of every algorithm's length and work, beside the player's own.
 * @import { Algorithm } from "../../lib/dom.js"
 * @import { Board, Stop } from "../../net/boards.js"
 * @import { Outcome } from "./recording.js"
 *
 * @typedef {{length?: string, work?: string, remark: string}} Findings
 * @typedef {{name: Node | string, find: (signal: AbortSignal) => Promise<Findings>}} Contender
 */
import { make, puzzleInfo } from "../../lib/dom.js";
import { iconButton } from "../../lib/icon-button.js";
import { explain } from "../../lib/words.js";
import { ask } from "../../net/boards.js";
import { lengthOn } from "../lengths.js";
import { workDone } from "./recording.js";

const TITLE = "Length and work";
const NOTHING = "–";

export class Comparison {
  element = make("dialog", { className: "comparison", ariaLabel: TITLE });
  #asking = new AbortController();
  /** The rows that have no answer yet. */
  #waiting;

  /**
   * @param {Board} board
   * @param {Stop[] | undefined} route The player's. Without one, there is no row for the player.
   * @param {(algorithm: string) => void} watch
   */
  constructor(board, route, watch) {
    const dialog = this.element;
    /** @type {Contender[]} */
    const contenders = puzzleInfo(board.puzzle).algorithms.map((algorithm) => ({
      name: make("button", {
        className: "link",
        onclick() {
          dialog.close();
          watch(algorithm.name);
        },
      }, algorithm.title),
      find: (signal) => run(board, algorithm, signal),
    }));
    if (route) contenders.unshift({ name: "You", find: (signal) => judge(board, route, signal) });
    const rows = contenders.map(rowFor);
    this.#waiting = new Set(rows);

    const headings = ["Who", "Length", "Work"].map((text) => make("th", { scope: "col" }, text));
    const head = make("thead", {}, make("tr", {}, ...headings));
    const close = iconButton("Close", () => dialog.close());
    dialog.append(make(
      "div",
      { className: "stack" },
      make("div", { className: "row spread" }, make("h2", {}, TITLE), close),
      make("table", {}, head, ...rows.map((row) => row.element)),
    ));
    dialog.onclose = () => dialog.open || this.stop();
  }

  /** The algorithms run one at a time, so that a whole class can open the table together. */
  async open() {
    this.stop();
    const { signal } = this.#asking = new AbortController();
    this.element.showModal();
    for (const row of this.#waiting) {
      try {
        row.fill(await row.find(signal));
        this.#waiting.delete(row);
      } catch (error) {
        if (signal.aborted) return;
        row.fill({ remark: explain(error) });
      }
    }
  }

  stop() {
    this.#asking.abort();
  }
}

/** @param {Contender} contender */
function rowFor({ name, find }) {
  const cells = [make("td"), make("td"), make("td", { colSpan: 3, className: "muted" })];
  /** @param {Findings} findings */
  const fill = ({ length = NOTHING, work = NOTHING, remark }) =>
    [length, work, remark].forEach((text, i) => cells[i].textContent = text);
  fill({ remark: "Working it out…" });
  const figures = make("tr", {}, make("th", { scope: "row" }, name), cells[0], cells[1]);
  return { element: make("tbody", {}, figures, make("tr", {}, cells[2])), find, fill };
}

/** @type {(board: Board, algorithm: Algorithm, signal: AbortSignal) => Promise<Findings>} */
async function run(board, algorithm, signal) {
  const command = { type: "replay", algorithm: algorithm.name, steps: false };
  /** @type {Outcome} */
  const outcome = await ask(board.id, command, { signal });
  const found = lengthOn(outcome.length, board);
  const stopped = outcome.route.length ? `${found} (stopped)` : "Stopped";
  const work = workDone(outcome.work, algorithm);
  return { length: outcome.finished ? found : stopped, work, remark: outcome.message };
}

/** @type {(board: Board, route: Stop[], signal: AbortSignal) => Promise<Findings>} */
async function judge(board, route, signal) {
  if (!route.length) return { remark: "You have not drawn a route on this board." };
  const { verdict, length, message } = await ask(board.id, { type: "check", route }, { signal });
  return {
    length: verdict === "invalid" ? "Invalid" : lengthOn(length, board),
    remark: message,
  };
}
