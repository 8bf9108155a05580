/**
 * The class list, which ties nicknames to real students. A file is shown before it is used.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Understood } from "../../components/understood.js"
 */
import { make } from "../../lib/dom.js";
import { takeFile } from "../../lib/files.js";
import { counted, explain } from "../../lib/words.js";
import { ServerError } from "../../net/http.js";
import { isolated, row, table } from "../../components/classroom/charts.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, field, on, onOpen, write } from "../../components/classroom/page.js";
import { UnderstoodView } from "../../components/understood.js";

/**
 * @typedef {{name: string, identifier: string, player: number | null}} Listed
 * @typedef {{kept: number, regained: number, lost: string[],
 *   moved: {before: string, after: string}[]}} Matches
 * @typedef {{students: number, understood: Understood, matches: Matches,
 *   sample: {name: string, identifiers: string[]}[]}} RosterPreview
 */

const NAMES_SHOWN = 5;

/** @param {RoomLink} link */
export function bindRoster(link) {
  const understood = new UnderstoodView(byId("roster-understood"), preview);
  /** @type {Blob | null} */ let file = null;
  let previews = 0;

  async function list() {
    putAway();
    /** @type {{students: Listed[]}} */
    const { students } = await link.read("/roster");
    const nicknames = new Map(link.state.players.map(({ id, name }) => [id, name]));
    const rows = students.map(({ name, identifier, player }) =>
      row(isolated(name), identifier, isolated(nicknames.get(player ?? 0) ?? "–"))
    );
    const matched = students.filter(({ player }) => player !== null).length;
    const caption = `${counted(students.length, "students")}, ${matched} matched`;
    byId("roster-list").replaceChildren(table(caption, ["Name", "Identifier", "Plays as"], rows));
    byId("roster-in-use").hidden = !students.length || file !== null;
  }

  function putAway() {
    file = null;
    previews++;
    understood.clear();
    byId("roster-preview").hidden = true;
    write("roster-trouble", "");
  }

  async function preview() {
    const asked = ++previews;
    // Until the new reading is shown, the button would store something that the host has not seen.
    byId("use-roster").toggleAttribute("disabled", true);
    try {
      /** @type {RosterPreview} */
      const reply = await link.command("POST", `/roster/preview?${understood.query}`, file);
      if (asked !== previews) return;
      write("roster-trouble", "");
      understood.show(reply.understood);
      showPreview(reply);
    } catch (error) {
      if (asked !== previews) return;
      write("roster-trouble", explain(error));
      byId("roster-preview").hidden = true;
      const reading = error instanceof ServerError && error.details.understood;
      if (reading) understood.show(reading);
    }
  }

  onOpen("roster", list);
  on("roster-file", async () => {
    putAway();
    file = await takeFile(field("roster-file")) ?? null;
    // Otherwise choosing the same file again, once mended, would be no change.
    field("roster-file").value = "";
    if (!file) return;
    byId("roster-in-use").hidden = true;
    await preview();
  });
  on("use-roster", async () => {
    await link.command("PUT", `/roster?${understood.query}`, file);
    field("roster-file").focus();
    await list();
  });
  on("cancel-roster", () => {
    field("roster-file").focus();
    return list();
  });
  on("delete-roster", async () => {
    const matched = link.state.players.filter(({ student, removed }) => student && !removed);
    const text = `Matched to it: ${counted(matched.length, "players")}. The room remembers who ` +
      "they are, and matches them again if a later roster lists them.";
    if (!await askToConfirm({ heading: "Delete the roster?", text, yes: "Delete it" })) return;
    await link.command("DELETE", "/roster");
    field("roster-file").focus();
    await list();
  });
}

/** @param {RosterPreview} preview */
function showPreview({ students, sample, matches }) {
  const rows = sample.map(({ name, identifiers }) => row(isolated(name), identifiers.join(" or ")));
  const caption = students > sample.length ? `The first ${sample.length}` : "All of them";
  byId("roster-sample").replaceChildren(table(caption, ["Name", "What they can type"], rows));
  const upset = matches.lost.length + matches.moved.length;
  byId("roster-matches").replaceChildren(...matchWords(matches).map((it) => make("p", {}, it)));
  byId("roster-matches").classList.toggle("caution", upset > 0);
  write("use-roster", upset ? "Use it anyway" : "Use this roster");
  byId("use-roster").className = upset ? "danger" : "primary";
  byId("use-roster").toggleAttribute("disabled", false);
  byId("roster-preview").hidden = false;
}

/** @param {Matches} matches */
function matchWords({ kept, regained, lost, moved }) {
  const all = counted(kept + lost.length + moved.length, "matched players");
  const moves = moved.map(({ before, after }) => `${before} to ${after}`);
  return [
    lost.length + moved.length > kept && "Is this the right course’s roster?",
    lost.length && `Of ${all}, it does not list ${lost.length}: ${some(lost)}. ` +
      "They get no grade until a roster lists them again.",
    moved.length && `It moves ${counted(moved.length, "grades")} to another name: ${some(moves)}.`,
    kept && `It keeps the match of ${counted(kept, "players")}.`,
    regained && `It brings back the match of ${counted(regained, "players")}.`,
  ].flatMap((sentence) => sentence || []);
}

/** @param {string[]} names */
function some(names) {
  const rest = names.length - NAMES_SHOWN;
  return names.slice(0, NAMES_SHOWN).join("; ") + (rest > 0 ? `; and ${rest} more` : "");
}
