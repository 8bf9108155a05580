/**
 * What charges add to a board of cells.
 * @import { Layout } from "../../board/layout.js"
 * @import { Icon } from "../../board/shapes.js"
 * @import { Board } from "../../net/boards.js"
 * @import { Setting } from "./editing.js"
 */
import { stamp } from "../../board/shapes.js";
import { counted } from "../../lib/words.js";
import { gridLayout } from "./grid.js";

const STAR = new Path2D(
  "M0-10 2.2-5.2 7-7 5.2-2.2 10 0 5.2 2.2 7 7 2.2 5.2 0 10-2.2 5.2-7 7-5.2 2.2-10 0-5.2-2.2-7-7" +
    "-2.2-5.2z",
);
/** @type {Icon} */
const BURST = [{ path: STAR, colour: "gold" }, { path: STAR, colour: "map", stroke: 1 }];

/**
 * @param {Layout} layout
 * @param {Board} board
 * @param {(site: number) => boolean} opens Whether a site is an obstacle that a charge opens.
 * @returns {Layout}
 */
export function withCharges(layout, board, opens) {
  if (!board.charges) return layout;
  /** @param {number[]} sites */
  const left = (sites) => board.charges - sites.filter(opens).length;

  /** @param {number[]} sites */
  function opening(sites) {
    const open = new Set(sites.filter(opens));
    /** @param {number} site */
    const closed = (site) => open.has(site) ? null : layout.obstacle(site);
    const { obstacle, join, sweep } = gridLayout(board, closed, () => "");
    return { obstacle, join, sweep };
  }

  return {
    ...layout,
    charges: { opens, left, opening },
    tally: (sites) => `${layout.tally(sites)}, ${leftInWords(left(sites))}`,
    paintSites(scene, sites, hasStart) {
      const radius = Math.max(6, scene.radius);
      for (const site of sites.filter(opens)) stamp(scene, BURST, scene.at(site), radius);
      layout.paintSites(scene, sites, hasStart);
    },
  };
}

/** @param {number} left */
const leftInWords = (left) =>
  `${counted(Math.abs(left), "charges")} ${left < 0 ? "too many" : "left"}`;

/** @type {Setting} */
export const CHARGES = {
  field: "charges",
  label: "Charges",
  range: [0, 3],
  set: (board, charges) => charges === (board.charges ?? 0) ? board : { ...board, charges },
};
