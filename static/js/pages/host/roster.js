/**
 * The class list, which ties nicknames to real students.
 * @import { RoomLink } from "../../net/room.js"
 */
import { counted } from "../../lib/words.js";
import { isolated, row, table } from "../class/charts.js";
import { byId, field, on, onOpen } from "../class/page.js";

/** @param {RoomLink} link */
export function bindRoster(link) {
  async function list() {
    /** @type {{students: {name: string, identifier: string, player: number | null}[]}} */
    const { students } = await link.read("/roster");
    const nicknames = new Map(link.state.players.map(({ id, name }) => [id, name]));
    const rows = students.map(({ name, identifier, player }) =>
      row(isolated(name), identifier, isolated(nicknames.get(player ?? 0) ?? "–"))
    );
    const matched = students.filter(({ player }) => player !== null).length;
    const caption = `${counted(students.length, "students")}, ${matched} matched`;
    byId("roster-list").replaceChildren(table(caption, ["Name", "Identifier", "Plays as"], rows));
    byId("roster-list").hidden = byId("delete-roster").hidden = !students.length;
  }

  onOpen("roster", list);
  on("roster-file", async () => {
    const [file] = field("roster-file").files ?? [];
    // Otherwise choosing the same file again, once mended, would be no change.
    field("roster-file").value = "";
    if (file) await link.command("PUT", "/roster", file);
    await list();
  });
  on("delete-roster", async () => {
    if (!confirm("Delete the roster? Students will have to match themselves to a new one.")) return;
    await link.command("DELETE", "/roster");
    field("roster-file").focus();
    await list();
  });
}
