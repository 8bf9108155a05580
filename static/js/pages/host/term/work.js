/**
 * The work behind a grade: each of one student's boards, with their route beside the shortest, or
 * their steps with their marks.
 * @import { Board, Stop } from "../../../net/boards.js"
 * @import { RoomLink } from "../../../net/room.js"
 * @import { Marked } from "../../../net/room-state.js"
 * @import { Grades, GradeRow } from "./grade-table.js"
 *
 * @typedef {{route: Stop[], length: number | null, score: number, message: string,
 *   arrived_at: number | null}} Sent
 * @typedef {{question: string, personal: boolean, board: Board | null, exercise: string | null,
 *   verdicts: boolean, optimum: {route: Stop[], length: number} | null,
 *   sent: Sent & Marked | null}} Work
 */
import { find, make } from "../../../lib/dom.js";
import { creditWords, MarkedSteps } from "../../../components/classroom/exercise/marked-steps.js";
import { highway } from "../../../components/classroom/heat.js";
import { byId, write } from "../../../components/classroom/page.js";
import { Picture } from "../../../components/classroom/picture.js";
import { boardName, moment } from "../../../components/classroom/words.js";
import { lengthOn } from "../../../components/lengths.js";
import { Exceptions } from "./exceptions.js";
import { nameOf } from "./grade-table.js";

export class WorkDialog {
  #link;
  #exceptions;
  #steps = new MarkedSteps(byId("work-steps"));
  #picture = new Picture(byId("work-board"));

  /** @param {RoomLink} link */
  constructor(link) {
    this.#link = link;
    this.#exceptions = new Exceptions(link);
  }

  /**
   * @param {GradeRow} student
   * @param {number} id The assignment's.
   * @param {() => Promise<Grades>} reread
   */
  async open(student, id, reread) {
    const { assignments, rounds: all } = this.#link.state;
    const rounds = student.player === null ? [] : all.filter((it) => it.assignment === id);
    /** @type {Work[]} */
    const work = await Promise.all(
      rounds.map(({ round }) => this.#link.read(`/rounds/${round}/players/${student.player}`)),
    );
    const buttons = rounds.map((round, place) => {
      const { sent, board } = work[place];
      const score = sent ? `${sent.score} points` : board ? "No answer" : "Not opened";
      const button = make(
        "button",
        { onclick: () => choose(place) },
        make("span", {}, `${place + 1}. ${boardName(round)}`),
        " ",
        make("small", {}, round.counts ? score : `${score}, dropped`),
      );
      button.dataset.repeats = "";
      return button;
    });
    /** @param {number} chosen */
    const choose = (chosen) => {
      buttons.forEach((it, place) => it.setAttribute("aria-pressed", `${place === chosen}`));
      this.#show(work[chosen]);
    };
    write("work-heading", `${nameOf(student)}: ${assignments.find((it) => it.id === id)?.title}`);
    byId("work-rounds").replaceChildren(...buttons);
    byId("work-boards").hidden = byId("work-steps").hidden = !rounds.length;
    this.#exceptions.start(student, id, reread);
    find("#work", HTMLDialogElement).showModal();
    if (rounds.length) choose(0);
  }

  /** @param {Work} work */
  #show({ question, personal, board, optimum, sent, exercise, verdicts }) {
    write("work-question", question);
    byId("work-board").hidden = !board || Boolean(exercise);
    byId("work-steps").hidden = !board || !exercise;
    byId("work-best").hidden = !optimum || Boolean(exercise);
    byId("work-own").hidden = !sent || Boolean(exercise);
    const when = sent?.arrived_at ? ` Sent ${moment(sent.arrived_at)}.` : "";
    const judged = sent && (exercise ? `${creditWords(sent.verdict)}.` : `“${sent.message}”`);
    const outcome = judged ? judged + when : "They sent no answer.";
    const whose = personal ? "This board is theirs alone. " : "";
    write("work-outcome", board ? whose + outcome : "They have not opened this board.");
    if (board && exercise) {
      return this.#steps.show(board, { exercise, verdicts }, sent ?? { steps: [], marks: [] });
    }
    if (!board || !optimum) return;
    const description = "Their route, and the shortest as a broad band";
    // The words for a broken rule name a point.
    const surface = this.#picture.show(board, description, sent?.length === null);
    surface.setSites((sent?.route ?? []).map(surface.layout.toSite));
    surface.setLayer("best", highway(surface.layout, optimum.route), { under: true });
    /** @type {(it: {route: Stop[], length: number | null}) => string} */
    const measured = ({ route, length }) =>
      !route.length ? "no route" : length === null ? "✗ breaks a rule" : lengthOn(length, board);
    write("work-best", `Shortest: ${measured(optimum)}`);
    write("work-own", sent ? `Theirs: ${measured(sent)}` : "");
  }
}
