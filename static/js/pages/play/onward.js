/**
 * The ways on from a board: to the next of the journey, or to a fresh one like it.
 * @import { Board } from "../../net/boards.js"
 */
import { skip, standingOf } from "../../components/progress/standing.js";
import { make, pageData, puzzleInfo } from "../../lib/dom.js";
import { whileBusy } from "../../lib/presses.js";
import { load } from "../../lib/storage.js";
import { explain } from "../../lib/words.js";
import { makeBoard } from "../../net/boards.js";
import { address } from "../../net/http.js";

/**
 * Wire every control that has `data-onward` or `data-charges`.
 * @param {Board} board
 * @param {number} sites How many it has.
 * @param {(trouble: string) => void} say For a control that is in no dialog.
 */
export function bindOnward(board, sites, say) {
  /** @type {(button: Element, changes?: Record<string, unknown>) => void} */
  function playAnother(button, changes = {}) {
    const output = button.closest("dialog")?.querySelector("output");
    whileBusy(button, async () => {
      output?.replaceChildren();
      try {
        const wanted = { ...similarBoard(board, sites), charges: board.charges, ...changes };
        location.assign(address(`play/${(await makeBoard(wanted)).id}`));
      } catch (error) {
        if (output?.closest("[open]")) output.textContent = explain(error);
        else say(explain(error));
      }
    });
  }

  const standing = standingOf(board);
  const harder = pageData.levels[pageData.levels.indexOf(board.level ?? "") + 1];
  for (const control of document.querySelectorAll("[data-onward], [data-charges]")) {
    const { onward, charges } = /** @type {HTMLElement} */ (control).dataset;
    if (standing && onward === "next") asLink(control, standing.next, standing.nextLabel);
    else if (standing?.kind === "journey" && onward === "skip") {
      asLink(control, standing.next, control.textContent ?? "").onclick = () => skip(board);
    } else {
      const level = onward === "harder" && { level: harder };
      const changes = { ...level, ...charges && { charges: Number(charges) } };
      control.addEventListener("click", () => playAnother(control, changes));
    }
  }
}

/**
 * A way to a known page is a link, which also works from inside a course page's frame.
 * @type {(button: Element, href: string, words: string) => HTMLAnchorElement}
 */
function asLink(button, href, words) {
  const link = make("a", { href, className: `button ${button.className}` }, words);
  button.replaceWith(link);
  return link;
}

/**
 * A board with no level is followed by one of its size, where the generator makes that size.
 * @type {(board: Board, sites: number) => Record<string, unknown>}
 */
function similarBoard(board, sites) {
  const { puzzle, level } = board;
  if (board.map) return { puzzle, level: level ?? "medium", map: board.map };
  if (level) return { puzzle, level };
  /** @type {Record<string, number>} */
  const size = {};
  for (const { name, least, most, default: usual } of puzzleInfo(puzzle).dimensions) {
    if (usual === null) continue;
    // A dimension is one of the board's sides, or else the number of its sites.
    size[name] = name === "width" || name === "height" ? board[name] : sites;
    if (size[name] < least || size[name] > most) return { puzzle, level: "medium" };
  }
  return { puzzle, level: load(`any-size.${puzzle}`, "medium"), size };
}
