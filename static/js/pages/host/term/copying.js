/**
 * Copying an assignment to any room that this browser's key can host. It arrives as a draft.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { AssignmentInFull } from "../../../net/room-state.js"
 */
import { find, make } from "../../../lib/dom.js";
import { address, request } from "../../../net/http.js";
import { sendOnce } from "../../../net/retries.js";
import { byId, on, perform } from "../../../components/classroom/page.js";
import { hostToken, instructorKey } from "../../../components/classroom/tokens.js";

/**
 * @param {RoomLink} link
 * @param {() => number} chosen The assignment's id.
 */
export function bindCopying(link, chosen) {
  const choice = find("#copy-room", HTMLSelectElement);

  async function listRooms() {
    choice.replaceChildren();
    const token = instructorKey();
    /** @type {{rooms: {code: string, title: string}[]}} */
    const { rooms } = token ? await request("GET", "api/rooms", { token }) : { rooms: [] };
    const others = rooms.filter(({ code }) => code !== link.code);
    choice.replaceChildren(
      ...others.map(({ code, title }) => new Option(`${title || "Room"} (${code})`, code)),
      new Option("This room", link.code),
    );
  }

  byId("copying").addEventListener("toggle", () => {
    if (byId("copying").hasAttribute("open")) perform(choice, listRooms);
  });
  on("copy-form", async () => {
    const [code, name] = [choice.value, choice.selectedOptions[0].text];
    /** @type {AssignmentInFull} */
    const it = await link.read(`/assignments/${chosen()}`);
    const { title, notes, weight, boards, hold_answers } = it;
    const body = { title, notes, weight, boards, hold_answers, live: !it.homework, draft: true };
    const isHere = code === link.code;
    const token = isHere ? link.token : await hostToken(code, instructorKey());
    const path = `api/rooms/${code}/assignments`;
    await sendOnce(["POST", path, body], (marked) => request("POST", marked, { token, body }));
    const room = isHere ? "this room" : make("a", { href: address(`host/${code}`) }, name);
    byId("copied-to").replaceChildren("Copied as a draft to ", room, ".");
  });
}
