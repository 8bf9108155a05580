/** Choosing a lesson, live or as homework. The `lesson_fields` macro makes the fields. */
import { find } from "../../lib/dom.js";
import { request } from "../../net/http.js";
import { byId, field } from "./page.js";

const UPLOAD = "(upload)";
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** @typedef {(method: string, path: string, body: unknown) => Promise<unknown>} Command */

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

  constructor() {
    const due = new Date(Date.now() + WEEK_MS);
    due.setHours(23, 59);
    setTime("lesson-deadline", due);
    byId("lesson-fields").addEventListener("change", () => this.#arrange());
    this.#arrange();
  }

  /** The chosen lesson's title, where it is known before an upload. */
  get title() {
    return this.#choice.selectedOptions[0].dataset.title ?? "";
  }

  async listShipped() {
    const { lessons } = await request("GET", "api/lessons");
    const options = lessons.map((/** @type {Record<string, string>} */ { name, title, boards }) => {
      const option = new Option(`${title} (${boards} boards)`, name);
      option.dataset.title = title;
      return option;
    });
    find("optgroup", HTMLOptGroupElement, this.#choice).replaceChildren(...options);
  }

  /** @param {Command} command */
  async apply(command) {
    const name = this.#choice.value;
    if (!name) return command("DELETE", "/lesson", undefined);
    if (name === UPLOAD) await command("PUT", "/lesson", field("lesson-file").files?.[0]);
    else await command("POST", "/lesson", { name });
    if (!field("as-homework").checked) return;
    await command("POST", "/homework", { deadline: timeIn("lesson-deadline") });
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
