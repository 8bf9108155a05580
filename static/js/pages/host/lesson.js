/**
 * The room's lesson: choosing it, its notes, and its deadline as homework.
 * @import { RoomLink } from "../../net/room.js"
 * @import { State } from "../../net/room-state.js"
 */
import { counted } from "../../lib/words.js";
import { LessonForm, setTime, timeIn } from "../../components/classroom/lesson-form.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, on, onOpen, write } from "../../components/classroom/page.js";
import { RoundsTable } from "./results.js";

/** @param {{question: string, notes: string} | null} board */
export function showNotes(board) {
  write("question", board?.question ?? "");
  write("board-notes", board?.notes ?? "");
  byId("board-notes-box").hidden = !board?.notes;
}

/** @param {RoomLink} link */
export function bindLesson(link) {
  const form = new LessonForm();
  const boards = new RoundsTable(link, byId("homework-boards"), "Boards");
  let shownDeadline = 0;

  link.addEventListener("state", () => {
    const { lesson, room: { homework } } = link.state;
    write("lesson-notes", lesson?.notes ?? "");
    byId("lesson-notes-box").hidden = !lesson?.notes;
    byId("deadline-form").hidden = !homework?.open;
    boards.show(link.state.rounds.filter((round) => round.homework));
    if (!homework || homework.deadline === shownDeadline) return;
    shownDeadline = homework.deadline;
    setTime("deadline", new Date(homework.deadline * 1000));
  });

  onOpen("lesson", () => {
    write("lesson-trouble", "");
    form.startFrom(link.state.lesson);
    return form.listShipped();
  });
  on("lesson-form", async () => {
    const command = await form.command();
    if (command) {
      if (link.state.room.homework?.open) {
        throw new Error("Homework is open in this room. End it first, or make another room.");
      }
      if ((form.deadline ?? Infinity) <= link.now()) {
        throw new Error("That deadline has already passed.");
      }
      const question = questionBefore(form, link.state);
      if (question && !await askToConfirm(question)) return;
      await link.command(...command);
    }
    byId("lesson-form").closest("dialog")?.close();
  });
  on("deadline-form", () => {
    // The server takes a time gone by as the end of the homework, which cannot be undone.
    if (timeIn("deadline") <= link.now()) throw new Error("That time has already passed.");
    return link.command("POST", "/homework", { deadline: timeIn("deadline") });
  });
}

/**
 * Null where the room has nothing to lose.
 * @param {LessonForm} form
 * @param {State} state
 */
function questionBefore(form, { lesson, rounds, play, counts }) {
  const isLosing = lesson !== null && !form.isKeeping;
  const counting = rounds.filter((round) => round.counts).length;
  const sentences = [];
  if (isLosing) {
    const played = lesson.boards.filter((board) => board.round !== null).length;
    sentences.push(
      `“${lesson.title}” has ${counted(lesson.boards.length, "boards")}, with ${played} played.`,
      "Its notes and unplayed boards leave this room. Played rounds keep their scores.",
    );
  }
  if (form.deadline !== null && counting) {
    const boards = form.isKeeping ? counted(lesson?.boards.length ?? 0, "boards") : "boards";
    sentences.push(
      `The homework’s ${boards} will count with the room’s ${counted(counting, "rounds")},`,
      `in the grades of ${counted(counts.players, "students")}.`,
    );
  }
  if (form.deadline !== null && play && play.status !== "closed") {
    sentences.push(`Round ${rounds.length} closes at once.`);
  }
  if (!sentences.length) return null;
  const yes = form.isNone ? "Remove the lesson" : isLosing ? "Replace the lesson" : "Set homework";
  return { heading: `${yes}?`, text: sentences.join(" "), yes };
}
