/**
 * A student carries out an algorithm. The page keeps the steps and reaches the server, and links
 * the style sheets `exercise/exercise` and `exercise/figures`.
 *
 * @import { Board } from "../../net/boards.js"
 * @import { Draft, Moves, Step, View } from "./family.js"
 * @import { Mark, Marked } from "./marking.js"
 * @import { Sheet } from "./sheet.js"
 *
 * @typedef {object} Options
 * @property {"practise" | "test"} mode
 * @property {Step[]} [steps]
 * @property {Draft} [draft] A step that is half made.
 * @property {(steps: Step[]) => void} onChange
 * @property {(draft: Draft) => void} [onDraft]
 * @property {(steps: Step[]) => Promise<Marked>} [mark] A test never calls it.
 * @property {(steps: Step[]) => Promise<Step | null>} [showNext]
 * @property {(steps: Step[]) => unknown} [onFinish] Practice ends by itself, and a test by a button.
 * @property {() => Promise<any>} [fetchLabels] For a board with no id.
 */
import { make } from "../../lib/dom.js";
import { whileBusy } from "../../lib/presses.js";
import { explain } from "../../lib/words.js";
import { entryForm, keepInSight } from "./entry.js";
import { describeStep } from "./families.js";
import { Marking } from "./marking.js";
import { showTrail } from "./parts.js";
import { loadSheet } from "./sheet.js";
import { Status } from "./status.js";

const NOT_WHOLE = "Your run has not reached its end. Press Finish again to stop here.";

/** @type {(container: HTMLElement, board: Board, algorithm: string, options: Options) => Promise<Exercise>} */
export async function openExercise(container, board, algorithm, options) {
  const sheet = await loadSheet(board, algorithm, options.fetchLabels);
  const exercise = new Exercise(sheet, (step) => describeStep(board, algorithm, step), options);
  container.append(exercise.element);
  return exercise;
}

export class Exercise {
  element = make("div", { className: "exercise" });
  #entry = make("div");
  #trail = make("div", { className: "trail" });
  #undo = make("button", { type: "button", onclick: () => this.#takeBack() }, "Undo");
  #hint = make("button", { type: "button" }, "Show next step");
  #finish = make("button", { type: "button" }, "Finish");
  /** @type {Step[]} */ #steps = [];
  /** @type {Draft} */ #draft;
  /** @type {HTMLElement | null} Where the keyboard was before it went to the form. */ #origin =
    null;
  #refusal = "";
  #entryKey = "";
  /** @type {Mark[]} A test's marks, once it is over. */ #finalMarks = [];
  #isLocked = false;
  #isHandedIn = false;
  /** @type {boolean | undefined} Undefined where only the student can tell. */ #isWhole;
  #isByFinger = false;
  #marking;
  #sheet;
  #status;
  #closing = new AbortController();
  #options;

