/**
 * A round's board with as much of its results as has been revealed, for the projector and the host.
 * @import { Reveal, Round } from "../../net/room-state.js"
 */
import { find, make } from "../../lib/dom.js";
import { measure } from "../../lib/measure.js";
import { counted } from "../../lib/words.js";
import { lengthOn } from "../lengths.js";
import { histogram, keyLine, standings } from "./charts.js";
import { heat, shortest, wrongTurn } from "./heat.js";
import { byId, write } from "./page.js";
import { Picture } from "./picture.js";
import { roundName } from "./words.js";

/**
 * How many have answered, which stands beside the board until the reveal begins.
 * @param {Round} round
 */
export function showProgress({ play, counts: { answered, players, revised } }) {
  byId("progress").hidden = Boolean(play.stage);
  const again = revised ? `, ${revised} in this attempt` : "";
  write("answered", `${answered} of ${players} answered${again}`);
  find("#progress progress", HTMLProgressElement).value = answered / Math.max(1, players);
}

export class RevealView {
  #root;
  #picture;
  #shown = "";

  /** @param {HTMLElement} root Made by the `reveal` macro of the templates. */
  constructor(root) {
    this.#root = root;
    this.#picture = new Picture(root);
    measure(find(".beside", HTMLElement, root));
  }

  /** @param {Round} round */
  show(round) {
    const { board, reveal } = round;
    // Most changes to a room leave its results alone, and must not start their motion again.
    const wanted = JSON.stringify([round.round, board.id, reveal]);
    if (wanted === this.#shown) return;
    this.#shown = wanted;

    const surface = this.#picture.show(board, `The board of ${roundName(round)}`);
    const { layout } = surface;
    const optimum = reveal?.optimum ?? null;
    const routes = reveal && heat(layout, reveal.heat_map.legs, Boolean(optimum));
    surface.setLayer("heat", routes, { under: true });
    surface.setLayer("best", optimum && shortest(layout, optimum.route), { under: true });
    surface.setLayer("mistake", optimum?.mistake ? wrongTurn(layout, optimum.mistake.leg) : null);

    const parts = reveal ? findings(round, reveal, layout.isGrid) : [];
    const beside = find(".findings", HTMLElement, this.#root);
    beside.replaceChildren(...parts);
    beside.dataset.table = beside.querySelector("table")?.classList[0] ?? "";
    this.#root.classList.toggle("tables-only", parts.length > 1 && Boolean(reveal?.standings));
  }
}

/** @type {(round: Round, reveal: Reveal, isGrid: boolean) => HTMLElement[]} */
function findings({ round, board, play }, reveal, isGrid) {
  const { answered, optimum, heat_map: { no_route } } = reveal;
  const hasNoRoute = optimum?.route.length === 0;
  if (reveal.standings) {
    const { rows, totals } = reveal.standings;
    const shown = rows.filter(({ rival }) => !rival).length;
    // On an easy board, more students are first than the table can hold.
    const tied = play.speed ? 0 : optimum?.found_by ?? 0;
    const part = tied > shown ? `${tied} tie for first` : `top ${shown} of ${answered}`;
    const caption = answered > shown ? `This round: ${part}` : "This round";
    const overall = round > 1 ? [standings("All rounds so far", totals)] : [];
    return [standings(caption, rows, { withGaps: true, hasNoRoute }), ...overall];
  }
  if (optimum) {
    const { length, found_by, mistake } = optimum;
    /** @param {string} words */
    const headline = (words) =>
      make("p", { className: "headline" }, `${found_by} of ${answered} ${words}`);
    if (hasNoRoute) return [make("h3", {}, "There is no route"), headline("said so")];
    const slip = `The commonest wrong ${isGrid ? "turn" : "leg"}, taken by ${mistake?.count}`;
    return [
      make("h3", {}, "The shortest route"),
      headline("found it"),
      keyLine("best", `The shortest: ${lengthOn(length, board)}`),
      ...mistake ? [keyLine("mistake", slip)] : [],
    ];
  }
  if (reveal.histogram) return histogram(reveal.histogram, no_route > 0);
  return [
    make("h3", {}, "Where the class went"),
    make("p", { className: "headline" }, counted(answered, "answers")),
    keyLine("heat", "Taken by many"),
    keyLine("heat thin", "Taken by few"),
    ...no_route ? [make("p", {}, `${no_route} said that there is no route.`)] : [],
  ];
}
