/**
 * The files that the host takes away, and what they should know before they do.
 * @import { RoomLink } from "../../net/room.js"
 */
import { find, make } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { capitalise, counted } from "../../lib/words.js";
import { isolated, row, table } from "../../components/classroom/charts.js";
import { byId, field, on, onOpen, perform, write } from "../../components/classroom/page.js";
import { Columns } from "./term/columns.js";

/**
 * @typedef {{warnings: string[], zeros?: {name: string, reason: string, assignment?: string}[]}} Notes
 * @typedef {Notes & {filename: string, csv: string}} GradeFile
 */

const WARNINGS_IN_VIEW = 5;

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

  /** @returns {Promise<GradeFile>} */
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

  /** @param {boolean} isTicked */
  function tickColumns(isTicked) {
    columns.tickAll(isTicked);
    return isTicked ? tell() : showNotes({ warnings: [] });
  }

  /** @type {(path: string, ending: string) => Promise<void>} */
  const fetchFile = async (path, ending) =>
    download(await link.file(path), `crowflies-${link.code}.${ending}`);

  on("tick-all", () => tickColumns(true));
  on("tick-none", () => tickColumns(false));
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

/**
 * One row for each student and reason, however many columns give them 0. A student's zeros come together.
 * @param {NonNullable<Notes["zeros"]>} zeros
 */
function zeroRows(zeros) {
  /** @type {{name: string, reason: string, columns: string[]}[]} */
  const groups = [];
  for (const { name, reason, assignment = "" } of zeros) {
    const last = groups.at(-1);
    const isSame = last?.name === name && last.reason === reason &&
      !last.columns.includes(assignment);
    if (isSame) last.columns.push(assignment);
    else groups.push({ name, reason, columns: [assignment] });
  }
  return groups.map(({ name, reason, columns }) => {
    const where = columns.length > 3 ? counted(columns.length, "assignments") : columns.join(", ");
    return row(isolated(name), capitalise(reason) + (where && ` in ${where}`));
  });
}

/** @param {Notes} notes */
function showNotes({ warnings, zeros = [] }) {
  byId("export-warnings").replaceChildren(...warnings.map((warning) => make("li", {}, warning)));
  byId("export-warnings").tabIndex = warnings.length > WARNINGS_IN_VIEW ? 0 : -1;
  byId("export-warnings").classList.toggle("many", warnings.length > WARNINGS_IN_VIEW);
  const rows = zeroRows(zeros);
  const caption = `${counted(zeros.length, zeros[0]?.assignment ? "grades" : "students")} with 0`;
  byId("zeros").hidden = !zeros.length;
  byId("zeros-list").replaceChildren(
    table(caption, [
      "Name",
      "Why",
    ], rows),
  );
}
