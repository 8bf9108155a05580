/**
 * The lesson as a student meets it. Routes go nowhere, so it gives no answer and costs no star.
 * @import { Setup } from "../../components/classroom/lessons.js"
 * @import { Board } from "../../net/boards.js"
 */
import { drafts } from "../../board/drafts.js";
import { DrawingPad } from "../../board/pad.js";
import { byId, showPanel, write } from "../../components/classroom/page.js";
import { layoutOf } from "../../components/classroom/picture.js";
import { boardName, minutesAndSeconds } from "../../components/classroom/words.js";
import { instructionFor } from "../../components/instruction.js";
import { find, make } from "../../lib/dom.js";
import { explain } from "../../lib/words.js";

const DRAWING = "lesson-preview";
const heading = find("h1", HTMLElement);
const BUILDING = heading.textContent;

/** @type {(strong: string, text: string) => void} */
function say(strong, text) {
  byId("verdict").replaceChildren(make("p", {}, make("strong", {}, strong), " ", text));
}

export class Preview {
  #boardOf;
  #at = 0;
  /** @type {Setup[]} */ #setups = [];
  /** @type {DrawingPad | null} */ #pad = null;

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
    heading.textContent = `${at + 1}. ${boardName({ ...board, title: setup.title ?? "" })}`;
    byId("previous").setAttribute("aria-disabled", `${at === 0}`);
    byId("following").setAttribute("aria-disabled", `${at === this.#setups.length - 1}`);
    write("clock", setup.timer ? minutesAndSeconds(setup.timer) : "");
    this.#openPad(board, setup);
  }

  /** @type {(board: Board, setup: Setup) => void} */
  #openPad(board, { hints, question }) {
    this.#pad?.close();
    drafts.set(DRAWING, []);
    const pad = this.#pad = new DrawingPad(find(".pad", HTMLElement), layoutOf(board), DRAWING);
    const answer = () =>
      question ? say("Discuss.", question) : say("Done.", "This board has no question.");
    pad.button("send", () => {
      if (pad.isComplete) answer();
      else say(pad.route.length ? "Your route is not finished." : "Draw a route first.", "");
    });
    pad.button("no-route", answer).hidden = pad.layout.visitsAll;
    pad.button("hint", () => say("Hint.", "Students get one here. A preview gives nothing away."))
      .hidden = !hints;
    write("instruction", instructionFor(board));
    say("Preview.", "Nothing is sent or judged. The question comes after Send.");
  }

  #end() {
    this.#pad?.close();
    this.#setups = [];
    heading.textContent = BUILDING;
    document.body.classList.remove("screenful");
    showPanel("building");
    byId("start-preview").focus();
  }
}
