/**
 * Instructors' keys, for the holder of the server's.
 *
 * @typedef {{id: number, name: string, revoked: boolean, rooms: number}} Instructor
 */
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, field, on, onOpen, perform, write } from "../../components/classroom/page.js";
import { command } from "../../components/classroom/rooms.js";
import { copy } from "../../lib/clipboard.js";
import { make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { address, request } from "../../net/http.js";

const PATH = "api/instructors";

/** @param {() => string} serverKey */
export function bindInstructors(serverKey) {
  async function list() {
    const { instructors } = await request("GET", PATH, { token: serverKey() });
    byId("instructor-list").replaceChildren(...instructors.map(listed));
  }

  /** @type {(name: string, path: string, body?: object) => Promise<void>} */
  async function issue(name, path, body) {
    const { key } = await command(serverKey(), "POST", path, body);
    write("issued-to", name);
    write("issued-copied", "");
    field("issued-link").value = `${address("teach")}#key=${key}`;
    byId("issued").hidden = false;
    byId("copy-issued").focus();
    await list();
  }

  /** @param {Instructor} instructor */
  async function replaceKey({ id, name, revoked }) {
    const isAgreed = revoked || await askToConfirm({
      heading: `Give ${name} a new key?`,
      text: "Their old key stops working, and their rooms stay theirs. Browsers that have opened " +
        "a room keep it, so if someone else may have the old key, revoke it first.",
      yes: "Replace the key",
    });
    if (isAgreed) await issue(name, `${PATH}/${id}/key`);
  }

  /** @param {Instructor} instructor */
  async function revoke({ id, name }) {
    const isAgreed = await askToConfirm({
      heading: `Revoke the key of ${name}?`,
      text: "They, their assistants and their projectors are shut out at once. Their rooms, " +
        "students and grades stay, and a new key lets them back in.",
      yes: "Revoke the key",
    });
    if (!isAgreed) return;
    await command(serverKey(), "DELETE", `${PATH}/${id}`, undefined);
    byId("issued").hidden = true;
    await list();
    field("instructor-name").focus();
  }

  /** @param {Instructor} instructor */
  function listed(instructor) {
    const { name, revoked, rooms } = instructor;
    /** @type {(words: string, action: (it: Instructor) => Promise<void>) => HTMLElement} */
    function button(words, action) {
      const made = make("button", { onclick: () => perform(made, () => action(instructor)) });
      made.append(words, make("span", { className: "unseen" }, ` for ${name}`));
      return made;
    }
    const facts = `${counted(rooms, "rooms")}${revoked ? " · key revoked" : ""}`;
    return make(
      "li",
      {},
      make("p", {}, make("strong", {}, name), " ", make("span", { className: "muted" }, facts)),
      button("New key", replaceKey),
      revoked ? "" : button("Revoke", revoke),
    );
  }

  onOpen("instructors", list);
  on("add-instructor", async () => {
    const name = field("instructor-name").value.trim();
    if (!name) throw new Error("Give the instructor’s name.");
    await issue(name, PATH, { name });
    field("instructor-name").value = "";
  });
  on("copy-issued", () => {
    const isCopied = copy(field("issued-link").value);
    write("issued-copied", isCopied ? "The link is copied." : "Copy the link from its box.");
  });
}
