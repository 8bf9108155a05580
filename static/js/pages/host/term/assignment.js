/**
 * One assignment's dialog: its settings, its boards with their notes, and copying it.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { AssignmentInFull } from "../../../net/room-state.js"
 * @import { Done } from "./changes.js"
 * @import { Setup } from "../../../components/classroom/lessons.js"
 */
import { find, make, setText } from "../../../lib/dom.js";
import { counted } from "../../../lib/words.js";
import { address } from "../../../net/http.js";
import { askToConfirm } from "../../../components/classroom/confirm.js";
import { printAddress } from "../../../components/classroom/exercise/menu.js";
import { setTime, timeIn } from "../../../components/classroom/lesson-form.js";
import { boardIdIn } from "../../../components/classroom/lessons.js";
import { byId, field, on, write } from "../../../components/classroom/page.js";
import { boardName, moment } from "../../../components/classroom/words.js";
import { DropButton } from "../results.js";
import { reviewButton } from "../review.js";
import { AssignmentChanges } from "./changes.js";
import { bindCopying } from "./copying.js";
import { inAWeek, mayStartClass, weightOfHomework } from "./new-assignment.js";
import { tellDone } from "./undo.js";
import { facts } from "./words.js";

export class AssignmentDialog {
  #link;
  #dialog = find("#assignment", HTMLDialogElement);
  #id = 0;
  /** @type {Map<string, unknown>} What each field was last filled from. */ #filled = new Map();
  /** @type {Map<number, {drop: DropButton, mark: HTMLElement}>} */ #rounds = new Map();

