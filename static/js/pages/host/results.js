/**
 * Looking back over rounds.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Round, Summary } from "../../net/room-state.js"
 *
 * @typedef {{name: string, route: unknown[], gap_percent: number | null, score: number}} Answer
 */
import { find, make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { isolated, row, table } from "../../components/classroom/charts.js";
import { byId, perform, write } from "../../components/classroom/page.js";
import { RevealView } from "../../components/classroom/reveal.js";
import { boardName, gap, roundName } from "../../components/classroom/words.js";
import { DropButton } from "./dropping.js";

const pastRound = new RevealView(byId("past-reveal"));

/** @param {RoomLink} link */
export function bindResults(link) {
  const list = new RoundsTable(link, byId("rounds"), "Rounds");
  link.addEventListener("state", () => list.show(link.state.rounds));
}

/** A table of rounds, which keeps up with the room. */
export class RoundsTable {
  #link;
  #place;
  #caption;
  /** @type {Map<number, {drop: DropButton, mark: HTMLElement}>} */ #rows = new Map();

  /**
   * @param {RoomLink} link
   * @param {HTMLElement} place
   * @param {string} caption
   */
  constructor(link, place, caption) {
    this.#link = link;
    this.#place = place;
    this.#caption = caption;
  }

  /** @param {Summary[]} rounds */
  show(rounds) {
    if (rounds.length !== this.#rows.size) {
      const rows = rounds.map((summary) => this.#row(summary));
      const list = table(this.#caption, ["Round", "Board", "Actions"], rows);
      list.className = "rounds";
      this.#place.replaceChildren(list);
    }
    for (const { round, counts } of rounds) {
      this.#rows.get(round)?.drop.show(round, counts);
      this.#rows.get(round)?.mark.toggleAttribute("hidden", counts);
    }
  }

  /** @param {Summary} summary */
  #row(summary) {
    const { round } = summary;
    const see = make("button", { ariaLabel: `See answers to round ${round}` }, "See answers");
    see.onclick = () => perform(see, () => review(this.#link, round));
    const drop = new DropButton(this.#link);
    const mark = make("small", { className: "dropped" }, "Dropped from grades");
    this.#rows.set(round, { drop, mark });
    const actions = make("div", { className: "row" }, see, drop.element);
    return row(`${round}`, make("span", {}, boardName(summary), " ", mark), actions);
  }
}

/** @type {(link: RoomLink, number: number) => Promise<void>} */
async function review(link, number) {
  /** @type {[Round, {routes: Answer[]}]} */
  const [round, { routes }] = await Promise.all([
    link.read(`/rounds/${number}`),
    link.read(`/rounds/${number}/routes`),
  ]);
  write("review-heading", roundName(round));
  find("#review", HTMLDialogElement).showModal();
  // The table below ranks everyone, so the optimum takes the place of the top ten.
  pastRound.show({ ...round, reveal: round.reveal && { ...round.reveal, standings: undefined } });
  const rows = routes.sort((a, b) => b.score - a.score).map((answer) => {
    const { name, route, gap_percent, score } = answer;
    return row(isolated(name), gap(gap_percent, !route.length), `${score}`);
  });
  const caption = counted(routes.length, "answers");
  byId("answers").replaceChildren(table(caption, ["Name", "Route", "Score"], rows));
}
