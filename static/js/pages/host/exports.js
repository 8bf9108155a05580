/**
 * The files that the host takes away, and what they should know before they do.
 * @import { RoomLink } from "../../net/room.js"
 */
import { find, make } from "../../lib/dom.js";
import { capitalise, counted } from "../../lib/words.js";
import { isolated, row, table } from "../../components/classroom/charts.js";
import { byId, field, on, onOpen, perform, write } from "../../components/classroom/page.js";
import { Columns } from "./term/columns.js";

/**
 * @typedef {{warnings: string[], zeros?: {name: string, reason: string, assignment?: string}[]}} Notes
 * @typedef {Notes & {filename: string, csv: string}} Gradebook
 */

/** @param {string} name */
const chosen = (name) => find(`[name=${name}]:checked`, HTMLInputElement).value;

/** @param {Notes} notes */
const summary = ({ warnings, zeros }) => JSON.stringify([warnings, zeros]);

/** @param {RoomLink} link */
export function bindExports(link) {
  /** @type {Promise<Notes | null>} The notes on the host's latest choices, null if they failed. */
  let latest = Promise.resolve(null);
  const columns = new Columns();
  const hasGradebook = () => link.state.room.roster || columns.areOffered;
  const platform = () => link.state.room.roster ? chosen("platform") : "plain";

  /** @returns {Promise<Gradebook>} */
  function readGradebook() {
    const absent = field("omit-absent").checked ? "omit" : "zero";
    const query = new URLSearchParams({ by: chosen("by"), absent, out_of: field("out-of").value });
    for (const column of columns.chosen()) query.append("assignment", column);
    return link.read(`/gradebooks/${platform()}?${query}`);
  }

  async function tell() {
    write(
      "download-gradebook",
      `Download for ${platform() === "plain" ? "a spreadsheet" : capitalise(platform())}`,
    );
    const reading = hasGradebook() ? readGradebook() : link.read("/results/warnings");
    const asked = latest = reading.catch(() => null);
    const notes = await reading;
    if (asked === latest) showNotes(notes);
  }

  /** @type {(path: string, ending: string) => Promise<void>} */
  const fetchFile = async (path, ending) =>
    download(await link.file(path), `crowflies-${link.code}.${ending}`);

  on("results-csv", () => fetchFile("/results.csv", "csv"));
  on("save-lesson", () => fetchFile("/lesson.toml", "toml"));
  on("gradebooks", async () => {
    const [told, book] = await Promise.all([latest, readGradebook()]);
    if (!told || summary(told) !== summary(book)) {
      latest = Promise.resolve(book);
      showNotes(book);
      throw new Error("The notes above have just changed. Read them, and press again.");
    }
    download(new Blob([book.csv], { type: "text/csv" }), book.filename);
  });
  // Each choice is its own control, so that one made while another is on its way is not dropped.
  byId("gradebooks").addEventListener("change", ({ target }) => {
    if (target instanceof HTMLElement) perform(target, tell);
  });
  // A round can be dropped, or can close, while the dialog is open.
  let known = "";
  link.addEventListener("state", () => {
    const before = known;
    known = JSON.stringify(link.state.rounds);
    if (known !== before && byId("results").hasAttribute("open")) perform(byId("grading"), tell);
  });
  onOpen("results", () => {
    const { room, players, assignments, rounds } = link.state;
    const unmatched = players.filter(({ student, removed }) => student === null && !removed).length;
    const remedy = "Match them under Students, or they can still find themselves on the roster.";
    byId("unmatched").hidden = !room.roster || !unmatched;
    write("unmatched", `The roster has no match for ${counted(unmatched, "players")}. ${remedy}`);
    byId("needs-roster").hidden = room.roster;
    columns.list(assignments);
    byId("grading").hidden = byId("download-gradebook").hidden = !hasGradebook();
    byId("platforms").hidden = byId("absent").hidden = !room.roster;
    byId("one-column").hidden = field("out-of").disabled = columns.areOffered;
    byId("results-gradebook").hidden = !rounds.length || byId("gradebook").hasAttribute("open");
    showNotes({ warnings: [] });
    return tell();
  });
}

/** @param {Notes} notes */
function showNotes({ warnings, zeros = [] }) {
  byId("export-warnings").replaceChildren(...warnings.map((warning) => make("li", {}, warning)));
  const rows = zeros.map(({ name, reason, assignment }) =>
    row(isolated(name), capitalise(reason) + (assignment ? ` in ${assignment}` : ""))
  );
  const students = new Set(zeros.map(({ name }) => name)).size;
  byId("zeros").hidden = !zeros.length;
  byId("zeros-list").replaceChildren(
    table(`${counted(zeros[0]?.assignment ? students : zeros.length, "students")} with 0`, [
      "Name",
      "Why",
    ], rows),
  );
}

/** @type {(content: Blob, name: string) => void} */
function download(content, name) {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
