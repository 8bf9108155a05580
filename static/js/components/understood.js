/** Shows how the server read a file, and lets the user choose its columns and options. */
import { make } from "../lib/dom.js";
import { capitalise } from "../lib/words.js";

/**
 * @typedef {{name: string, heading: string | null, required: boolean,
 *   candidates: string[]}} ColumnUse
 * @typedef {{name: string, label: string, values: [string, string][],
 *   value: string | null}} Choice
 * @typedef {{rows: number, headings: string[], columns: ColumnUse[], options: Choice[],
 *   facts: string[], left_out: string[], warnings: string[]}} Understood
 */

export class UnderstoodView {
  #element;
  #onChoice;
  /** @type {Map<string, [string, string]>} A pair of the query, for each menu that was changed. */
  #chosen = new Map();
  #lastChanged = "";

  /**
   * @param {HTMLElement} element
   * @param {() => void} onChoice Should send the file again, with the new `query`.
   */
  constructor(element, onChoice) {
    this.#element = element;
    this.#onChoice = onChoice;
    this.clear();
  }

  /** The user's choices, as in "column=cost%3DMinutes&unit=km". */
  get query() {
    return `${new URLSearchParams([...this.#chosen.values()])}`;
  }

  /** For another file: forgets the choices too. */
  clear() {
    this.#chosen.clear();
    this.#lastChanged = "";
    this.#element.replaceChildren();
    this.#element.hidden = true;
  }

  /** @param {Understood} understood */
  show({ headings, columns, options, facts, left_out, warnings }) {
    const hadFocus = this.#element.contains(document.activeElement);
    const matters = (/** @type {ColumnUse} */ { name, heading, required, candidates }) =>
      required || heading !== null || candidates.length > 0 || this.#chosen.has(`column ${name}`);
    const menus = (/** @type {ColumnUse[]} */ uses) =>
      uses.map((use) => this.#columnMenu(use, headings));
    const others = columns.filter((use) => !matters(use));
    const hasUnused = headings.some((heading) => columns.every((use) => use.heading !== heading));
    const omitted = left_out.length ? [`Left out: ${left_out.join("; ")}.`] : [];
    this.#element.replaceChildren(
      make(
        "ul",
        {},
        ...[...facts, ...omitted].map((words) => make("li", {}, words)),
        ...warnings.map((words) => make("li", { className: "warning" }, `Note: ${words}`)),
      ),
      grid([...menus(columns.filter(matters)), ...options.map((each) => this.#optionMenu(each))]),
      others.length && hasUnused
        ? make("details", {}, make("summary", {}, "Use another column"), grid(menus(others)))
        : "",
    );
    this.#element.hidden = false;
    for (const menu of this.#element.querySelectorAll("select")) {
      if (hadFocus && menu.dataset.choice === this.#lastChanged) menu.focus();
    }
  }

  /**
   * @param {ColumnUse} use
   * @param {string[]} headings
   */
  #columnMenu({ name, heading, required, candidates }, headings) {
    const values = [...new Set([...candidates, ...headings])]
      .map((each) => [each, /^\d+$/.test(each) ? `Column ${each}` : each]);
    if (!required) values.push(["", "None"]);
    const value = heading ?? (required || candidates.length ? null : "");
    const label = capitalise(name.replaceAll("_", " "));
    return this.#menu(`column ${name}`, label, values, value, (to) => ["column", `${name}=${to}`]);
  }

  /** @param {Choice} option */
  #optionMenu({ name, label, values, value }) {
    return this.#menu(name, label, values, value, (to) => [name, to]);
  }

  /**
   * @param {string} id
   * @param {string} label
   * @param {string[][]} values Each with its words.
   * @param {string | null} value Null where the user has yet to choose.
   * @param {(value: string) => [string, string]} toPair
   */
  #menu(id, label, values, value, toPair) {
    const prompt = make("option", { disabled: true, selected: true }, "Choose…");
    const menu = make(
      "select",
      {},
      ...value === null ? [prompt] : [],
      ...values.map(([each, words]) => new Option(words, each, false, each === value)),
    );
    menu.dataset.choice = id;
    menu.onchange = () => {
      this.#chosen.set(this.#lastChanged = id, toPair(menu.value));
      this.#onChoice();
    };
    return make("label", { className: value === null ? "unchosen" : "" }, label, menu);
  }
}

/** @param {HTMLElement[]} menus */
const grid = (menus) => make("div", { className: "choices" }, ...menus);