  /** @type {Moves} */
  #moves = {
    draft: (draft) => this.#goOn(this.#steps, draft),
    take: (step) => this.#goOn([...this.#steps, step], {}),
    refuse: (words) => {
      this.#refusal = words;
      this.#show();
    },
  };

  /**
   * @param {Sheet} sheet
   * @param {(step: Step) => string} describe
   * @param {Options} options
   */
  constructor(sheet, describe, options) {
    const { mode, mark, showNext, onFinish } = this.#options = options;
    this.#sheet = sheet;
    this.#status = new Status(describe);
    this.#draft = options.draft ?? {};
    const isTest = mode === "test";
    this.#marking = !isTest && mark ? new Marking(mark, () => this.#hearMarks()) : null;

    this.#undo.toggleAttribute("data-repeats", true);
    this.#hint.onclick = () => whileBusy(this.#hint, () => this.#showNext());
    this.#finish.onclick = () => whileBusy(this.#finish, () => this.#handIn());
    this.#hint.hidden = isTest || !showNext;
    this.#finish.hidden = !isTest || !onFinish;
    this.#trail.setAttribute("role", "img");
    const tools = make(
      "div",
      { className: "step-tools" },
      this.#trail,
      this.#undo,
      this.#hint,
      this.#finish,
    );
    this.element.append(
      make("p", { className: "rule" }, sheet.family.rule),
      sheet.figure,
      make("div", { className: "side" }, this.#status.element, this.#entry, sheet.table, tools),
    );
    this.element.onpointerdown = ({ pointerType }) => this.#isByFinger = pointerType !== "mouse";
    this.element.addEventListener("keydown", () => this.#isByFinger = false);
    // A phone's keyboard comes up after the form does, and would cover its last row.
    const { signal } = this.#closing;
    globalThis.visualViewport?.addEventListener("resize", () => keepInSight(this.#entry), {
      signal,
    });
    this.#begin(options.steps ?? []);
  }

  /** Take up other steps, as when another device has sent some. @param {Step[]} steps */
  setSteps(steps) {
    if (JSON.stringify(steps) === JSON.stringify(this.#steps)) return;
    this.#draft = {};
    this.#begin(steps);
  }

  /** @param {boolean} isLocked */
  lock(isLocked) {
    if (isLocked === this.#isLocked) return;
    this.#isLocked = isLocked;
    this.#show();
  }

  /** A test that stays open after Finish stops asking for it. @param {boolean} isHandedIn */
  showHandedIn(isHandedIn) {
    if (isHandedIn === this.#isHandedIn) return;
    this.#isHandedIn = isHandedIn;
    this.#show();
  }

  /** Put a finished test's marks on its trail. @param {Mark[]} marks */
  showMarks(marks) {
    this.#finalMarks = marks;
    this.#show();
  }

  close() {
    this.#closing.abort();
    this.#marking?.forget();
    this.#sheet.close();
    this.element.remove();
  }

  /** @param {Step[]} steps */
  #begin(steps) {
    this.#steps = steps;
    this.#status.firstUnread = Math.max(0, steps.length - 1);
    this.#marking?.forget();
    this.#show();
    // With no steps too, since on some boards there is nothing to do.
    this.#marking?.ask(steps);
  }

  get #isOver() {
    return this.#isLocked || Boolean(this.#marking?.isFinished);
  }

  /** A stray tap after the end would cost a step. @type {(steps: Step[], draft: Draft) => void} */
  #goOn(steps, draft) {
    if (!this.#isWhole) this.#change(steps, draft);
  }

  /** @type {(steps: Step[], draft: Draft) => void} */
  #change(steps, draft) {
    if (this.#isOver) return;
    const [isNewStep, focus] = [steps !== this.#steps, document.activeElement];
    if (focus instanceof HTMLElement && focus.closest(".cells")) this.#origin = focus;
    if (isNewStep && this.#marking?.marks.length === this.#steps.length) {
      this.#status.firstUnread = this.#steps.length;
    }
    [this.#steps, this.#draft, this.#refusal] = [steps, draft, ""];
    this.#options.onDraft?.(draft);
    if (isNewStep) this.#options.onChange(steps);
    const { entry } = this.#show();
    if (isNewStep) this.#marking?.ask(steps);

    // A finger that has numbers to tap needs no keyboard over the board.
    if (entry && !(this.#isByFinger && entry.offers)) {
      /** @type {HTMLElement | null} */ (this.#entry.querySelector("input, .primary"))?.focus();
    }
    if (entry) this.#entry.scrollIntoView({ block: "nearest" });
  }

  #takeBack() {
    const isDrafting = this.#draft.site !== undefined;
    if (isDrafting || this.#options.mode === "test" && this.#steps.length) {
      this.#change(isDrafting ? this.#steps : this.#steps.slice(0, -1), {});
    }
  }

  #handIn() {
    if (this.#isHandedIn) return;
    if (this.#isWhole === false && this.#refusal !== NOT_WHOLE) {
      return this.#moves.refuse(NOT_WHOLE);
    }
    this.#moves.refuse("");
    return this.#options.onFinish?.(this.#steps);
  }

  async #showNext() {
    const steps = this.#steps;
    try {
      const step = await this.#options.showNext?.(steps);
      if (!step || steps !== this.#steps) return;
      this.#status.shownAt = steps.length;
      this.#moves.take(step);
    } catch (error) {
      this.#moves.refuse(explain(error));
    }
  }

  #hearMarks() {
    const { marks = [], isFinished = false } = this.#marking ?? {};
    // The step that stood in for a mistake may be the very one that is being drafted.
    const isCorrected = marks.length === this.#steps.length && marks.at(-1)?.message;
    if (isFinished || isCorrected && this.#isDraftTaken(marks.at(-1)?.taken)) this.#draft = {};
    this.#show();
    if (isFinished && marks.length === this.#steps.length) this.#options.onFinish?.(this.#steps);
  }

  /** @param {Step | null | undefined} step */
  #isDraftTaken(step) {
    return Boolean(step && this.#sheet.family.place(step).sites?.includes(this.#draft.site ?? -1));
  }

  #show() {
    const [steps, marks] = [this.#steps, this.#marking?.marks ?? []];
    const state = steps.flatMap((step, at) => (at < marks.length ? marks[at].taken : step) ?? []);
    const draft = this.#isOver ? {} : this.#draft;
    const view = this.#sheet.family.view(state, draft, this.#moves);
    const hadFocus = this.element.contains(document.activeElement);
    this.#isWhole = view.isWhole;
    const mistakeAt = marks.length - 1;
    const isWrong = Boolean(marks[mistakeAt]?.message);
    const isResting = draft.site === undefined;
    const wrong = isWrong && isResting && mistakeAt === steps.length - 1 ? steps[mistakeAt] : null;
    this.#sheet.show(view, {
      wrong,
      latest: state.at(-1),
      correction: wrong && marks[mistakeAt].taken,
    });

    const refusal = this.#refusal || (this.#marking?.trouble ?? "");
    this.#status.show({ steps, marks, refusal, prompt: this.#nextWords(view) });
    this.#showEntry(view, draft);
    showTrail(this.#trail, steps.length, this.#marking ? marks : this.#finalMarks);
    this.element.classList.toggle("still", this.#isOver);
    this.element.classList.toggle("drafting", Boolean(view.entry));
    // A step that has been marked is final, but one that is half made can be given up.
    this.#undo.hidden = this.#options.mode !== "test" && (isResting || Boolean(view.entry));
    this.#undo.ariaDisabled = `${this.#isOver || isResting && !steps.length}`;
    this.#hint.disabled = this.#finish.disabled = this.#isOver;
    this.#finish.ariaDisabled = `${this.#isHandedIn}`;
    this.#finish.classList.toggle("primary", Boolean(view.isWhole) && !this.#isHandedIn);
    const focus = document.activeElement;
    if (hadFocus && (!this.element.contains(focus) || focus?.matches("[hidden]"))) this.#refocus();
    return view;
  }

  /** What had the focus has gone, so the keyboard goes back to where it was before. */
  #refocus() {
    const stop = this.#origin?.isConnected
      ? this.#origin
      : this.element.querySelector(".entry input, .cells [tabindex='0']");
    if (stop instanceof HTMLElement) stop.focus({ preventScroll: true });
  }

  /** @param {View} view */
  #nextWords({ prompt, entry, isWhole }) {
    if (this.#marking?.isFinished) return "The algorithm has ended.";
    if (this.#isLocked || entry && this.#draft.site !== undefined) return "";
    if (!isWhole) return prompt;
    if (this.#marking) return "";
    if (this.#isHandedIn) return "To change a step, press Undo.";
    return "Your run has reached its end. Press Finish, or Undo.";
  }

  /** @type {(view: View, draft: Draft) => void} */
  #showEntry({ entry }, draft) {
    const shown = this.#isOver ? undefined : entry;
    // Marks may arrive while the student types, and the form must then stay as it is.
    const key = JSON.stringify([shown, this.#steps.length]);
    if (key === this.#entryKey) return;
    this.#entryKey = key;
    const hadFocus = this.#entry.contains(document.activeElement);
    if (!shown) return this.#entry.replaceChildren();
    this.#entry.replaceChildren(entryForm(shown, draft.typed ?? {}, {
      type: (typed) => {
        this.#draft = { ...this.#draft, typed };
        this.#options.onDraft?.(this.#draft);
      },
      refuse: this.#moves.refuse,
      cancel: draft.site === undefined ? null : () => this.#moves.draft({}),
    }));
    if (hadFocus) this.#entry.querySelector("input")?.focus();
  }
}
