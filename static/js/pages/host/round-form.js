/**
 * Choosing the next round's board and rules, with a preview that only the host sees.
 * @import { Board } from "../../net/boards.js"
 * @import { RoomLink } from "../../net/room.js"
 * @import { LessonBoard } from "../../net/room-state.js"
 */
import { find } from "../../lib/dom.js";
import { explain } from "../../lib/words.js";
import { makeBoard } from "../../net/boards.js";
import { request } from "../../net/http.js";
import { printAddress, TOO_LARGE } from "../../components/classroom/exercise/menu.js";
import { boardIdIn } from "../../components/classroom/lessons.js";
import { byId, field, write } from "../../components/classroom/page.js";
import { Picture } from "../../components/classroom/picture.js";
import {
  arrangeCollecting,
  linesOf,
  withoutHiddenCollecting,
} from "../../components/classroom/question-fields.js";
import { boardName, minutesAndSeconds, taskWords } from "../../components/classroom/words.js";
import { BoardChoice } from "./board-choice.js";
import { homeworkInView } from "./term/list.js";
import { isWorkable } from "../../components/exercise/catalogue.js";

const RULES = /** @type {const} */ (["verdicts", "hints", "speed"]);

/** @param {string} id */
const select = (id) => find(`#${id}`, HTMLSelectElement);

export class RoundForm {
  #link;
  #onChange;
  #choice = new BoardChoice("");
  #picture = new Picture(byId("round-form"));
  /** @type {number | null | undefined} The round in view when the host asked for another. */
  #after;
  /** @type {number | null | undefined} */ #class;
  /** @type {Promise<Board | null> | null} */ #board = null;
  #listed = "";
  #collect = find("[name=collect]", HTMLSelectElement);
  #choices = find("[name=choices]", HTMLTextAreaElement);

  /**
   * @param {RoomLink} link
   * @param {() => void} onChange
   */
  constructor(link, onChange) {
    this.#link = link;
    this.#onChange = onChange;
    field("link").value = new URLSearchParams(location.search).get("board") ?? "";
    if (field("link").value) link.addEventListener("state", () => this.open(), { once: true });
    // Firefox keeps fields through a reload, and what is in force must not be folded away.
    const isSet = RULES.some((rule) => field(rule).checked) || select("map").value !== "";
    byId("more-settings").toggleAttribute("open", isSet);
    const chooseAgain = () => {
      this.#board = null;
      onChange();
    };
    select("source").onchange = field("link").oninput = chooseAgain;
    for (const id of ["puzzle", "level", "map", "charges"]) select(id).onchange = chooseAfresh;
    field("own-question").oninput = this.#collect.onchange = onChange;
    select("exercise").onchange = () => {
      // A timer that suits a route would cut an exercise short.
      if (this.#choice.exercise) select("timer").value = "";
      chooseAgain();
    };
    byId("shuffle").onclick = chooseAfresh;
    function chooseAfresh() {
      field("link").value = "";
      chooseAgain();
    }
  }

  get isOpen() {
    const { state } = this.#link;
    return state.round === this.#after || (state.round === null && !homeworkInView(state));
  }

  /** @returns {LessonBoard | null} */
  get lessonBoard() {
    return this.#link.state.lesson?.boards[Number(select("source").value) - 1] ?? null;
  }

  get #exercise() {
    return this.lessonBoard ? this.lessonBoard.exercise : this.#choice.exercise;
  }

  open() {
    this.#after = this.#link.state.round;
    this.#onChange();
  }

  close() {
    this.#after = undefined;
    this.#onChange();
  }

