/**
 * Prim and Kruskal. A leg is taken from the sorted list, or by tapping its two ends.
 * @import { MakeFamily } from "../family.js"
 */
import { make } from "../../../lib/dom.js";
import { capitalise } from "../../../lib/words.js";
import { cellButton, chips } from "../parts.js";
import { lengthsOn } from "./lengths.js";
import { legName, pairKey, siteName } from "./words.js";

// All the legs of 16 points. A longer one is listed once one of its ends is chosen.
const MOST_LISTED = 120;

/** @type {MakeFamily} */
export function spanningTree(board, layout, algorithm) {
  const { points, legs, written, characters } = lengthsOn(layout);
  const isPrim = algorithm === "prim";
  return {
    rule: isPrim
      ? `Grow one tree from ${siteName(board, 0)}. Each time, take the shortest leg that joins a ` +
        "new point to it, until all are joined."
      : "Take the legs from the shortest up, but skip any that would close a cycle, " +
        "until all the points are joined.",
    place: ({ leg }) => ({ legs: [leg], cell: pairKey(leg) }),

    view(steps, { site: from, leftOut = -1 }, moves) {
      /** @type {number[][]} */
      const tree = steps.map(({ leg }) => leg).filter((leg) =>
        leg?.[0] in points && leg[1] in points
      );
      const taken = new Set(tree.map(pairKey));
      const filled = [...new Set([...isPrim ? [0] : [], ...tree.flat()])];
      /** @param {number[]} leg */
      const take = (leg) =>
        taken.has(pairKey(leg)) ? moves.refuse("That leg is taken already.") : moves.take({ leg });

      const offered = legs.filter((leg) =>
        !leg.includes(leftOut) && (from === undefined || leg.includes(from))
      );
      const listed = offered.slice(0, MOST_LISTED).map((leg) => {
        const [name, isTaken] = [legName(board, leg), taken.has(pairKey(leg))];
        const words = `Leg ${name}, ${written(leg)}${isTaken ? ", taken" : ""}`;
        const view = { words, look: isTaken ? "is-done" : "", press: () => take(leg) };
        return cellButton(pairKey(leg), view, make("b", {}, name), make("span", {}, written(leg)));
      });
      return {
        prompt: from === undefined
          ? "Tap the next leg in the list, or its two ends on the board."
          : `Tap the other end of the leg, or ${siteName(board, from)} again to let go.`,
        site(site) {
          const note = from === undefined || site === from ? "" : written([from, site]);
          return {
            words: [
              capitalise(siteName(board, site)),
              filled.includes(site) && "joined",
              note && `${note} away`,
            ]
              .filter(Boolean).join(", "),
            note,
            look: site === from ? "chosen" : "",
            press() {
              if (from === undefined) moves.draft({ site });
              else if (site === from) moves.draft({});
              else take([from, site]);
            },
          };
        },
        filled,
        lines: tree.map((ends) => ({ ends, look: "taken" })),
        table: chips(board, "The legs, shortest first", listed, characters),
        isWhole: tree.length >= points.length - 1,
      };
    },
  };
}
