/**
 * The room itself: its title, its switches, its links, and deleting it.
 * @import { RoomLink } from "../../net/room.js"
 */
import { find } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { address } from "../../net/http.js";
import { hostTokens, instructorKey } from "../../components/classroom/tokens.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, copyLink, field, on, perform, write } from "../../components/classroom/page.js";
import { offerToLetPhonesIn } from "../../components/classroom/phones.js";

const SWITCHES = /** @type {const} */ (["locked", "generated_names", "anonymous"]);

/** @param {RoomLink} link */
export function bindSettings(link) {
  const projector = find("#projector", HTMLAnchorElement);
  const render = () => {
    const { room, join } = link.state;
    find("h1", HTMLElement).textContent = room.title || `Room ${room.code}`;
    document.title = `Hosting ${room.title || room.code} · Crowflies`;
    field("title").defaultValue = room.title;
    write("code", room.code);
    write("join-link", join.url);
    write("warning", join.warning ?? "");
    for (const name of SWITCHES) {
      if (!field(name).getAttribute("aria-busy")) field(name).checked = room[name];
    }
    if (!projector.hash) perform(projector, linkProjector);
  };
  link.addEventListener("state", render);
  link.followJoinLink();
  if (instructorKey()) offerToLetPhonesIn(instructorKey());

  async function linkProjector() {
    const { token } = await link.command("POST", "/projector");
    projector.href = address(`projector/${link.code}#token=${token}`);
  }

  for (const name of SWITCHES) {
    on(name, async () => {
      const wanted = field(name).checked;
      let kept = link.state.room[name];
      try {
        await link.command("PATCH", "", { [name]: wanted });
        kept = wanted;
      } finally {
        field(name).checked = kept;
      }
    });
  }
  on("copy-join-link", () => copyLink(link.state.join.url, "join-copied"));
  on("copy-projector-link", () => {
    // Another computer needs the address that students use, not this one's own.
    const outside = new URL(`../projector/${link.code}${projector.hash}`, link.state.join.url);
    copyLink(outside.href, "projector-copied");
  });
  on("title-form", async () => {
    await link.command("PATCH", "", { title: field("title").value.trim() });
    byId("title-form").closest("dialog")?.close();
  });
  on("delete-room", async () => {
    const { players, rounds } = link.state;
    const text = `It has ${counted(players.length, "students")} and ` +
      `${counted(rounds.length, "rounds")}. All its names, routes and grades go for good.`;
    if (!await askToConfirm({ heading: "Delete this room?", text, yes: "Delete it for good" })) {
      return;
    }
    await link.command("DELETE", "");
    hostTokens.set(link.code, null);
    location.assign(address("teach"));
  });
}
