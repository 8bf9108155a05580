/**
 * The room's assignments. A first class never meets this list: it appears once there is more.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { Assignment, State } from "../../../net/room-state.js"
 */
import { make, setText } from "../../../lib/dom.js";
import { isolated } from "../../../components/classroom/charts.js";
import { byId, perform } from "../../../components/classroom/page.js";
import { facts } from "./words.js";

/** @param {State} state */
const isTerm = ({ assignments, current_class }) =>
  assignments.length > 1 || assignments.some(({ id }) => id !== current_class);

/**
 * The homework that takes the place of a live round on the page, where there is none to show.
 * @param {State} state
 */
export function homeworkInView({ assignments, play, current_class, lesson }) {
  const set = assignments.filter((it) => it.homework && !it.draft).reverse();
  if (play) return set.find(({ id }) => id === play.assignment);
  if (current_class || lesson) return undefined;
  return set.find((it) => it.open) ?? set[0];
}

/**
 * @param {RoomLink} link
 * @param {(id: number) => unknown} open
 */
export function bindList(link, open) {
  /** @type {Map<number, ReturnType<typeof addRow>>} Rows last, so that focus does too. */
  const rows = new Map();

  /** @param {number} id */
  function addRow(id) {
    const [title, details] = [isolated(""), make("span", { className: "muted" })];
    const button = make("button", { className: "button" }, make("strong", {}, title), " ", details);
    button.onclick = () => perform(button, () => open(id));
    const item = make("li", {}, button);
    byId("assignments").prepend(item);
    return { item, title, details };
  }

  /** @param {Assignment} assignment */
  function show(assignment) {
    const row = rows.get(assignment.id) ?? addRow(assignment.id);
    rows.set(assignment.id, row);
    setText(row.title, assignment.title);
    setText(row.details, facts(assignment, link.state));
    row.item.classList.toggle("open", assignment.open);
  }

  link.addEventListener("state", () => {
    const { assignments } = link.state;
    byId("term").hidden = !isTerm(link.state);
    assignments.forEach(show);
    for (const [id, { item }] of rows) item.hidden = !assignments.some((it) => it.id === id);
  });
}