  /**
   * @param {RoomLink} link
   * @param {(id: number) => unknown} openGradebook
   */
  constructor(link, openGradebook) {
    this.#link = link;
    link.addEventListener("state", () => this.#dialog.open && this.#render());
    bindCopying(link, () => this.#id);

    /** @type {(id: string, step: (changes: AssignmentChanges) => Promise<Done>) => void} */
    const onChange = (id, step) =>
      on(id, async () => {
        const done = this.#it && await step(new AssignmentChanges(link, this.#it));
        if (done) this.#tell(done.words, done.undo);
      });
    onChange(
      "assignment-form",
      (it) =>
        it.describe(
          field("assignment-title").value.trim(),
          field("assignment-weight").valueAsNumber,
        ),
    );
    onChange("deadline-form", (it) => it.moveDeadline(timeIn("deadline")));
    onChange("end-homework", (it) => it.end());
    onChange("hold-answers", (it) => it.toggleHolding());
    onChange("drop-assignment", (it) => it.toggleCounting());
    on("draft-form", () => this.#openDraft());
    on("delete-assignment", () => this.#delete());
    on("assignment-grades", () => {
      this.#dialog.close();
      return openGradebook(this.#id);
    });
  }

  get #it() {
    return this.#link.state.assignments.find(({ id }) => id === this.#id);
  }

  /** @param {number} id */
  async open(id) {
    this.#id = id;
    this.#filled.clear();
    for (const line of ["assignment-done", "assignment-trouble", "copied-to"]) write(line, "");
    byId("copying").removeAttribute("open");
    const editor = address(`lesson?room=${this.#link.code}&assignment=${id}`);
    find("#edit-boards", HTMLAnchorElement).href = editor;
    setTime("draft-deadline", inAWeek());
    await this.#showDetails();
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#render();
  }

  #render() {
    const it = this.#it;
    if (!it) return this.#dialog.close();
    const { state } = this.#link;
    const isSet = it.homework && !it.draft;
    write("assignment-heading", it.title);
    write("assignment-facts", facts(it, state));
    write("open-draft", it.homework ? "Set the homework" : "Start this class");
    write("draft-caution", it.homework ? weightOfHomework(state) : "");
    write("move-deadline", it.open ? "Move the deadline" : "Reopen until then");
    write("hold-answers", it.hold_answers ? "Stop holding the answers" : "Hold the answers back");
    write("drop-assignment", it.counts ? "Drop it from the grades" : "Count it in the grades");
    byId("draft-form").hidden = !it.draft || (it.homework && state.role !== "host");
    byId("draft-due").hidden = field("draft-deadline").disabled = !it.homework;
    byId("edit-boards").hidden = !it.draft;
    byId("deadline-form").hidden = !isSet;
    byId("end-homework").hidden = !isSet || !it.open;
    byId("hold-answers").hidden = !it.homework;
    byId("assignment-grades").hidden = byId("drop-assignment").hidden = !it.rounds.length;
    byId("delete-assignment").hidden = it.rounds.length > 0;
    for (const [number, { drop, mark }] of this.#rounds) {
      const counts = state.rounds[number - 1]?.counts ?? true;
      drop.show(number, counts);
      setText(mark, counts ? "" : " · dropped from grades");
    }
    if (this.#isNews("title", it.title)) field("assignment-title").value = it.title;
    if (this.#isNews("weight", it.weight)) field("assignment-weight").valueAsNumber = it.weight;
    const due = it.open ? it.deadline : null;
    if (this.#isNews("due", due)) setTime("deadline", due ? new Date(due * 1000) : inAWeek());
  }

  /**
   * A field is filled only when its own value changes, so that typing is not lost.
   * @type {(name: string, value: unknown) => boolean}
   */
  #isNews(name, value) {
    const isNews = this.#filled.get(name) !== value;
    this.#filled.set(name, value);
    return isNews;
  }

  async #showDetails() {
    /** @type {AssignmentInFull} */
    const details = await this.#link.read(`/assignments/${this.#id}`);
    const { notes, boards, rounds, extended_until: until } = details;
    write("assignment-notes", notes);
    byId("assignment-notes-box").hidden = !notes;
    const isExtended = until !== null && until > this.#link.now();
    write("extended", isExtended ? `The last extension ends ${moment(until)}.` : "");
    this.#rounds.clear();
    const items = rounds.length
      ? rounds.map((number, place) => this.#roundItem(details, number, place))
      : boards.map((board) => boardItem(plannedName(board), board));
    byId("assignment-boards").replaceChildren(...items);
  }

  /** @type {(details: AssignmentInFull, number: number, place: number) => HTMLElement} */
  #roundItem({ homework, boards, answered, finished }, number, place) {
    const { state } = this.#link;
    const summary = state.rounds[number - 1];
    // A class's boards are its plan, which its rounds need not have followed.
    const planned = homework
      ? boards[place]
      : boards.find((it) => it.title && it.title === summary?.title);
    const [drop, mark] = [new DropButton(this.#link), make("span")];
    this.#rounds.set(number, { drop, mark });
    const done = summary?.exercise ? `begun, ${finished[number]} finished` : "answered";
    const turnout = `${answered[number]} of ${state.counts.players} ${done}`;
    const item = boardItem(
      summary ? boardName(summary) : plannedName(boards[place]),
      planned ?? {},
    );
    item.append(
      make("p", { className: "muted" }, `Round ${number} · ${turnout}`, mark),
      make("div", { className: "row" }, reviewButton(this.#link, number), drop.element),
    );
    return item;
  }

  /** @type {(words: string, undo?: () => Promise<unknown>) => void} */
  #tell(words, undo) {
    tellDone(byId("assignment-done"), words, undo);
    // The control that was pressed may be about to go.
    byId("assignment-done").focus();
  }

  async #openDraft() {
    const isHomework = this.#it?.homework;
    if (!isHomework && !await mayStartClass(this.#link.state)) return;
    const body = isHomework ? { deadline: timeIn("draft-deadline") } : {};
    await this.#link.command("POST", `/assignments/${this.#id}/open`, body);
    this.#dialog.close();
  }

  async #delete() {
    const boards = counted(byId("assignment-boards").children.length, "boards");
    const text = `It has ${boards} and no student’s work. Deleting it cannot be undone.`;
    if (!await askToConfirm({ heading: `Delete “${this.#it?.title}”?`, text, yes: "Delete it" })) {
      return;
    }
    await this.#link.command("DELETE", `/assignments/${this.#id}`);
    this.#dialog.close();
    byId("set-homework").focus();
  }
}

/** A link names its puzzle first. @param {Setup} board */
function plannedName({ title = "", puzzle, level, link = "", exercise }) {
  return boardName({ title, puzzle: puzzle ?? link.split("-")[0], level: level ?? null, exercise });
}

/** @type {(name: string, board: Setup) => HTMLElement} */
function boardItem(name, { personal, question, notes, exercise, puzzle = "", link }) {
  const item = make("li", {}, make("strong", {}, name), personal ? " · one for each student" : "");
  if (exercise) {
    const href = printAddress(exercise, { puzzle, id: link && boardIdIn(link) });
    item.append(" · ", make("a", { href, target: "_blank" }, "Print, with a key"));
  }
  if (question) item.append(make("p", {}, question));
  if (notes) {
    item.append(make("details", {}, make("summary", {}, "Your notes"), make("p", {}, notes)));
  }
  return item;
}
