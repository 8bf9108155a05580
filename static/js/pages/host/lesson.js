/**
 * The room's lesson: choosing it, its notes, and its deadline as homework.
 * @import { RoomLink } from "../../net/room.js"
 */
import { LessonForm, setTime, timeIn } from "../class/lesson-form.js";
import { byId, on, onOpen, write } from "../class/page.js";
import { roundsTable } from "./results.js";

/** @param {{question: string, notes: string} | null} board */
export function showNotes(board) {
  write("question", board?.question ?? "");
  write("board-notes", board?.notes ?? "");
  byId("board-notes-box").hidden = !board?.notes;
}

/** @param {RoomLink} link */
export function bindLesson(link) {
  const form = new LessonForm();
  let shownDeadline = 0;

  link.addEventListener("state", () => {
    const { lesson, room: { homework } } = link.state;
    write("lesson-now", lesson ? `This room’s lesson is “${lesson.title}”.` : "");
    write("lesson-notes", lesson?.notes ?? "");
    byId("lesson-notes-box").hidden = !lesson?.notes;
    byId("deadline-form").hidden = !homework?.open;
    if (!homework || homework.deadline === shownDeadline) return;
    shownDeadline = homework.deadline;
    setTime("deadline", new Date(homework.deadline * 1000));
    const boards = link.state.rounds.filter((round) => round.homework);
    byId("homework-boards").replaceChildren(roundsTable(link, "Boards", boards));
  });

  onOpen("lesson", () => form.listShipped());
  on("lesson-form", async () => {
    if (link.state.room.homework?.open) {
      throw new Error("Homework is open in this room. End it first, or make another room.");
    }
    await form.apply((method, path, body) => link.command(method, path, body));
    byId("lesson-form").closest("dialog")?.close();
  });
  on("deadline-form", () => {
    // The server takes a time gone by as the end of the homework, which cannot be undone.
    if (timeIn("deadline") <= link.now()) throw new Error("That time has already passed.");
    return link.command("POST", "/homework", { deadline: timeIn("deadline") });
  });
}
