/**
 * Keeps asking the server about the latest board, one question at a time.
 * @import { Board, Stop } from "../../net/boards.js"
 *
 * @typedef {{has_route: boolean, proven: boolean, length: number, route: Stop[],
 *   rivals: {algorithm: string, route: Stop[], ratio: number}[]}} Assessment
 * @typedef {{board: Board, isLatest: boolean, assessment?: Assessment, error?: unknown}} Finding
 */
import { ask, makeBoard } from "../../net/boards.js";
import { ServerError } from "../../net/http.js";

const PAUSE_MS = 60;
// A question this old is given up as soon as there is a newer board.
const PATIENCE_MS = 1500;
const QUICK_MS = 400;
const RETRY_MS = 3000;

/** Whether the server refused the board itself. @param {unknown} error */
export const isRefusal = (error) =>
  error instanceof ServerError && error.status >= 400 && error.status < 429;

/** @param {Board} board */
export const withId = (board) => makeBoard({ puzzle: board.puzzle, board });

/**
 * @param {(finding: Finding) => void} onFinding
 * @param {(board: Board) => void} onId It gets a board with its id, before any solving.
 * @returns {(board: Board) => void} Call it with every new board.
 */
export function keepAssessing(onFinding, onId) {
  /** @type {Board} */
  let latest;
  let [isBusy, wasQuick, retry] = [false, false, 0];

  /** @type {(board: Board, signal: AbortSignal) => Promise<Assessment>} */
  async function assess(board, signal) {
    const { id } = await withId(board);
    onId({ ...board, id });
    // The server drops a proof that nobody follows, but sees an assessment through to its end.
    if (!wasQuick) await ask(id, { type: "prove" }, { signal });
    return ask(id, { type: "assess" }, { signal });
  }

  async function run() {
    const [board, began, giveUp] = [latest, performance.now(), new AbortController()];
    const watch = setInterval(() => {
      if (latest !== board && performance.now() - began > PATIENCE_MS) giveUp.abort();
    }, PAUSE_MS);
    const outcome = await assess(board, giveUp.signal)
      .then((assessment) => ({ assessment }), (error) => ({ error }));
    clearInterval(watch);
    wasQuick = performance.now() - began < QUICK_MS;
    isBusy = false;
    if (latest !== board) schedule();
    else if ("error" in outcome && !isRefusal(outcome.error)) {
      retry = setTimeout(schedule, RETRY_MS);
    }
    onFinding({ board, isLatest: latest === board, ...outcome });
  }

  function schedule() {
    clearTimeout(retry);
    if (!isBusy) setTimeout(run, PAUSE_MS);
    isBusy = true;
  }

  return (board) => {
    if (board === latest) return;
    latest = board;
    schedule();
  };
}
