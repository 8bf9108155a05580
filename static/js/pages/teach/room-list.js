/**
 * The rooms that a key opens, and copying one to next term.
 *
 * @typedef {{code: string, title: string, created_at: number, players: number, rounds: number,
 *   classes: number, homeworks: number, instructor: string | null}} PastRoom
 */
import { byId, field, on, write } from "../../components/classroom/page.js";
import { command, enterRoom } from "../../components/classroom/rooms.js";
import { find, make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { address } from "../../net/http.js";

/** @param {PastRoom} room */
const nameOf = ({ title, code }) => title || `Room ${code}`;

/** @param {PastRoom} room */
function contents({ classes, homeworks, players }) {
  return [
    classes && `${classes} live ${classes === 1 ? "class" : "classes"}`,
    homeworks && counted(homeworks, "homeworks"),
    counted(players, "students"),
  ];
}

export class RoomList {
  #query;
  #copied = "";

  /**
   * @param {() => string} key
   * @param {string} query It is handed on to the room.
   */
  constructor(key, query) {
    this.#query = query;
    on("copy-form", async () => {
      const body = { title: field("copy-title").value.trim() };
      const room = await command(key(), "POST", `api/rooms/${this.#copied}/copies`, body);
      find("#copy", HTMLDialogElement).close();
      await enterRoom(room, query);
    });
  }

  /** @type {(rooms: PastRoom[], you: {name: string} | null) => void} */
  show(rooms, you) {
    write("past-heading", you ? `Rooms of ${you.name}` : "Rooms on this server");
    byId("past-rooms").replaceChildren(...rooms.map((room) => this.#listed(room, !you)));
    byId("past").hidden = !rooms.length;
  }

  /** @type {(room: PastRoom, namesOwner: boolean) => HTMLElement} */
  #listed(room, namesOwner) {
    const day = new Date(room.created_at * 1000).toLocaleDateString([], { dateStyle: "medium" });
    const lines = [contents(room), [room.code, day, namesOwner && room.instructor]];
    const link = make(
      "a",
      { className: "button", href: address(`host/${room.code}${this.#query}`) },
      make("strong", {}, nameOf(room)),
      ...lines.map((it) => make("span", { className: "muted" }, it.filter(Boolean).join(" · "))),
    );
    if (!room.classes && !room.homeworks) return make("li", {}, link);
    const copy = make("button", {}, "Copy");
    copy.setAttribute("aria-label", `Copy ${nameOf(room)} to next term`);
    copy.dataset.opens = "copy";
    copy.onclick = () => {
      this.#copied = room.code;
      write("copied-name", nameOf(room));
      field("copy-title").value = room.title;
    };
    return make("li", {}, link, copy);
  }
}
