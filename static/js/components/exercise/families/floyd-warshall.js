/**
 * One pass of Floyd–Warshall in its table. The earlier passes are given, as in an exam's question.
 * @import { Board } from "../../../net/boards.js"
 * @import { MakeFamily } from "../family.js"
 */
import { make } from "../../../lib/dom.js";
import { headings } from "../../replay/headings.js";
import { cellButton, group } from "../parts.js";
import { exactly, pairKey } from "./words.js";

/** @type {MakeFamily} */
export function floydWarshall(board) {
  /** @type {string[]} */
  const names = board.names;
  const [towns, heads] = [[...names.keys()], headings(names)];
  const stopover = Math.floor(names.length / 2);
  const via = names[stopover];
  const before = tableBefore(board, stopover);
  /** @type {(scope: string, town: number) => HTMLElement} */
  const head = (scope, town) =>
    make(
      "th",
      { scope, title: names[town], className: town === stopover ? "pivot" : "" },
      heads[town],
    );

  return {
    rule: `This is the pass for ${via}. Change each cell for which going through ${via} is ` +
      `quicker: add the shaded numbers in its row and its column. Its mirror cell follows.`,
    isTableOnly: true,
    place: ({ pair }) => ({ cell: pairKey(pair) }),

    view(steps, { site: from, other: to }, moves) {
      const written = new Map(steps.map(({ pair, value }) => [pairKey(pair), value]));

      /** @type {(i: number, j: number) => HTMLElement} */
      function cell(i, j) {
        const [key, old] = [pairKey([i, j]), exactly(before[i][j])];
        if (i === stopover || j === stopover) {
          const isAdded = i === from || j === to;
          return make("td", { className: isAdded ? "pivot added" : "pivot" }, old);
        }
        if (i === j) return make("td", { className: "diagonal" }, old);
        const isWritten = written.has(key);
        const value = isWritten ? exactly(written.get(key)) : old;
        const button = cellButton(key, {
          words: `${names[i]} to ${names[j]}: ${value}${isWritten ? `, changed from ${old}` : ""}`,
          look: i === from && j === to ? "chosen" : isWritten ? "is-done" : "",
          press: () =>
            isWritten
              ? moves.refuse("That cell is changed already.")
              : moves.draft({ site: i, other: j }),
        }, value);
        return make("td", {}, button);
      }

      const table = make(
        "table",
        {},
        make("thead", {}, make("tr", {}, make("td"), ...towns.map((j) => head("col", j)))),
        make(
          "tbody",
          {},
          ...towns.map((i) => make("tr", {}, head("row", i), ...towns.map((j) => cell(i, j)))),
        ),
      );
      return {
        prompt: "Tap a cell that changes, in any order.",
        table: group("matrix", `The table before the pass for ${via}`, table),
        entry: from === undefined || to === undefined ? undefined : {
          title: `${names[from]} to ${via} is ${exactly(before[from][stopover])}, and ` +
            `${via} to ${names[to]} is ${exactly(before[stopover][to])}.`,
          fields: [{
            name: "value",
            label: `${names[from]} to ${names[to]}`,
            help: `now ${exactly(before[from][to])}`,
          }],
          submit: ({ value }) => moves.take({ pair: [from, to], value }),
        },
      };
    },
  };
}

/** @type {(board: Board, stopover: number) => number[][]} */
function tableBefore({ names, roads }, stopover) {
  /** @type {number[]} */
  const towns = [...names.keys()];
  const best = towns.map((i) => towns.map((j) => i === j ? 0 : Infinity));
  for (const [a, b, cost] of roads) best[a][b] = best[b][a] = Math.min(best[a][b], cost);
  for (const k of towns.slice(0, stopover)) {
    for (const i of towns) {
      for (const j of towns) best[i][j] = Math.min(best[i][j], best[i][k] + best[k][j]);
    }
  }
  return best;
}
