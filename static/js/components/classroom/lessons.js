/**
 * Lessons as data, with the keys of a lesson's file.
 * @import { Board } from "../../net/boards.js"
 * @import { State } from "../../net/room-state.js"
 *
 * @typedef {{title?: string, link?: string, puzzle?: string, level?: string,
 *   [key: string]: any}} Setup One board of a lesson, with its settings.
 * @typedef {{title: string, notes?: string, boards: Setup[]}} Lesson
 */
import { load } from "../../lib/storage.js";
import { request, send } from "../../net/http.js";
import { withoutHiddenCollecting } from "./question-fields.js";

/** Where the browser keeps the builder's draft. */
export const DRAFT = "lesson-draft";

/**
 * @param {{lesson: Omit<Lesson, "boards">, slots: {setup: Setup}[]}} draft
 * @returns {Lesson}
 */
export const asLesson = ({ lesson, slots }) => ({
  ...lesson,
  title: lesson.title.trim() ? lesson.title : "Untitled lesson",
  boards: slots.map(({ setup }) => withoutHiddenCollecting(setup)),
});

/**
 * A room's lesson, with every option that its boards have. A link needs no puzzle or level.
 * @type {(lesson: NonNullable<State["lesson"]>) => Lesson}
 */
export const asFile = ({ title, notes, boards }) => ({
  title,
  notes,
  boards: boards.map(({ round: _, link, puzzle, level, ...options }) => ({
    ...options,
    ...link ? { link } : { puzzle, level: level ?? undefined },
  })),
});

/** @param {string} link A board's link, or its id. */
export const boardIdIn = (link) => link.split(/[?#]/)[0].split("/").filter(Boolean).at(-1) ?? "-";

/** The lesson in this browser's builder, if it has any boards. */
export function builtLesson() {
  const draft = load(DRAFT, { lesson: { title: "" }, slots: [] });
  return draft.slots.length ? asLesson(draft) : null;
}

/**
 * @param {string} token An instructor's key, or a token of the staff of the room with this code.
 * @param {string} [code]
 */
export function lessonService(token, code) {
  const path = code ? `api/rooms/${code}/lessons` : "api/lessons";
  return {
    /** @type {(name: string) => Promise<Lesson>} */
    shipped: (name) => request("GET", `${path}/shipped/${name}`, { token }),
    /** @type {(file: Blob) => Promise<Lesson>} */
    read: (file) => request("POST", `${path}/read`, { token, body: file }),
    /** @type {(lesson: Lesson) => Promise<Blob>} */
    write: async (lesson) => (await send("POST", `${path}/write`, { token, body: lesson })).blob(),
    /** @type {(setup: Setup) => Promise<Board>} */
    board: (setup) => request("POST", `${path}/board`, { token, body: setup }),
  };
}
