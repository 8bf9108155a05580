/**
 * Who is in the room, and what the host can do about one of them.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Player } from "../../net/room-state.js"
 * @import { Listed } from "./roster.js"
 */
import { find, make } from "../../lib/dom.js";
import { isolated } from "../../components/classroom/charts.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, field, on, perform, write } from "../../components/classroom/page.js";
import { bindSeats } from "./seats.js";
import { homeworkInView } from "./term/list.js";

const SEARCH_FROM = 12;

/**
 * @param {Player} player
 * @param {number} boards How many the homework has, or 0 in a live class.
 * @param {boolean} isExercise
 */
function statusOf({ removed, answered, finished, homework_done }, boards, isExercise) {
  if (removed) return "Removed";
  if (boards) return homework_done === boards ? "✓ All done" : `${homework_done} of ${boards}`;
  if (isExercise && answered) return finished ? "✓ Finished" : "Begun";
  return answered ? "✓ Answered" : "";
}

/** @param {RoomLink} link */
export function bindStudents(link) {
  const dialog = find("#student", HTMLDialogElement);
  /** @type {Map<number, {item: HTMLElement, shown: string}>} Rows last, so that focus does too. */
  const rows = new Map();
  const matchChoice = find("#match-choice", HTMLSelectElement);
  let chosen = 0;
  const student = () => link.state.players.find(({ id }) => id === chosen);

  /** @param {number} id */
  function addRow(id) {
    const button = make("button", {
      onclick: () => {
        chosen = id;
        field("student-name").value = student()?.name ?? "";
        byId("move-offer").hidden = true;
        byId("merging").removeAttribute("open");
        byId("merging").hidden = link.state.players.length < 2;
        write("student-trouble", "");
        showChosen();
        dialog.showModal();
        perform(byId("match-choice"), offerMatches);
      },
    });
    const row = { item: make("li", {}, button), shown: "" };
    rows.set(id, row);
    byId("students").append(row.item);
    return row;
  }

  function render() {
    const { players, counts, role, room, rounds, play } = link.state;
    // A player's count is over all homework. Where there are several, the gradebook tells them apart.
    const set = homeworkInView(link.state)?.rounds.length ?? 0;
    const boards = set === rounds.filter((round) => round.homework).length ? set : 0;
    const sought = field("search").value.trim().toLowerCase();
    write("students-heading", `Students (${counts.players})`);
    const advice = role === "host"
      ? `Choose one to rename, ${room.roster ? "match, " : ""}remove or move to another device.`
      : "Choose one to rename or remove.";
    write("students-advice", players.length ? advice : "They will be listed here as they join.");
    byId("search").hidden = players.length < SEARCH_FROM;
    for (const player of players) {
      const row = rows.get(player.id) ?? addRow(player.id);
      row.item.hidden = !`${player.name} ${player.student ?? ""}`.toLowerCase().includes(sought);
      const status = statusOf(player, boards, Boolean(play?.exercise));
      const claim = player.student ?? (room.roster ? "Not matched to the roster" : "");
      const shown = JSON.stringify([player.name, claim, status]);
      if (shown === row.shown) continue;
      row.shown = shown;
      row.item.classList.toggle("removed", player.removed);
      row.item.firstElementChild?.replaceChildren(
        make("span", {}, isolated(player.name), " ", make("small", {}, isolated(claim))),
        " ",
        make("span", { className: "status" }, status),
      );
    }
    showChosen();
  }

  function showChosen() {
    const player = student();
    if (!player) return;
    write("student-heading", player.name);
    write("remove", player.removed ? "Readmit" : "Remove from the room");
    byId("remove").classList.toggle("danger", !player.removed);
    const focused = document.activeElement;
    byId("free-claim").hidden = !player.student;
    write("free-claim", `Unmatch from ${player.student}`);
    byId("match").hidden = !link.state.room.roster || player.student !== null;
    // Matching and unmatching take each other's place, so the focus passes between them.
    if (focused?.closest("#match[hidden]")) byId("free-claim").focus();
    else if (focused?.closest("#free-claim[hidden]")) matchChoice.focus();
  }

  /** Offer the students to whom no player is matched. */
  async function offerMatches() {
    matchChoice.replaceChildren();
    if (!link.state.room.roster) return;
    /** @type {{students: Listed[]}} */
    const { students } = await link.read("/roster");
    const options = students.filter(({ player }) => player === null)
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, identifier }) => new Option(`${name} (${identifier})`, identifier));
    const prompt = options.length ? "Choose a student" : "Everyone is matched already";
    matchChoice.replaceChildren(new Option(prompt, ""), ...options);
  }

  /** @param {Partial<Player>} changes */
  async function edit(changes) {
    await link.command("PATCH", `/players/${chosen}`, changes);
    dialog.close();
  }

  link.addEventListener("state", render);
  warnOfRejoining(link);
  field("search").oninput = render;
  on("rename", () => edit({ name: field("student-name").value }));
  on("remove", async () => {
    const player = student();
    if (!player) return;
    const heading = `Remove ${player.name}?`;
    const text = `${player.student} gets 0 in the gradebook, unless you readmit them.`;
    const losesGrade = player.student !== null && !player.removed;
    if (losesGrade && !await askToConfirm({ heading, text, yes: "Remove" })) return;
    await edit({ removed: !player.removed });
  });
  on("free-claim", async () => {
    const player = student();
    if (!player) return;
    const text = `${player.student} gets 0 until a player is matched to them. ` +
      `${player.name} keeps their scores, and can be matched again.`;
    if (!await askToConfirm({ heading: `Unmatch ${player.name}?`, text, yes: "Unmatch" })) return;
    await link.command("DELETE", `/players/${chosen}/claim`);
    await offerMatches();
  });
  on("match", async () => {
    await link.command("PUT", `/players/${chosen}/claim`, { identifier: matchChoice.value });
  });
  bindSeats(link, student);
}

/**
 * A student who was removed can join again as a newcomer, so the host is offered what stops that.
 * @param {RoomLink} link
 */
function warnOfRejoining(link) {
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
