/**
 * Adding and revoking assistants. Each gets a link of their own, which is shown once.
 * @import { RoomLink } from "../../net/room.js"
 */
import { make } from "../../lib/dom.js";
import { isolated } from "../../components/classroom/charts.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import {
  byId,
  copyLink,
  field,
  on,
  onOpen,
  perform,
  write,
} from "../../components/classroom/page.js";

/** @param {RoomLink} link */
export function bindAssistants(link) {
  let listed = "";
  let invitation = "";

  /** @param {{id: number, name: string}} assistant */
  function item({ id, name }) {
    const button = make("button", { className: "danger", ariaLabel: `Revoke ${name}` }, "Revoke");
    button.onclick = () =>
      perform(button, async () => {
        const text = "Their link stops working for good, and so does any projector that they " +
          "opened. No grade changes.";
        if (!await askToConfirm({ heading: `Revoke ${name}?`, text, yes: "Revoke" })) return;
        await link.command("DELETE", `/assistants/${id}`);
        byId("invitation").hidden = true;
        field("assistant-name").focus();
      });
    return make("li", { className: "row spread" }, isolated(name), button);
  }

  link.addEventListener("state", () => {
    const { assistants = [] } = link.state;
    if (JSON.stringify(assistants) === listed) return;
    listed = JSON.stringify(assistants);
    byId("assistants-list").replaceChildren(...assistants.map(item));
  });
  onOpen("assistants", () => byId("invitation").hidden = true);
  on("assistant-form", async () => {
    const name = field("assistant-name").value.trim();
    const { token } = await link.command("POST", "/assistants", { name });
    // Another computer needs the address that students use, not this one's own.
    invitation = new URL(`../host/${link.code}#assistant=${token}`, link.state.join.url).href;
    write("invited", `Send this link to ${name} alone. It is shown only once.`);
    write("invitation-link", invitation);
    byId("invitation").hidden = false;
    field("assistant-name").value = "";
  });
  on("copy-invitation", () => copyLink(invitation, "invitation-link"));
}
