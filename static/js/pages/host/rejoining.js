/**
 * A student who was removed can join again as a newcomer, so the host is offered what stops that.
 * @import { RoomLink } from "../../net/room.js"
 */
import { make } from "../../lib/dom.js";
import { byId, field } from "../../components/classroom/page.js";

/** @param {RoomLink} link */
export function bindRejoining(link) {
  /** @type {number[]} The removed players about whom the host has said "Not now". */
  let dismissed = [];
  const removed = () => link.state.players.filter((player) => player.removed).map(({ id }) => id);

  /** @type {(label: string, action: () => void) => HTMLElement} */
  const choice = (label, action) =>
    make("button", {
      onclick: () => {
        action();
        field("locked").focus();
      },
    }, label);
  const offer = make(
    "div",
    { id: "rejoining", className: "stack", hidden: true },
    make("p", {}, "A student whom you removed can still join again, under a new nickname."),
    make(
      "div",
      { className: "row" },
      choice("Lock the room", () => field("locked").click()),
      choice("Make up new names", () => field("generated_names").click()),
      choice("Not now", () => {
        dismissed = removed();
        render();
      }),
    ),
  );

  function render() {
    const { locked, generated_names } = link.state.room;
    offer.hidden = locked || generated_names || removed().every((id) => dismissed.includes(id));
  }

  const announcer = make("div", {}, offer);
  announcer.setAttribute("role", "status");
  byId("students-advice").after(announcer);
  link.addEventListener("state", render);
}
