/**
 * The shortest line through all the points.
 * @import { Board } from "../net/boards.js"
 */
import { allPointsLayout } from "./shared/all-points.js";

export { editing } from "./shared/all-points.js";

export const sample = {
  board: {
    width: 200,
    height: 200,
    points: [[30, 160], [42, 92], [34, 36], [104, 52], [166, 34], [160, 108], [104, 128], [
      150,
      170,
    ]],
  },
  route: [0, 1, 2, 3, 4, 5],
};

/** @param {Board} board */
export const layout = (board) => allPointsLayout(board, false);
