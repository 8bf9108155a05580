/**
 * The chosen board: where it comes from, its picture, and its settings.
 * @import { Setup } from "../../components/classroom/lessons.js"
 * @import { Board } from "../../net/boards.js"
 * @import { LessonDraft } from "./draft.js"
 * @import { Dealing } from "./setups.js"
 * @import { SlotList } from "./slot-list.js"
 */
import { byId, on, showFailure, write } from "../../components/classroom/page.js";
import { Picture } from "../../components/classroom/picture.js";
import { find, puzzleInfo } from "../../lib/dom.js";
import { fill, onEdit } from "./fields.js";
import { dealingOf, puzzleOf, sourceOf, withSource } from "./setups.js";
import { nameOf } from "./slot-list.js";

const SAMPLES = {
  fixed: "",
  fresh: "This is a sample. The board is made when its round opens.",
  personal: "This is a sample. As homework, each student gets their own. A live class shares one.",
};

/** @param {string} id */
const menu = (id) => find(`#${id}`, HTMLSelectElement);

export class BoardForm {
  #draft;
  #list;
  #boardOf;
  #makeBoard;
  #picture = new Picture(byId("picture"));
  #replays = find("[name=replay]", HTMLSelectElement);
  #shownSource = "";
  /** @type {Board | null} */ #board = null;
  /** @type {Map<string, Setup>} What is being made for each slot. */ #awaited = new Map();

  /**
   * @param {LessonDraft} draft
   * @param {SlotList} list
   * @param {(setup: Setup) => Promise<Board>} boardOf The same board each time.
   * @param {(setup: Setup) => Promise<Board>} makeBoard
   */
  constructor(draft, list, boardOf, makeBoard) {
    this.#draft = draft;
    this.#list = list;
    this.#boardOf = boardOf;
    this.#makeBoard = makeBoard;
    draft.addEventListener("change", () => this.show());
    list.addEventListener("choose", () => this.show());
    onEdit(byId("settings"), (edit, field) => {
      const slot = list.chosen;
      if (slot) draft.put(slot.id, edit(slot.setup), field && `${slot.id} ${field}`);
    });
    byId("source").addEventListener("change", ({ target }) => {
      this.#remake(target === menu("dealing"));
    });
    on("another", () => this.#remake(false));
  }

  show() {
    const slot = this.#list.chosen;
    byId("chosen").hidden = !slot;
    if (!slot) return;
    write("chosen-heading", `${this.#draft.indexOf(slot.id) + 1}. ${nameOf(slot.setup)}`);
    const source = JSON.stringify([slot.id, sourceOf(slot.setup)]);
    if (source !== this.#shownSource) this.#showSource(slot.setup, this.#shownSource = source);
    fill(byId("settings"), slot.setup);
  }

  /** @type {(setup: Setup, source: string) => Promise<void>} */
  async #showSource(setup, source) {
    const { algorithms } = puzzleInfo(puzzleOf(setup));
    this.#replays.replaceChildren(
      new Option("None", ""),
      ...algorithms.map(({ name, title }) => new Option(title, name)),
    );
    this.#board = null;
    this.#showMenus(setup);
    write("board-trouble", "");
    byId("picture").setAttribute("aria-busy", "true");
    try {
      const board = await this.#boardOf(setup);
      if (source !== this.#shownSource) return;
      this.#board = board;
      this.#showMenus(setup);
      byId("picture").hidden = false;
      byId("picture").removeAttribute("aria-busy");
      this.#picture.show(board, `The board: ${nameOf(setup, "")}`);
    } catch (error) {
      if (source !== this.#shownSource) return;
      byId("picture").hidden = true;
      showFailure(byId("board-trouble"), error);
    }
  }

  /** @param {Setup} setup */
  #showMenus(setup) {
    const [dealing, level] = [dealingOf(setup), setup.level ?? this.#board?.level ?? ""];
    menu("puzzle").value = puzzleOf(setup);
    menu("level").value = level;
    menu("dealing").value = dealing;
    byId("another").hidden = dealing !== "fixed" || !level;
    write("sample", SAMPLES[dealing]);
  }

  /** @param {boolean} keepsSample Whether the board on show will do. */
  async #remake(keepsSample) {
    const [slot, sample] = [this.#list.chosen, keepsSample && this.#board];
    if (!slot) return;
    const dealing = /** @type {Dealing} */ (menu("dealing").value);
    const wanted = { puzzle: menu("puzzle").value, level: menu("level").value || "medium" };
    this.#awaited.set(slot.id, wanted);
    byId("picture").setAttribute("aria-busy", "true");
    try {
      // A link lasts for good, where a seed may give another board in a later version.
      const source = dealing === "fixed"
        ? { link: (sample || await this.#makeBoard(wanted)).id }
        : { ...wanted, ...(dealing === "personal" ? { personal: true } : {}) };
      const setup = this.#draft.setupOf(slot.id);
      if (!setup || this.#awaited.get(slot.id) !== wanted) return;
      this.#shownSource = "";
      this.#draft.put(slot.id, withSource(setup, source));
      this.#list.tell(`Board ${this.#draft.indexOf(slot.id) + 1} is replaced.`, true);
    } catch (error) {
      this.#shownSource = "";
      this.show();
      showFailure(byId("board-trouble"), error);
    }
  }
}
