/**
 * 2-opt. The student may try any stretch, and sees the legs that it would swap before deciding.
 * @import { MakeFamily, Line } from "../family.js"
 */
import { legs, walk } from "../../../board/geometry.js";
import { make } from "../../../lib/dom.js";
import { capitalise, figure } from "../../../lib/words.js";
import { cellButton, group } from "../parts.js";
import { lengthsOn } from "./lengths.js";
import { legName, pairKey, siteLabel, siteName } from "./words.js";

/** @type {MakeFamily} */
export function twoOpt(board, layout) {
  const { points, written } = lengthsOn(layout);

  /** @type {(route: number[], stretch: number[]) => number[]} */
  function reversed(route, stretch) {
    let [first, last] = stretch.map((end) => route.indexOf(end)).sort((a, b) => a - b);
    if (first < 0) return route;
    // A tour's first point stays put: reversing a stretch is the same as reversing the rest.
    if (layout.isClosed && first === 0) [first, last] = [last + 1, route.length - 1];
    return route.map((point, at) => at < first || at > last ? point : route[first + last - at]);
  }

  /** @param {number[]} route */
  const legsOf = (route) => legs(walk(route, layout));
  /** @type {(route: number[], other: number[]) => number[][]} */
  function lacking(route, other) {
    const kept = new Set(legsOf(other).map(pairKey));
    return legsOf(route).filter((leg) => !kept.has(pairKey(leg)));
  }
  /** @param {number[][]} some */
  const sum = (some) => some.map((leg) => `${written(leg)} (${legName(board, leg)})`).join(" + ");
  /** @type {(some: number[][], look: Line["look"]) => Line[]} */
  const drawn = (some, look) => some.map((ends) => ({ ends, look }));

  return {
    rule: `Reverse any stretch that shortens the ${board.puzzle}, until none is left. ` +
      "Two legs that cross are a good place to look.",
    place: ({ stretch }) => ({ sites: stretch }),

    view(steps, { site: first, other: last }, moves) {
      /** @type {number[]} */
      const route = steps.map(({ stretch }) => stretch).reduce(reversed, points);
      const stretch = first === undefined || last === undefined ? null : [first, last];
      const tried = stretch ? reversed(route, stretch) : route;
      const [dropped, added] = [lacking(route, tried), lacking(tried, route)];
      /** @param {number} site */
      const site = (site) => ({
        words: `${capitalise(siteName(board, site))}, stop ${route.indexOf(site) + 1}`,
        look: site === first || site === last ? "chosen" : "",
        press() {
          if (first === undefined || stretch) return moves.draft({ site });
          if (site === first) return moves.draft({});
          if (lacking(route, reversed(route, [first, site])).length) {
            return moves.draft({ site: first, other: site });
          }
          moves.refuse("Reversing all of that would change no leg. Choose a shorter stretch.");
        },
      });
      const [from, to] = (stretch ?? []).map((end) => route.indexOf(end)).sort((a, b) => a - b);
      const order = route.map((point, at) => {
        const view = from <= at && at <= to ? { ...site(point), look: "chosen" } : site(point);
        return cellButton(`${point}`, view, siteLabel(board, point));
      });
      const key = make(
        "p",
        { className: "muted" },
        `The ${board.puzzle} in order, ${figure(layout.length(route))} long. ` +
          "A stretch is a part of this list.",
      );
      return {
        prompt: first === undefined
          ? "Tap the two ends of a stretch, to see what reversing it would do."
          : "Tap the other end of the stretch.",
        site,
        lines: [
          ...drawn(
            legsOf(route).filter((leg) => !dropped.some((it) => `${it}` === `${leg}`)),
            "taken",
          ),
          ...drawn(dropped, "old"),
          ...drawn(added, "new"),
        ],
        entry: stretch
          ? {
            title: `Dotted, out: ${sum(dropped)}\nBlue, in: ${sum(added)}`,
            fields: [],
            verb: "Reverse",
            submit: () => moves.take({ stretch }),
          }
          : undefined,
        table: group("order", "The route, in order", ...order, key),
      };
    },
  };
}
