/**
 * The chosen board: where it comes from, its picture, and its settings.
 * @import { Setup } from "../../components/classroom/lessons.js"
 * @import { Board } from "../../net/boards.js"
 * @import { LessonDraft } from "./draft.js"
 * @import { Dealing } from "./setups.js"
 * @import { SlotList } from "./slot-list.js"
 */
import {
  offerExercises,
  PRACTISE,
  printAddress,
  TOO_LARGE,
} from "../../components/classroom/exercise/menu.js";
import { byId, on, showFailure, write } from "../../components/classroom/page.js";
import { Picture } from "../../components/classroom/picture.js";
import { arrangeCollecting } from "../../components/classroom/question-fields.js";
import { isWorkable } from "../../components/exercise/catalogue.js";
import { find, puzzleInfo, setText } from "../../lib/dom.js";
import { makeBoard } from "../../net/boards.js";
import { randomId } from "../../net/retries.js";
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

const verdictWords = find("[name=verdicts] + span", HTMLElement);
const ROUTE_VERDICTS = verdictWords.textContent ?? "";

/** @returns {Setup} The exercise or level that the menus ask for, with its puzzle's options. */
function wantedLevel() {
  const [puzzle, map, charges] = [menu("puzzle").value, menu("map").value, +menu("charges").value];
  offerExercises(menu("exercise"), puzzle);
  if (menu("exercise").value) return { puzzle, exercise: menu("exercise").value };
  return {
    puzzle,
    level: menu("level").value || "medium",
    ...(map && puzzleInfo(puzzle).has_maps ? { map } : {}),
    ...(charges && puzzleInfo(puzzle).charges ? { charges } : {}),
  };
}

export class BoardForm {
  #draft;
  #list;
  #boardOf;
  #picture = new Picture(byId("picture"));
  #replays = find("[name=replay]", HTMLSelectElement);
  #shownSource = "";
  #shown = Promise.resolve();
  /** @type {Board | null} */ #board = null;
  /** @type {Map<string, Setup>} What is being made for each slot. */ #awaited = new Map();

  /**
   * @param {LessonDraft} draft
   * @param {SlotList} list
   * @param {(setup: Setup) => Promise<Board>} boardOf The same board each time.
   */
  constructor(draft, list, boardOf) {
    this.#draft = draft;
    this.#list = list;
    this.#boardOf = boardOf;
    draft.addEventListener("change", () => this.show());
    list.addEventListener("choose", () => this.show());
    onEdit(byId("settings"), (edit, field) => {
      const slot = list.chosen;
      if (slot) draft.put(slot.id, edit(slot.setup), field && `${slot.id} ${field}`);
    });
    byId("source").addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement) this.#remake(target);
    });
    on("another", () => this.#remake(null));
  }

  show() {
    const slot = this.#list.chosen;
    byId("chosen").hidden = !slot;
    if (!slot) return;
    write("chosen-heading", `${this.#draft.indexOf(slot.id) + 1}. ${nameOf(slot.setup)}`);
    const source = JSON.stringify([slot.id, sourceOf(slot.setup)]);
    if (source !== this.#shownSource) {
      this.#shown = this.#showSource(slot.setup, this.#shownSource = source);
    }
    fill(byId("settings"), slot.setup);
    arrangeCollecting(byId("settings"), slot.setup.question ?? "");
  }

  /** @type {(setup: Setup, source: string) => Promise<void>} */
  async #showSource(setup, source) {
    const { algorithms, has_maps, charges } = puzzleInfo(puzzleOf(setup));
    const isExercise = Boolean(setup.exercise);
    this.#replays.replaceChildren(
      new Option("None", ""),
      ...algorithms.map(({ name, title }) => new Option(title, name)),
    );
    const counts = Array.from({ length: charges?.most ?? 0 }, (_, at) => new Option(`${at + 1}`));
    menu("charges").replaceChildren(new Option("None", "0"), ...counts);
    byId("charges-field").hidden = !charges || isExercise;
    byId("map-field").hidden = !has_maps || isExercise;
    for (const field of [menu("level"), find("[name=hints]", HTMLElement)]) {
      field.parentElement?.toggleAttribute("hidden", isExercise);
    }
    setText(verdictWords, isExercise ? PRACTISE : ROUTE_VERDICTS);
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
      this.#picture.show(board, `The board: ${nameOf(setup, "")}`, isExercise);
      if (setup.exercise && !isWorkable(board, setup.exercise)) write("board-trouble", TOO_LARGE);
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
    menu("map").value = setup.map ?? "";
    menu("charges").value = `${setup.charges || this.#board?.charges || 0}`;
    menu("dealing").value = dealing;
    offerExercises(menu("exercise"), puzzleOf(setup), setup.exercise ?? "");
    byId("another").hidden = dealing !== "fixed" || !(level || setup.exercise);
    const print = find("#print", HTMLAnchorElement);
    print.hidden = !setup.exercise;
    const id = dealing === "fixed" ? this.#board?.id : null;
    if (setup.exercise) print.href = printAddress(setup.exercise, { puzzle: puzzleOf(setup), id });
    write("sample", SAMPLES[dealing]);
  }

  /** @type {(wanted: Setup, changed: EventTarget | null) => Promise<Setup>} */
  async #sourceFor(wanted, changed) {
    const [dealing, board] = [/** @type {Dealing} */ (menu("dealing").value), this.#board];
    if (dealing !== "fixed") return dealing === "personal" ? { ...wanted, personal: true } : wanted;
    // A link does not name its map. Elsewhere it is better than a seed, since it lasts for good.
    if (wanted.map) return { ...wanted, seed: randomId().slice(0, 8) };
    if (board && changed === menu("dealing")) return { link: board.id };
    // A board that the instructor drew is not thrown away for one made to suit the exercise.
    const isOwn = board && !board.level && !this.#list.chosen?.setup.exercise;
    if (isOwn && changed === menu("exercise")) return { link: board.id };
    const keepsCells = board && !board.level && changed === menu("charges");
    const request = keepsCells
      ? { puzzle: board.puzzle, board: { ...board, charges: wanted.charges ?? 0 } }
      : wanted;
    return { link: (await makeBoard(request)).id };
  }

  /** @param {HTMLSelectElement | null} changed The menu that asks for it, if one does. */
  async #remake(changed) {
    const [slot, choice] = [this.#list.chosen, changed?.value ?? ""];
    if (!slot) return;
    // Only the board knows its level and charges. When it comes, it sets every menu.
    if (dealingOf(slot.setup) === "fixed") await this.#shown;
    if (this.#list.chosen?.id !== slot.id) return;
    if (changed) changed.value = choice;
    const wanted = wantedLevel();
    this.#awaited.set(slot.id, wanted);
    byId("picture").setAttribute("aria-busy", "true");
    try {
      const source = await this.#sourceFor(wanted, changed);
      const setup = this.#draft.setupOf(slot.id);
      if (!setup || this.#awaited.get(slot.id) !== wanted) return;
      this.#shownSource = "";
      this.#draft.put(slot.id, withSource(setup, { ...source, exercise: wanted.exercise }));
      this.#list.tell(`Board ${this.#draft.indexOf(slot.id) + 1} is replaced.`, true);
    } catch (error) {
      this.#shownSource = "";
      this.show();
      showFailure(byId("board-trouble"), error);
    }
  }
}
