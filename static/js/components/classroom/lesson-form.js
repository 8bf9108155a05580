/** Choosing a lesson, live or as homework. The `lesson_fields` macro makes the fields. */
import { find } from "../../lib/dom.js";
import { takeFile } from "../../lib/files.js";
import { request } from "../../net/http.js";
import { byId, field } from "./page.js";

const UPLOAD = "(upload)";
const KEEP = "(keep)";
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** @typedef {[method: string, path: string, body: unknown]} Command */

/** @param {string} id A `datetime-local` field, which speaks in this device's time zone. */
export const timeIn = (id) => new Date(field(id).value).getTime() / 1000;

/**
 * @param {string} id
 * @param {Date} time
 */
export function setTime(id, time) {
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60000);
  field(id).value = local.toISOString().slice(0, 16);
}

export class LessonForm {
  #choice = find("#lesson-choice", HTMLSelectElement);
  #current = new Option("", KEEP);

  constructor() {
    const due = new Date(Date.now() + WEEK_MS);
    due.setHours(23, 59);
    setTime("lesson-deadline", due);
    byId("lesson-fields").addEventListener("change", () => this.#arrange());
    this.#arrange();
  }

  /** Whether the choice is the lesson that the room already has. */
  get isKeeping() {
    return this.#choice.value === KEEP;
  }

  get isNone() {
    return !this.#choice.value;
  }

  /** Null for a live class. */
  get deadline() {
    return !this.isNone && field("as-homework").checked ? timeIn("lesson-deadline") : null;
  }

  /** @param {{title: string} | null} lesson The room's own, which becomes the choice. */
  startFrom(lesson) {
    this.#current.text = `This room’s lesson: ${lesson?.title}`;
    if (lesson) this.#choice.prepend(this.#current);
    else this.#current.remove();
    this.#choice.value = lesson ? KEEP : "";
    field("as-live").checked = true;
    field("lesson-file").value = "";
    this.#arrange();
  }

  async listShipped() {
    const group = find("optgroup", HTMLOptGroupElement, this.#choice);
    if (group.children.length) return;
    /** @type {{lessons: {name: string, title: string, boards: number}[]}} */
    const { lessons } = await request("GET", "api/lessons");
    group.replaceChildren(
      ...lessons.map(({ name, title, boards }) => new Option(`${title} (${boards} boards)`, name)),
    );
  }

  /**
   * The one command that carries out the choice, so that a refusal changes nothing.
   * @returns {Promise<Command | null>} Null where there is nothing to do.
   */
  async command() {
    const { deadline } = this;
    const name = this.#choice.value;
    if (this.isNone) return ["DELETE", "/lesson", undefined];
    if (this.isKeeping) return deadline === null ? null : ["POST", "/homework", { deadline }];
    if (name !== UPLOAD) return ["POST", "/lesson", { name, deadline }];
    const query = deadline === null ? "" : `?deadline=${deadline}`;
    return ["PUT", `/lesson${query}`, await takeFile(field("lesson-file"))];
  }

  #arrange() {
    const name = this.#choice.value;
    byId("lesson-pace").hidden = !name;
    /** @type {(id: string, isNeeded: boolean) => void} */
    const need = (id, isNeeded) => {
      field(id).required = isNeeded;
      field(id).closest("label")?.toggleAttribute("hidden", !isNeeded);
    };
    need("lesson-file", name === UPLOAD);
    need("lesson-deadline", Boolean(name) && field("as-homework").checked);
  }
}
