/**
 * Looking back over rounds, and the files that the host takes away.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Round, Summary } from "../../net/room-state.js"
 *
 * @typedef {{name: string, route: unknown[], gap_percent: number | null, score: number}} Answer
 */
import { find, make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { isolated, row, table } from "../class/charts.js";
import { byId, field, on, onOpen, perform, write } from "../class/page.js";
import { RevealView } from "../class/reveal.js";
import { boardName, gap, roundName } from "../class/words.js";
import { DropButton } from "./dropping.js";

const pastRound = new RevealView(byId("past-reveal"));

/** @param {RoomLink} link */
export function bindResults(link) {
  /** @type {(path: string, ending: string) => Promise<void>} */
  const fetchFile = async (path, ending) =>
    download(await link.file(path), `crowflies-${link.code}.${ending}`);

  on("results-csv", () => fetchFile("/results.csv", "csv"));
  on("save-lesson", () => fetchFile("/lesson.toml", "toml"));
  for (const platform of ["canvas", "moodle"]) {
    on(platform, async () => {
      const by = field("by-score").checked ? "score" : "participation";
      const { filename, csv, warnings } = await link.read(`/gradebooks/${platform}?by=${by}`);
      download(new Blob([csv], { type: "text/csv" }), filename);
      const items = warnings.map((/** @type {string} */ warning) => make("li", {}, warning));
      byId("left-out").replaceChildren(...items);
    });
  }
  onOpen("results", () => {
    const { room, players } = link.state;
    const unmatched = players.filter(({ student, removed }) => student === null && !removed).length;
    const remedy = "They can still open the room in the same browser, and find themselves on it.";
    byId("unmatched").hidden = !unmatched;
    write("unmatched", `The roster has no match for ${counted(unmatched, "players")}. ${remedy}`);
    byId("needs-roster").hidden = room.roster;
    byId("gradebooks").hidden = !room.roster;
    byId("left-out").replaceChildren();
  });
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

/** @type {(content: Blob, name: string) => void} */
function download(content, name) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
