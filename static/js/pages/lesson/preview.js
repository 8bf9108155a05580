/**
 * The lesson as a student meets it. Routes go nowhere, so it gives no answer and costs no star.
 * An exercise for practice is marked, as it is for them.
 * @import { Setup } from "../../components/classroom/lessons.js"
 * @import { Board } from "../../net/boards.js"
 */
import { drafts } from "../../board/drafts.js";
import { DrawingPad } from "../../board/pad.js";
import { byId, showPanel, write } from "../../components/classroom/page.js";
import { layoutOf } from "../../components/classroom/picture.js";
import { boardName, minutesAndSeconds } from "../../components/classroom/words.js";
import { openExercise } from "../../components/exercise/exercise.js";
import { instructionFor } from "../../components/instruction.js";
import { find, make } from "../../lib/dom.js";
import { explain } from "../../lib/words.js";
import { request } from "../../net/http.js";

const DRAWING = "lesson-preview";
const heading = find("h1", HTMLElement);
const BUILDING = heading.textContent;

/** @type {(strong: string, text: string) => void} */
function say(strong, text) {
  byId("verdict").replaceChildren(make("p", {}, make("strong", {}, strong), " ", text));
}

/** @param {Setup} setup */
function questionWords({ question, collect, choices = [] }) {
  const how = { number: "a number", text: "a short text", choice: `one of: ${choices.join("; ")}` };
  const kind = /** @type {keyof typeof how | undefined} */ (collect);
  return kind ? `${question} (They answer with ${how[kind]}.)` : question;
}

export class Preview {
  #boardOf;
  #at = 0;
  /** @type {Setup[]} */ #setups = [];
  /** @type {DrawingPad | null} */ #pad = null;
  /** @type {ReturnType<typeof openExercise> | null} */ #exercise = null;

  /** @param {(setup: Setup) => Promise<Board>} boardOf */
  constructor(boardOf) {
    this.#boardOf = boardOf;
    byId("previous").onclick = () => this.#step(-1);
    byId("following").onclick = () => this.#step(1);
    byId("end-preview").onclick = () => this.#end();
  }

  /** @type {(setups: Setup[], at: number) => Promise<void>} */
  start(setups, at) {
    this.#setups = setups;
    return this.#turnTo(at);
  }

  /** @param {1 | -1} step */
  #step(step) {
    const at = this.#at + step;
    if (!(at in this.#setups)) return;
    this.#turnTo(at).catch((error) => say(`Board ${at + 1} cannot be shown.`, explain(error)));
  }

  /** @param {number} at */
  async #turnTo(at) {
    const setup = this.#setups[this.#at = at];
    const board = await this.#boardOf(setup);
    if (setup !== this.#setups[this.#at]) return;
    document.body.classList.add("screenful");
    showPanel("previewing");
    heading.textContent = `${at + 1}. ${
      boardName({ ...board, title: setup.title ?? "", exercise: setup.exercise })
    }`;
    byId("previous").setAttribute("aria-disabled", `${at === 0}`);
    byId("following").setAttribute("aria-disabled", `${at === this.#setups.length - 1}`);
    write("clock", setup.timer ? minutesAndSeconds(setup.timer) : "");
    this.#closeBoard();
    find(".pad", HTMLElement).hidden = Boolean(setup.exercise);
    byId("exercise-preview").hidden = !setup.exercise;
    if (setup.exercise) await this.#openExercise(board, setup);
    else this.#openPad(board, setup);
  }

  /** @type {(board: Board, setup: Setup) => Promise<unknown>} */
  #openExercise(board, setup) {
    const { exercise: algorithm, verdicts, question } = setup;
    const element = make("div");
    byId("exercise-sheet").replaceChildren(element);
    write("exercise-note", "Preview. Nothing is stored. The question comes at the end.");
    /** @param {unknown[]} steps */
    const mark = (steps) => {
      const body = { algorithm, steps, show: ["marks", "credit"] };
      return request("POST", `api/boards/${board.id}/exercise`, { body });
    };
    const ending = question ? `Discuss: ${questionWords(setup)}` : "This board has no question.";
    return this.#exercise = openExercise(element, board, algorithm, {
      mode: verdicts ? "practise" : "test",
      mark: verdicts ? mark : undefined,
      onChange: () => {},
      onFinish: () => write("exercise-note", ending),
    });
  }

  #closeBoard() {
    this.#pad?.close();
    this.#exercise?.then((exercise) => exercise.close(), () => {});
    this.#pad = this.#exercise = null;
  }

  /** @type {(board: Board, setup: Setup) => void} */
  #openPad(board, setup) {
    const { hints, question } = setup;
    drafts.set(DRAWING, []);
    const pad = this.#pad = new DrawingPad(find(".pad", HTMLElement), layoutOf(board), DRAWING);
    const answer = () =>
      question
        ? say("Discuss.", questionWords(setup))
        : say("Done.", "This board has no question.");
    pad.button("send", () => {
      if (pad.isComplete) answer();
      else say(pad.route.length ? "Your route is not finished." : "Draw a route first.", "");
    });
    pad.button("no-route", answer).hidden = !pad.layout.mayLackRoute;
    pad.button("hint", () => say("Hint.", "Students get one here. A preview gives nothing away."))
      .hidden = !hints;
    write("instruction", instructionFor(board));
    say("Preview.", "Nothing is sent or judged. The question comes after Send.");
  }

  #end() {
    this.#closeBoard();
    this.#setups = [];
    heading.textContent = BUILDING;
    document.body.classList.remove("screenful");
    showPanel("building");
    byId("start-preview").focus();
  }
}
