/**
 * Nearest neighbour. Each point that is left shows how far it is from the last.
 * @import { MakeFamily } from "../families.js"
 */
import { legs, walk } from "../../../board/geometry.js";
import { capitalise } from "../../../lib/words.js";
import { lengthsOn } from "./lengths.js";
import { siteName } from "./words.js";

/** @type {MakeFamily} */
export function nearestNeighbour(board, layout) {
  const { points, written } = lengthsOn(layout);
  return {
    rule: "Start at any point. Then always go to the nearest point that you have not visited.",
    place: ({ stop }) => ({ sites: [stop] }),

    view(steps, _draft, moves) {
      const route = steps.map(({ stop }) => stop).filter((stop) => stop in points);
      const [here, isWhole] = [route.at(-1), route.length >= points.length];
      return {
        prompt: here === undefined
          ? "Tap any point to start."
          : `Tap the next point. Each shows its distance from ${siteName(board, here)}.`,
        site(stop) {
          const name = capitalise(siteName(board, stop));
          if (route.includes(stop)) {
            return {
              words: `${name}, stop ${route.indexOf(stop) + 1} of the route`,
              look: stop === here && !isWhole ? "chosen" : "",
              press: () => moves.refuse(`${name} is visited already.`),
            };
          }
          const note = here === undefined ? "" : written([here, stop]);
          return {
            words: note ? `${name}, ${note} away` : name,
            note,
            press: () => moves.take({ stop }),
          };
        },
        filled: route,
        lines: legs(walk(route, layout)).map((ends) => ({ ends, look: "taken" })),
        isWhole,
      };
    },
  };
}