  /** Bring the form up to date, and say whether it is open. */
  show() {
    this.#followClass();
    if (!this.isOpen) return false;
    this.#listLesson();
    const fromLesson = this.lessonBoard;
    byId("own-round").hidden = Boolean(fromLesson);
    arrangeCollecting(byId("own-round"), field("own-question").value);
    write("lesson-rules", fromLesson ? rulesInWords(fromLesson) : "");
    if (!this.#board) this.#preview(this.#board = this.#fetchBoard());
    return true;
  }

  async start() {
    if (this.lessonBoard) {
      await this.#link.command("POST", `/lesson/boards/${select("source").value}?term=true`);
    } else {
      const board = await this.#board?.catch(() => null) ?? await this.#fetchBoard();
      const exercise = this.#exercise;
      if (board && exercise && !isWorkable(board, exercise)) throw new Error(TOO_LARGE);
      await this.#link.command("POST", "/rounds?term=true", {
        link: board?.id,
        exercise,
        timer: Number(select("timer").value) || null,
        ...withoutHiddenCollecting({
          question: field("own-question").value.trim(),
          collect: this.#collect.value,
          choices: linesOf(this.#choices.value),
        }),
        ...Object.fromEntries(RULES.map((rule) => [rule, field(rule).checked])),
      });
    }
    field("link").value = field("own-question").value = this.#choices.value = "";
    history.replaceState(null, "", location.pathname);
  }

  /** A new class, or a return after the last one, begins at this form and not at an old round. */
  #followClass() {
    const { current_class, round, play } = this.#link.state;
    if (current_class === this.#class) return;
    this.#class = current_class;
    const isOver = play?.homework ? current_class !== null : play?.status === "closed";
    if (isOver && play?.assignment !== current_class) this.#after = round;
  }

  /** Whenever the lesson or the rounds have moved on, offer its first board not yet played. */
  #listLesson() {
    const { lesson, round } = this.#link.state;
    const boards = lesson?.boards ?? [];
    const listing = JSON.stringify([boards, round]);
    if (listing === this.#listed) return;
    this.#listed = listing;
    const options = boards.map((board, index) => {
      const text = `${index + 1}. ${boardName(board)}${board.round ? " (played)" : ""}`;
      return new Option(text, `${index + 1}`);
    });
    select("source").replaceChildren(...options, new Option("A board of my choice", "0"));
    const due = field("link").value ? 0 : boards.findIndex((board) => !board.round) + 1;
    select("source").value = `${due}`;
    byId("source-label").hidden = !lesson;
    this.#board = null;
  }

  /** @returns {Promise<Board | null>} */
  #fetchBoard() {
    const link = this.lessonBoard ? this.lessonBoard.link : field("link").value.trim();
    if (link) return request("GET", `api/boards/${encodeURIComponent(boardIdIn(link))}`);
    if (this.lessonBoard) return Promise.resolve(null);
    return makeBoard(this.#choice.value);
  }

  /** @param {Promise<Board | null>} coming */
  async #preview(coming) {
    byId("preview").setAttribute("aria-busy", "true");
    const board = await coming.catch(explain);
    if (coming !== this.#board) return;
    byId("preview").removeAttribute("aria-busy");
    const isShown = board !== null && typeof board !== "string";
    find(".board-frame", HTMLElement, byId("preview")).hidden = !isShown;
    // A link may be to another puzzle, which has other exercises.
    if (isShown && !this.lessonBoard) this.#choice.arrange(board.puzzle);
    const exercise = this.#exercise;
    const unsuited = isShown && exercise && !isWorkable(board, exercise) ? TOO_LARGE : "";
    write("preview-trouble", typeof board === "string" ? board : unsuited);
    const [print, printed] = [
      find("#print", HTMLAnchorElement),
      isShown ? board : this.lessonBoard,
    ];
    print.hidden = !exercise || !printed;
    if (exercise && printed) print.href = printAddress(exercise, printed);
    const afresh = board === null ? "This board is made afresh when the round opens." : "";
    write("preview-caption", isShown ? taskWords(board, exercise) : afresh);
    if (!isShown) return;
    this.#picture.show(board, `Preview: ${boardName({ ...board, title: "" })}`, Boolean(exercise));
  }
}

/** @param {LessonBoard} board */
function rulesInWords(board) {
  return [
    board.timer ? `${minutesAndSeconds(board.timer)} on the clock` : "No timer",
    ...board.exercise
      ? [board.verdicts ? "each step is marked at once" : "a test, marked at the end"]
      : [`verdicts ${board.verdicts ? "on" : "off"}`, `hints ${board.hints ? "on" : "off"}`],
    ...board.speed ? ["speed counts"] : [],
  ].join(", ") + ".";
}
