/**
 * The shortest round trip through all the points.
 * @import { Board } from "../net/boards.js"
 */
import { allPointsLayout } from "./shared/all-points.js";

export { editing } from "./shared/all-points.js";

export const sample = {
  board: {
    width: 200,
    height: 200,
    points: [[36, 150], [40, 48], [100, 84], [160, 36], [168, 112], [122, 166]],
  },
  route: [0, 1, 2, 3, 4, 5],
};

/** @param {Board} board */
export const layout = (board) => allPointsLayout(board, true);
