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
    const { rounds, room, players } = link.state;
    const unmatched = players.filter(({ student, removed }) => student === null && !removed).length;
    const remedy = "They can still open the room in the same browser, and find themselves on it.";
    byId("unmatched").hidden = !unmatched;
    write("unmatched", `The roster has no match for ${counted(unmatched, "players")}. ${remedy}`);
    byId("needs-roster").hidden = room.roster;
    byId("gradebooks").hidden = !room.roster;
    byId("left-out").replaceChildren();
    byId("rounds").replaceChildren(rounds.length ? roundsTable(link, "Rounds", rounds) : "");
  });
}

/** @type {(link: RoomLink, caption: string, rounds: Summary[]) => HTMLElement} */
export function roundsTable(link, caption, rounds) {
  const rows = rounds.map((summary) => {
    const button = make(
      "button",
      { ariaLabel: `See answers to round ${summary.round}` },
      "See answers",
    );
    button.onclick = () => perform(button, () => review(link, summary.round));
    return row(`${summary.round}`, boardName(summary), button);
  });
  const list = table(caption, ["Round", "Board", "Answers"], rows);
  list.className = "rounds";
  return list;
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
