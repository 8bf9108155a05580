/**
 * Asking for another board like this one.
 * @import { Layout } from "../../board/layout.js"
 * @import { Board } from "../../net/boards.js"
 */
import { puzzleInfo } from "../../lib/dom.js";
import { load } from "../../lib/storage.js";

/**
 * A board with no level is followed by one of its size, where the generator makes that size.
 * @param {Board} board
 * @param {Layout} layout
 */
export function requestLike(board, layout) {
  const { puzzle, level } = board;
  if (level) return { puzzle, level };
  /** @type {Record<string, number>} */
  const size = {};
  for (const { name, least, most, default: usual } of puzzleInfo(puzzle).dimensions) {
    if (usual === null) continue;
    // A dimension is one of the board's sides, or else the number of its sites.
    size[name] = name === "width" || name === "height" ? board[name] : layout.count;
    if (size[name] < least || size[name] > most) return { puzzle, level: "medium" };
  }
  return { puzzle, level: load(`any-size.${puzzle}`, "medium"), size };
}
