import { puzzleInfo } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";

/** @type {(length: number, puzzle: string) => string} */
export const lengthOn = (length, puzzle) =>
  length < 0 ? "No route" : counted(length, puzzleInfo(puzzle).unit);
