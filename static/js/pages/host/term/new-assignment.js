/**
 * Setting homework, starting a new class, and keeping either as a draft.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { State } from "../../../net/room-state.js"
 */
import { find } from "../../../lib/dom.js";
import { counted } from "../../../lib/words.js";
import { address } from "../../../net/http.js";
import { askToConfirm } from "../../../components/classroom/confirm.js";
import { setTime, timeIn } from "../../../components/classroom/lesson-form.js";
import { byId, field, on, perform, write } from "../../../components/classroom/page.js";
import { Sources } from "./sources.js";
import { sentences } from "./words.js";

export function inAWeek() {
  const due = new Date();
  due.setDate(due.getDate() + 7);
  due.setHours(23, 59, 0, 0);
  return due;
}

/** @param {State} state */
export function weightOfHomework({ assignments }) {
  const others = assignments.filter((it) => it.counts && it.rounds.length).length;
  const beside = others ? `, beside ${counted(others, "other assignments")}` : "";
  return `Once it is due, it counts in every student’s total${beside}. ` +
    "Homework that is set can be dropped from the grades, but not deleted.";
}

/**
 * A new class takes the place of the room's lesson, so this asks if that is half taught.
 * @param {State} state
 */
export async function mayStartClass({ lesson, play }) {
  const unplayed = lesson?.boards.filter((board) => board.round === null).length;
  const text = sentences(
    unplayed &&
      `“${lesson?.title}” stops being the room’s lesson, with ${
        counted(unplayed, "boards")
      } unplayed.`,
    play && !play.homework && play.status !== "closed" &&
      "The round that is open closes, and stays in the last class.",
  );
  return !text || await askToConfirm({ heading: "Start a new class?", text, yes: "Start it" });
}

/** @param {RoomLink} link */
export function bindNewAssignment(link) {
  const dialog = find("#new", HTMLDialogElement);
  const form = find("#new-form", HTMLFormElement);
  const sources = new Sources(link);
  let isHomework = true;

  function nextTitle() {
    const earlier = link.state.assignments.filter((it) => it.homework === isHomework).length;
    return `${isHomework ? "Homework" : "Class"} ${earlier + 1}`;
  }

  /** @param {boolean} homework */
  async function open(homework) {
    isHomework = homework;
    form.reset();
    await sources.list(homework);
    write("new-heading", homework ? "Set homework" : "Start a new class");
    write("new-open", homework ? "Set the homework" : "Start the class");
    write("new-trouble", "");
    const apart = "The next rounds belong to it, with standings and a grade of their own.";
    write("new-caution", homework ? weightOfHomework(link.state) : apart);
    setTime("new-deadline", inAWeek());
    byId("new-due").hidden = field("new-deadline").disabled = !homework;
    for (const other of document.querySelectorAll("dialog")) other.close();
    dialog.showModal();
  }

  /** @param {boolean} draft */
  async function create(draft) {
    const deadline = isHomework && !draft ? timeIn("new-deadline") : undefined;
    const { title, notes, boards } = await sources.read();
    if (!isHomework && !draft && !await mayStartClass(link.state)) return;
    await link.command("POST", "/assignments", {
      title: field("new-title").value.trim() || title || nextTitle(),
      notes,
      boards,
      draft,
      deadline,
      weight: field("new-weight").valueAsNumber,
      live: !isHomework,
      hold_answers: isHomework && field("new-hold").checked,
    });
    dialog.close();
  }

  for (const button of document.querySelectorAll("button[data-new]")) {
    if (!(button instanceof HTMLElement)) continue;
    button.onclick = () => perform(button, () => open(button.dataset.new === "homework"));
  }
  find("#build-lesson", HTMLAnchorElement).href = address(`lesson?room=${link.code}`);
  on("new-form", () => create(false));
  // The form is what is busy, so that the two buttons cannot each make one.
  byId("new-draft").onclick = () => form.reportValidity() && perform(form, () => create(true));
}
