/**
 * Nearest neighbour. Each point that is left shows how far it is from the last.
 * @import { MakeFamily } from "../family.js"
 */
import { legs, walk } from "../../../board/geometry.js";
import { make } from "../../../lib/dom.js";
import { cellButton, chips } from "../parts.js";
import { capitalise } from "../../../lib/words.js";
import { lengthsOn } from "./lengths.js";
import { siteLabel, siteName } from "./words.js";

/** @type {MakeFamily} */
export function nearestNeighbour(board, layout) {
  const { points, written, characters } = lengthsOn(layout);
  return {
    rule: "Start at any point. Then always go to the nearest point that you have not visited.",
    place: ({ stop }) => ({ sites: [stop], cell: `${stop}` }),

    view(steps, _draft, moves) {
      const route = steps.map(({ stop }) => stop).filter((stop) => stop in points);
      const [here, isWhole] = [route.at(-1), route.length >= points.length];
      /** @param {number} stop */
      function site(stop) {
        const name = capitalise(siteName(board, stop));
        if (route.includes(stop)) {
          return {
            words: `${name}, stop ${route.indexOf(stop) + 1} of the route`,
            look: stop === here && !isWhole ? "chosen" : "",
            press: () => moves.refuse(`${name} is visited already.`),
          };
        }
        const note = here === undefined ? "" : written([here, stop]);
        const words = note ? `${name}, ${note} away` : name;
        return { words, note, press: () => moves.take({ stop }) };
      }
      const listed = points.map((stop) => {
        const [view, isVisited] = [site(stop), route.includes(stop)];
        const parts = [make("b", {}, siteLabel(board, stop)), make("span", {}, view.note ?? "")];
        return cellButton(`${stop}`, { ...view, look: isVisited ? "is-done" : "" }, ...parts);
      });
      return {
        prompt: here === undefined
          ? "Tap any point to start."
          : `Tap the next point. Each shows its distance from ${siteName(board, here)}.`,
        site,
        filled: route,
        table: chips(board, "The points", listed, characters),
        lines: legs(walk(route, layout)).map((ends) => ({ ends, look: "taken" })),
        isWhole,
      };
    },
  };
}
