/**
 * Mending one student's seat: moving it to another device, or merging it into their other one.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Player } from "../../net/room-state.js"
 * @import { Grades } from "./term/grade-table.js"
 */
import { find } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, on, write } from "../../components/classroom/page.js";
import { moment } from "../../components/classroom/words.js";
import { grade, sentences } from "./term/words.js";

const THREE_DAYS = 3 * 24 * 3600;

/**
 * @param {RoomLink} link
 * @param {() => Player | undefined} chosen
 */
export function bindSeats(link, chosen) {
  const into = find("#merge-choice", HTMLSelectElement);

  /** @param {number} [seconds] */
  async function offerMove(seconds) {
    const path = `/players/${chosen()?.id}/move`;
    const { move_code, url, expires_at } = await link.command("POST", path, { seconds });
    byId("move-offer").hidden = false;
    write("move-code", `${move_code.slice(0, 4)} ${move_code.slice(4)}`);
    write("move-life", seconds ? `until ${moment(expires_at)}` : "for 10 minutes");
    write("move-link", url);
  }

  on("move", () => offerMove());
  on("move-later", () => offerMove(THREE_DAYS));

  byId("merging").addEventListener("toggle", () => {
    const options = link.state.players.filter((it) => !it.removed && it.id !== chosen()?.id)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name, student }) => new Option(student ? `${name} (${student})` : name, `${id}`));
    into.replaceChildren(new Option("Choose a seat", ""), ...options);
  });
  on("merge", async () => {
    const stray = chosen();
    const kept = link.state.players.find(({ id }) => `${id}` === into.value);
    if (!stray || !kept) return;
    /** @type {Grades} */
    const { students } = await link.read("/grades");
    /** @param {Player} player */
    const work = ({ id, name }) => {
      const row = students.find(({ player }) => player === id);
      if (!row) return "";
      const answers = Object.values(row.answered).reduce((sum, count) => sum + count, 0);
      const total = row.total === null ? "" : ` and a total of ${grade(row.total)}`;
      return `${name} has ${counted(answers, "answers")}${total}.`;
    };
    const text = sentences(
      work(stray),
      work(kept),
      `${kept.name} gets the better route on each board, and ${stray.name} is removed.`,
      "A personal board comes with its route.",
      stray.student && !kept.student && `${kept.name} becomes ${stray.student} on the roster.`,
      stray.student && kept.student &&
        `${stray.student} gets 0 until you match them to a seat that is in the room.`,
      "This cannot be undone.",
    );
    const heading = `Merge ${stray.name} into ${kept.name}?`;
    if (!await askToConfirm({ heading, text, yes: "Merge them" })) return;
    await link.command("POST", `/players/${stray.id}/merge`, { into: kept.id });
    find("#student", HTMLDialogElement).close();
  });
}
