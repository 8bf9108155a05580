/**
 * A student's home: what is due, what is done, and their scores.
 * @import { RoomLink } from "../../net/room.js"
 * @import { OwnAssignment, OwnRound, OwnWork } from "../../net/room-state.js"
 * @import { Answers } from "./answers.js"
 * @import { Steps } from "./exercise/steps.js"
 *
 * @typedef {{round: number, name: string, words: string, score: number | null}} Line
 * @typedef {{id: number, title: string, grade: string, about: string, lines: Line[]}} Card
 */
import { make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { Reading } from "../../net/reading.js";
import { byId, showFailure, write } from "../../components/classroom/page.js";
import { boardName } from "../../components/classroom/words.js";
import { isInvalid, isSameRoute, storedWords } from "./answers.js";
import { gradeWords, heldWords, timeWords, totalWords, weightWords } from "./home-words.js";
import { chosenRound, HOME } from "./places.js";

export class Home {
  #answers;
  #steps;
  /** @type {Reading<OwnWork>} */ #work;
  #listed = "";
  /** @type {Map<number, boolean>} What the student has unfolded or folded. */ #unfolded =
    new Map();

  /**
   * @param {RoomLink} link
   * @param {Answers} answers
   * @param {Steps} steps
   * @param {() => void} onChange
   */
  constructor(link, answers, steps, onChange) {
    this.#steps = steps;
    this.#answers = answers;
    const trouble = byId("home-trouble");
    this.#work = new Reading(link, () => {
      trouble.textContent = "";
      onChange();
    }, (error) => showFailure(trouble, error));
    for (const button of document.querySelectorAll('[data-action="next-board"]')) {
      button.addEventListener("click", () => this.#goOn());
    }
  }

  #goOn() {
    const rounds = this.#assignmentOf(chosenRound())?.rounds ?? [];
    const next = rounds.find((it) => it.round !== chosenRound() && this.#isToDo(it));
    location.hash = next ? `round=${next.round}` : HOME;
  }

  refresh() {
    this.#work.follow("/home");
  }

  /** What to say on a closed board whose answer is not shown. @param {number} number */
  closingWords(number) {
    const assignment = this.#assignmentOf(number);
    const round = assignment?.rounds.find((it) => it.round === number);
    if (!assignment || round?.status !== "closed") return "";
    if (round.score === null && !round.homework) return "";
    const score = round.answered && round.score !== null &&
      `You scored ${counted(round.score, "points")}.`;
    const question = round.question && `To think about: ${round.question}`;
    return [score, heldWords(assignment, [round]), question].filter(Boolean).join(" ");
  }

  list() {
    if (!this.#work.value) return;
    const { assignments, total } = this.#work.value;
    write("total", totalWords(total, assignments));
    const open = assignments.filter((it) => it.homework && it.open)
      .sort((a, b) =>
        Number(a.excused) - Number(b.excused) || Number(a.deadline) - Number(b.deadline)
      );
    const past = assignments.filter((it) => !open.includes(it)).reverse();
    const next = open.filter((it) => !it.excused).flatMap((it) => it.rounds)
      .find((it) => this.#isToDo(it))?.round;
    const [due, done] = [open, past].map((group) => group.map((it) => this.#card(it)));

    const listed = JSON.stringify([due, done, next]);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const focused = document.activeElement?.closest("#boards [id]")?.id;
    byId("boards").replaceChildren(
      make("h3", {}, due.length ? "Due" : "Nothing is due"),
      ...due.map((card) => dueCard(card, next)),
      ...done.length ? [make("h3", {}, "Your scores")] : [],
      ...done.map((card, place) => this.#doneCard(card, place === 0 && !due.length)),
    );
    if (focused) document.getElementById(focused)?.focus();
  }

  /** @param {number} number */
  #assignmentOf(number) {
    return this.#work.value?.assignments.find((it) => it.rounds.some((r) => r.round === number));
  }

  /** Open, with no valid answer stored or on its way. @param {OwnRound} round */
  #isToDo({ round, status, exercise }) {
    if (status !== "open" || this.#answers.isWaiting(round)) return false;
    if (exercise) return !this.#steps.isFinished(round);
    const stored = this.#answers.counting(round);
    return !stored || isInvalid(stored);
  }

  /** @type {(assignment: OwnAssignment) => Card} */
  #card(assignment) {
    const { id, title, rounds } = assignment;
    const progress = rounds.map((round) => this.#progress(round));
    const about = [
      timeWords(assignment, progress.every(({ isDone }) => isDone)),
      weightWords(assignment),
      heldWords(assignment, rounds),
    ];
    const lines = rounds.map((it, place) => ({
      round: it.round,
      name: `${it.round}. ${boardName(it)}`,
      words: progress[place].words + (it.counts ? "" : " · does not count"),
      score: assignment.excused && !it.answered ? null : it.score,
    }));
    const grade = gradeWords(assignment);
    return { id, title: title || "Homework", grade, about: about.join(" ").trim(), lines };
  }

  /** @type {(round: OwnRound) => {words: string, isDone: boolean}} */
  #progress({ round, status, homework, answered, stage, exercise }) {
    if (this.#answers.isWaiting(round)) return { words: "Not stored yet", isDone: false };
    if (status === "closed") {
      const hasResult = stage === "optimum" || stage === "standings";
      const own = exercise ? "See your steps" : "See your route";
      const words = !answered ? "Missed" : hasResult ? "See result" : own;
      return { words, isDone: answered };
    }
    if (!homework) return { words: "Open in class", isDone: answered };
    if (exercise) {
      const isDone = this.#steps.isFinished(round);
      if (!this.#steps.latest(round).length) return { words: "To do", isDone };
      return { words: this.#steps.words(round) + (isDone ? " · finished" : ""), isDone };
    }
    const [stored, draft] = [this.#answers.counting(round), this.#answers.draft(round)];
    if (!stored) {
      return { words: draft.length ? "To do: drawing not sent" : "To do", isDone: false };
    }
    const isUnsent = draft.length > 0 && !isSameRoute(draft, stored.route);
    const parts = [
      storedWords(stored),
      isInvalid(stored) && "scores 0",
      isUnsent && (stored.route.length ? "later changes not sent" : "drawing not sent"),
    ];
    const isDone = !isInvalid(stored) && !(isUnsent && stored.route.length);
    return { words: parts.filter(Boolean).join(" · "), isDone };
  }

  /** @type {(card: Card, startsUnfolded: boolean) => HTMLElement} */
  #doneCard({ id, title, grade, about, lines }, startsUnfolded) {
    const heading = [make("strong", {}, title), " ", make("b", { className: "grade" }, grade)];
    const summary = make("summary", { id: `assignment-${id}` }, ...heading);
    const open = this.#unfolded.get(id) ?? startsUnfolded;
    const parts = [make("p", { className: "due" }, about), boardList(lines)];
    const card = make("details", { className: "card", open }, summary, ...parts);
    summary.onclick = () => void this.#unfolded.set(id, !card.open);
    return card;
  }
}

/** @type {(card: Card, next?: number) => HTMLElement} */
function dueCard({ title, about, lines }, next) {
  const parts = [make("h4", {}, title), make("p", { className: "due" }, about)];
  return make("div", { className: "card" }, ...parts, boardList(lines, next));
}

/** @type {(lines: Line[], next?: number) => HTMLElement} */
function boardList(lines, next) {
  const items = lines.map(({ round, name, words, score }) => {
    const className = round === next ? "button primary" : "button";
    const link = make("a", { id: `round-${round}`, className, href: `#round=${round}` });
    link.append(make("strong", {}, name), " ", make("span", {}, words));
    if (score !== null) {
      link.append(" ", make("b", { className: "grade" }, counted(score, "points")));
    }
    return make("li", {}, link);
  });
  return make("ul", { className: "choices-list" }, ...items);
}
