/**
 * Breadth-first search, where the student labels each cell, and A*, where they choose among the
 * waiting cells. A node is a cell with the count of charges used on the way to it.
 * @import { Draft, MakeFamily, Moves, SiteView, Step, View } from "../family.js"
 * @typedef {{site: number, used: number, distance: number, isVisited: boolean}} Node
 */
import { ARROWS, lowest } from "../../../board/geometry.js";
import { capitalise } from "../../../lib/words.js";
import { cellName } from "./words.js";

const OFFERS = 6;

/** @type {MakeFamily} */
export function gridSearch(board, layout, algorithm) {
  const sites = [...Array(layout.count).keys()];
  const isMaze = layout.start !== null;
  /** @param {number} site */
  const toll = (site) => layout.charges?.opens(site) ? 1 : layout.obstacle(site) ? Infinity : 0;
  /** @param {number} site */
  const isOpen = (site) => toll(site) <= (board.charges ?? 0);
  /** @param {string} side */
  const openAt = (side) =>
    sites.filter((site) => layout.side(site)?.includes(side) && isOpen(site));
  const [starts, goals] = [openAt("start"), openAt("goal")];
  /** @param {number} site */
  const cell = (site) => /** @type {number[]} */ (layout.toStop(site));
  /** @param {number} site */
  const name = (site) =>
    [capitalise(cellName(cell(site))), layout.side(site)].filter(Boolean).join(", ");

  /** The steps to the box round the goals, were nothing in the way. @param {number} site */
  const estimate = (site) =>
    cell(site).reduce((sum, at, axis) => {
      const ends = goals.map((goal) => cell(goal)[axis]);
      return ends.length ? sum + Math.max(Math.min(...ends) - at, 0, at - Math.max(...ends)) : 0;
    }, 0);

  /** The nodes that these steps have reached, by site. @param {Step[]} steps */
  function reached(steps) {
    /** @type {Node[][]} */
    const nodes = sites.map(() => []);
    /** @type {(site: number | null, before: number, distance: number) => void} */
    function reach(site, before, distance) {
      if (site === null || before + toll(site) > (board.charges ?? 0)) return;
      const used = before + toll(site);
      const known = nodes[site].find((node) => node.used === used);
      if (!known) nodes[site].push({ site, used, distance, isVisited: false });
      else if (!known.isVisited) known.distance = Math.min(known.distance, distance);
    }
    for (const start of starts) reach(start, 0, 0);
    for (const { stop, used } of steps) {
      const there = nodes[layout.toSite(stop)] ?? [];
      const node = nextOf(there.filter((it) => it.used === (used ?? it.used)));
      if (!node) continue;
      node.isVisited = true;
      if (goals.includes(node.site)) break;
      for (const way of Object.values(ARROWS)) {
        reach(layout.toward(node.site, way), node.used, node.distance + 1);
      }
    }
    return nodes;
  }

  /** @type {(steps: Step[], moves: Moves) => (site: number) => SiteView} */
  function choosing(steps, moves) {
    const nodes = reached(steps);
    return (site) => {
      const waiting = nextOf(nodes[site]);
      const node = waiting ?? nodes[site][0];
      if (!node) {
        const press = () => moves.refuse("That cell is not waiting yet. Choose one with a ring.");
        return { words: name(site), press };
      }
      const sum = `${node.distance}+${estimate(site)}`;
      return {
        words: `${name(site)}, ${waiting ? "waiting" : "visited"} at ${sum}`,
        // A narrow cell may break the line before the plus.
        note: sum.replace("+", "\u200b+"),
        look: waiting ? "is-waiting" : "is-done",
        press: () =>
          waiting
            ? moves.take({ stop: cell(site) })
            : moves.refuse("That cell is visited already."),
      };
    };
  }

  /** @type {(steps: Step[], draft: Draft, moves: Moves) => (site: number) => SiteView} */
  const labelling = (steps, draft, moves) => (site) => {
    const labels = steps.filter(({ stop }) => layout.toSite(stop) === site).map((it) => it.value);
    return {
      words: labels.length ? `${name(site)}, distance ${labels.join(" and ")}` : name(site),
      note: labels.join(" "),
      look: site === draft.site ? "chosen" : labels.length ? "is-done" : "",
      press: () =>
        labels.length > (board.charges ?? 0)
          ? moves.refuse("That cell has its label already.")
          : moves.draft({ site }),
    };
  };

  /** @type {(steps: Step[], site: number, moves: Moves) => View["entry"]} */
  function labelEntry(steps, site, moves) {
    const least = Math.max(0, (steps.at(-1)?.value ?? 0) - OFFERS / 2);
    return {
      title: name(site),
      fields: [{ name: "value", label: "Distance" }],
      offers: Array.from({ length: OFFERS }, (_, more) => least + more),
      submit: ({ value }) => moves.take({ stop: cell(site), value }),
    };
  }

  const isAStar = algorithm === "a-star";
  const [start, goal] = isMaze
    ? ["the runner", "the helicopter"]
    : ["each safe cell of the first column", "a flag"];
  return {
    rule: isAStar
      ? `Visit the waiting cell with the least g + h, until you visit ${goal}. ` +
        "g is the steps so far, and h the steps left if nothing were in the way."
      : `Label cells with their distance from the start, nearest first, until you label ${goal}. ` +
        "A step is up, down, left or right.",
    place: ({ stop }) => ({ sites: [layout.toSite(stop)] }),

    view(steps, draft, moves) {
      const show = isAStar ? choosing(steps, moves) : labelling(steps, draft, moves);
      const next = steps.length ? "Tap the next cell to label." : `Begin with ${start}, at 0.`;
      return {
        prompt: isAStar ? "Tap the ringed cell that comes next. Any of a tie will do." : next,
        site: (site) => isOpen(site) ? show(site) : null,
        entry: draft.site === undefined ? undefined : labelEntry(steps, draft.site, moves),
        isWhole: steps.some(({ stop }) => goals.includes(layout.toSite(stop))),
      };
    },
  };
}

/** Of a cell's nodes, the one that a step there means. @param {Node[]} nodes */
const nextOf = (nodes) =>
  lowest(nodes, (node) => node.isVisited ? Infinity : node.distance + node.used / 10);
