/**
 * The list of a lesson's boards: choosing, moving and removing them. It fires "choose".
 * @import { LessonDraft, Slot } from "./draft.js"
 */
import { byId, write } from "../../components/classroom/page.js";
import { boardName } from "../../components/classroom/words.js";
import { find, setText } from "../../lib/dom.js";
import { dealingOf, puzzleOf } from "./setups.js";

const DEALINGS = { fixed: "", fresh: "new each time", personal: "personal" };
/** @type {Record<string, 1 | -1>} */
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** @type {(setup: Slot["setup"], title?: string) => string} */
export const nameOf = (setup, title = setup.title ?? "") =>
  boardName({
    title,
    puzzle: puzzleOf(setup),
    level: setup.level ?? null,
    exercise: setup.exercise,
  });

export class SlotList extends EventTarget {
  #draft;
  #list = byId("slots");
  #chosenId = "";
  /** @type {Map<string, HTMLElement>} */ #rows = new Map();

  /** @param {LessonDraft} draft */
  constructor(draft) {
    super();
    this.#draft = draft;
    draft.addEventListener("change", () => {
      this.tell("");
      this.show();
    });
    byId("take-back").onclick = () => {
      draft.travel(-1);
      this.#focusChosen();
    };
  }

  /** @returns {Slot | undefined} */
  get chosen() {
    const { slots } = this.#draft;
    return slots.find(({ id }) => id === this.#chosenId) ?? slots[0];
  }

  /** @param {string} id */
  choose(id) {
    this.#chosenId = id;
    this.show();
    this.dispatchEvent(new Event("choose"));
  }

  /** @param {string} news About the change just made. It goes at the next one. */
  tell(news, offersUndo = false) {
    write("news", news);
    byId("take-back").hidden = !offersUndo;
  }

  show() {
    const [{ slots }, focused] = [this.#draft, document.activeElement];
    this.#rows = new Map(slots.map(({ id }) => [id, this.#rows.get(id) ?? this.#newRow(id)]));
    const rows = [...this.#rows.values()];
    rows.forEach((row, at) => this.#describe(row, slots[at], at));
    byId("no-boards").hidden = rows.length > 0;
    const { children } = this.#list;
    if (rows.length === children.length && rows.every((row, at) => row === children[at])) return;
    this.#list.replaceChildren(...rows);
    if (focused instanceof HTMLElement) focused.focus();
  }

  /** @param {string} id */
  #newRow(id) {
    const { content } = find("#slot", HTMLTemplateElement);
    const row = document.importNode(find("li", HTMLElement, content), true);
    find(".name", HTMLElement, row).onclick = () => {
      this.choose(id);
      byId("chosen-heading").focus();
    };
    find(".up", HTMLElement, row).onclick = () => this.#move(id, -1);
    find(".down", HTMLElement, row).onclick = () => this.#move(id, 1);
    find(".remove", HTMLElement, row).onclick = () => this.#remove(id);
    row.onkeydown = (event) => {
      if (!event.altKey || !(event.key in STEPS)) return;
      event.preventDefault();
      this.#move(id, STEPS[event.key]);
    };
    return row;
  }

  /** @type {(row: HTMLElement, slot: Slot, at: number) => void} */
  #describe(row, { id, setup }, at) {
    const facts = [setup.title && nameOf(setup, ""), DEALINGS[dealingOf(setup)]];
    setText(find("strong", HTMLElement, row), `${at + 1}. ${nameOf(setup)}`);
    setText(find(".muted", HTMLElement, row), facts.filter(Boolean).join(" · "));
    const [name, up, down, remove] = row.children;
    name.setAttribute("aria-current", `${id === this.chosen?.id}`);
    up.setAttribute("aria-label", `Move board ${at + 1} up`);
    up.setAttribute("aria-disabled", `${at === 0}`);
    down.setAttribute("aria-label", `Move board ${at + 1} down`);
    down.setAttribute("aria-disabled", `${at === this.#rows.size - 1}`);
    remove.setAttribute("aria-label", `Remove board ${at + 1}`);
  }

  /** @type {(id: string, step: 1 | -1) => void} */
  #move(id, step) {
    const [slots, from] = [[...this.#draft.slots], this.#draft.indexOf(id)];
    const to = from + step;
    if (!(to in slots)) return;
    this.#chosenId = id;
    [slots[from], slots[to]] = [slots[to], slots[from]];
    this.#draft.change({ slots });
    this.tell(`“${nameOf(slots[to].setup)}” is board ${to + 1} of ${slots.length}.`);
  }

  /** @param {string} id */
  #remove(id) {
    const [slots, at] = [[...this.#draft.slots], this.#draft.indexOf(id)];
    const [{ setup }] = slots.splice(at, 1);
    this.#draft.change({ slots });
    this.tell(`“${nameOf(setup)}” is removed.`, true);
    byId("take-back").focus();
  }

  #focusChosen() {
    (this.#rows.get(this.chosen?.id ?? "")?.querySelector("button") ?? byId("add-level")).focus();
  }
}
