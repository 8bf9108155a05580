/** @import { Board } from "../net/boards.js" */
import { puzzleInfo } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/**
 * What to do on this board, in a line or two.
 * @param {Board} board
 */
export function instructionFor(board) {
  const { instruction, charges } = puzzleInfo(board.puzzle);
  if (board.places) return `${instruction} Go as the crow flies.`;
  if (!charges || !board.charges) return instruction;
  const supply = counted(board.charges, "charges");
  return `${instruction} You have ${supply}: tap a ${charges.opens} to open it.`;
}
