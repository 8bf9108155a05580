/**
 * The bounds. Each is another family's legs, and then their sum.
 * @import { Draft, MakeFamily, Moves, Step, View } from "../family.js"
 */
import { capitalise } from "../../../lib/words.js";
import { lengthsOn } from "./lengths.js";
import { nearestNeighbour } from "./nearest-neighbour.js";
import { spanningTree } from "./spanning-tree.js";
import { siteName } from "./words.js";

/** @type {MakeFamily} */
export function bounds(board, layout, algorithm) {
  const { points, written } = lengthsOn(layout);
  const isUpper = algorithm === "upper-bound";
  const leavesOut = !isUpper && layout.isClosed;
  const inner = (isUpper ? nearestNeighbour : spanningTree)(board, layout, "kruskal");

  /** @type {(moves: Moves) => View} */
  const leavingOut = (moves) => ({
    prompt: "Tap any point to leave out.",
    site: (stop) => ({
      words: capitalise(siteName(board, stop)),
      press: () => moves.take({ stop }),
    }),
  });

  /** @type {(steps: Step[], draft: Draft, moves: Moves) => View} */
  function withoutOne([{ stop: out }, ...steps], draft, moves) {
    const [name, owed] = [
      siteName(board, out),
      points.length - steps.filter((it) => it.leg).length,
    ];
    const isJoining = owed > 0 && owed <= 2 && out in points;
    const view = inner.view(steps, isJoining ? { site: out } : { ...draft, leftOut: out }, moves);
    return {
      ...view,
      prompt: isJoining
        ? `The tree is whole. Now take the two shortest legs to ${name}.`
        : draft.site === undefined
        ? `Join all but ${name} by Kruskal: tap the next leg, or its two ends.`
        : view.prompt,
      site(site) {
        const shown = view.site?.(site) ?? null;
        if (site !== out || !shown || owed <= 2) return shown;
        return {
          ...shown,
          words: `${shown.words}, left out`,
          note: "left out",
          look: "is-waiting",
          press: () => moves.refuse(`${capitalise(name)} is left out until the rest are joined.`),
        };
      },
      isWhole: owed <= 0,
    };
  }

  return {
    rule: isUpper
      ? `From any point, always go to the nearest one left. Then add up that ${board.puzzle}: ` +
        "the shortest can be no longer."
      : leavesOut
      ? "Leave out one point, and join the rest by Kruskal’s algorithm. Add that point’s two " +
        "shortest legs, and total them all: no tour is shorter."
      : "Join the points by Kruskal’s algorithm: shortest legs first, with no cycle. " +
        "Then add up the tree: no line is shorter.",
    place: ({ stop, leg }) => leg ? inner.place({ leg }) : { sites: stop in points ? [stop] : [] },

    view(steps, draft, moves) {
      if (leavesOut && !steps.length) return leavingOut(moves);
      const view = (leavesOut ? withoutOne : inner.view)(steps, draft, moves);
      if (!view.isWhole) return view;
      const refuse = () => moves.refuse("Every leg is there, so their sum comes next.");
      const isWhole = steps.some(({ value }) => typeof value === "number");
      return {
        ...view,
        prompt: "Add up the legs.",
        site(site) {
          const shown = view.site?.(site);
          return shown ? { ...shown, press: refuse } : null;
        },
        table: undefined,
        entry: isWhole ? undefined : {
          title: (view.lines ?? []).map(({ ends }) => written([...ends])).join(" + "),
          fields: [{ name: "value", label: isUpper ? "Upper bound" : "Lower bound" }],
          submit: ({ value }) => moves.take({ value }),
        },
        isWhole,
      };
    },
  };
}
