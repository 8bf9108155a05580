/**
 * Dijkstra's algorithm as exam papers lay it out: a box for each town, with its order of labelling,
 * its final value and its working values. The goal's step ends with the route, traced back.
 * @import { Draft, Entry, MakeFamily, Moves, Step } from "../family.js"
 * @typedef {{order?: number, final?: number, working: number[]}} Box
 */
import { legs } from "../../../board/geometry.js";
import { make } from "../../../lib/dom.js";
import { cellButton, group } from "../parts.js";
import { exactly } from "./words.js";

/** @type {MakeFamily} */
export function dijkstra(board, layout) {
  /** @type {{names: string[], start: number, goal: number}} */
  const { names, start, goal } = /** @type {any} */ (board);
  /** Each neighbour, with the cost of its road. @param {number} town */
  const exits = (town) =>
    [...names.keys()].filter((other) => layout.join(town, other))
      .map((other) => [other, layout.length([town, other])]);

  /** @type {(town: number, boxes: Box[]) => number[][]} */
  const openExits = (town, boxes) => exits(town).filter(([other]) => !boxes[other].order);
  /** @param {number} town */
  const roadsFrom = (town) =>
    exits(town).map(([other, cost]) => `${names[other]}\u00a0${exactly(cost)}`).join(", ");

  /** @param {Step[]} steps */
  function boxesOf(steps) {
    /** @type {Box[]} */
    const boxes = names.map((_, town) => ({ working: town === start ? [0] : [] }));
    steps.forEach(({ stop, value, working }, index) => {
      Object.assign(boxes[stop] ?? {}, { order: index + 1, final: value });
      for (const label of working ?? []) boxes[label.stop]?.working.push(label.value);
    });
    return boxes;
  }

  /** @type {(town: number, boxes: Box[], draft: Draft, moves: Moves) => Entry} */
  function settling(town, boxes, draft, moves) {
    const open = town === goal ? [] : openExits(town, boxes);
    return {
      title: open.length
        ? `Settle ${names[town]}. Leave a working value blank unless it improves.`
        : `Settle ${names[town]}.`,
      fields: [
        { name: "value", label: `${names[town]} final`, help: soFar(boxes[town]) },
        ...open.map(([other, cost]) => ({
          name: `${other}`,
          label: `${names[other]} working`,
          help: `road ${exactly(cost)}\n${soFar(boxes[other])}`,
          isOptional: true,
        })),
      ],
      submit({ value, ...others }) {
        if (town === goal) {
          return moves.draft({ ...draft, typed: { value: `${value}` }, trail: [goal] });
        }
        const working = Object.entries(others).map(([stop, value]) => ({ stop: +stop, value }));
        moves.take({ stop: town, value, working });
      },
    };
  }

  /** @type {(town: number, trail: number[], draft: Draft, moves: Moves) => void} */
  function traceBack(town, trail, draft, moves) {
    const last = trail[trail.length - 1];
    if (trail.includes(town)) {
      return moves.draft({ ...draft, trail: trail.slice(0, Math.max(1, trail.indexOf(town))) });
    }
    if (!layout.join(last, town)) {
      return moves.refuse(`No road joins ${names[last]} to ${names[town]}.`);
    }
    if (town !== start) return moves.draft({ ...draft, trail: [...trail, town] });
    const route = [...trail, town].reverse();
    moves.take({ stop: goal, value: Number(draft.typed?.value), working: [], route });
  }

  /** @type {(town: number, box: Box) => string} */
  function spoken(town, { order, final, working }) {
    return [
      [names[town], layout.side(town)].filter(Boolean).join(", "),
      order && `Order ${order}`,
      final !== undefined && `Final value ${exactly(final)}`,
      working.length && `Working values ${working.map(exactly).join(", ")}`,
      `Roads to ${roadsFrom(town)}`,
    ].filter(Boolean).join(". ");
  }

  return {
    rule: `From ${names[start]} to ${names[goal]}: settle the town with the least working value, ` +
      "and update its neighbours. At the goal, trace the route back.",
    place: ({ stop, route }) => ({ sites: [stop], legs: legs(route ?? []), cell: `${stop}` }),

    view(steps, draft, moves) {
      const { site: chosen, trail } = draft;
      const boxes = boxesOf(
        trail ? [...steps, { stop: goal, value: Number(draft.typed?.value) }] : steps,
      );
      const isWhole = steps.some(({ stop }) => stop === goal);
      /** @param {number} town */
      const site = (town) => ({
        words: spoken(town, boxes[town]),
        look: town === (trail?.at(-1) ?? chosen) ? "chosen" : boxes[town].order ? "is-done" : "",
        press() {
          if (trail) traceBack(town, trail, draft, moves);
          else if (boxes[town].order) moves.refuse(`${names[town]} is settled already.`);
          else moves.draft({ site: town });
        },
      });
      const tried = chosen === undefined || chosen === goal ? [] : openExits(chosen, boxes);
      /** @type {number[]} */
      const route = (trail ?? steps.at(-1)?.route ?? []).filter((/** @type {number} */ it) =>
        names[it]
      );
      const cells = boxes.map((box, town) =>
        cellButton(`${town}`, site(town), ...inBox(names[town], box))
      );
      return {
        prompt: trail
          ? `Trace the route back: tap the town before ${names[route[route.length - 1]]}. ` +
            `Its roads: ${roadsFrom(route[route.length - 1])}.`
          : steps.length
          ? "Tap the next town to settle, on the map or in its box."
          : `Tap the start, ${names[start]}, to settle it.`,
        site,
        filled: [...boxes.keys()].filter((town) => boxes[town].order),
        lines: [
          ...tried.map(([other]) => /** @type {const} */ ({
            ends: [chosen ?? 0, other],
            look: "new",
          })),
          ...legs(route).map((ends) => /** @type {const} */ ({ ends, look: "taken" })),
        ],
        entry: chosen === undefined || trail ? undefined : settling(chosen, boxes, draft, moves),
        table: group(
          names.some((name) => name.length > 2) ? "boxes named" : "boxes",
          "Each town’s labels",
          ...cells,
          key(),
        ),
        isWhole,
      };
    },
  };
}

/** @param {Box} box */
const soFar = ({ working }) => `now ${exactly(working.at(-1) ?? Infinity)}`;

/** @type {(name: string, box: Box) => HTMLElement[]} */
const inBox = (name, { order, final, working }) => [
  make("b", {}, name),
  make("span", {}, `${order ?? ""}`),
  make("strong", {}, final === undefined ? "" : exactly(final)),
  make(
    "span",
    { className: "working" },
    ...working.map((value, at) => make(at < working.length - 1 ? "s" : "span", {}, exactly(value))),
  ),
];

const key = () =>
  make("p", { className: "muted" }, "Top: town, order, final value. Below: working values.");
