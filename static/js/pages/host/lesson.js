/**
 * The room's lesson: choosing it, and its notes.
 * @import { RoomLink } from "../../net/room.js"
 * @import { State } from "../../net/room-state.js"
 */
import { counted } from "../../lib/words.js";
import { LessonForm } from "../../components/classroom/lesson-form.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, on, onOpen, write } from "../../components/classroom/page.js";

/** @param {{question: string, notes: string} | null} board */
export function showNotes(board) {
  write("question", board?.question ?? "");
  write("board-notes", board?.notes ?? "");
  byId("board-notes-box").hidden = !board?.notes;
}

/** @param {RoomLink} link */
export function bindLesson(link) {
  const form = new LessonForm();

  link.addEventListener("state", () => {
    const { lesson } = link.state;
    write("lesson-notes", lesson?.notes ?? "");
    byId("lesson-notes-box").hidden = !lesson?.notes;
  });

  onOpen("lesson", () => {
    write("lesson-trouble", "");
    form.startFrom(link.state.lesson);
    return form.listShipped();
  });
  on("lesson-form", async () => {
    const command = await form.command();
    if (command) {
      const question = questionBefore(form, link.state);
      if (question && !await askToConfirm(question)) return;
      await link.command(...command);
    }
    byId("lesson-form").closest("dialog")?.close();
  });
}

/**
 * Null where the room has nothing to lose.
 * @param {LessonForm} form
 * @param {State} state
 */
function questionBefore(form, { lesson }) {
  if (lesson === null) return null;
  const played = lesson.boards.filter((board) => board.round !== null).length;
  const text = `“${lesson.title}” has ${counted(lesson.boards.length, "boards")}, with ${played} ` +
    "played. Its notes and unplayed boards leave this room. Played rounds keep their scores.";
  const yes = form.isNone ? "Remove the lesson" : "Replace the lesson";
  return { heading: `${yes}?`, text, yes };
}
