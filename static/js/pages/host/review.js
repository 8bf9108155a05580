/**
 * Looking back at a round: its results, its question's answers, and each student's score.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Credit, Round } from "../../net/room-state.js"
 *
 * @typedef {{name: string, route: unknown[], gap_percent: number | null, verdict: Credit,
 *   score: number}} Scored It has a `route` and a gap, or an exercise's `verdict`.
 */
import { find, make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { isolated, row, table } from "../../components/classroom/charts.js";
import { stillRightChart } from "../../components/classroom/exercise/findings.js";
import { creditWords } from "../../components/classroom/exercise/marked-steps.js";
import { byId, perform, write } from "../../components/classroom/page.js";
import { RevealView } from "../../components/classroom/reveal.js";
import { gap, roundName } from "../../components/classroom/words.js";
import { AnswersBox } from "./answers.js";

const pastRound = new RevealView(byId("past-reveal"));
/** @type {AnswersBox | undefined} */
let pastAnswers;

/** @type {(link: RoomLink, number: number) => HTMLElement} */
export function reviewButton(link, number) {
  const button = make("button", { ariaLabel: `See answers to round ${number}` }, "See answers");
  button.onclick = () => perform(button, () => review(link, number));
  return button;
}

/** @type {(link: RoomLink, number: number) => Promise<void>} */
async function review(link, number) {
  const { exercise } = link.state.rounds[number - 1];
  /** @type {[Round, {routes: Scored[]}, any]} */
  const [round, { routes }, mistakes] = await Promise.all([
    link.read(`/rounds/${number}`),
    link.read(`/rounds/${number}/routes`),
    exercise && link.read(`/rounds/${number}/mistakes`),
  ]);
  const { play } = round;
  write("review-heading", roundName(round));
  write("past-question", play.collect ? play.question : "");
  byId("past-reveal").hidden = exercise ? !mistakes.mistake : play.personal;
  byId("review-personal").hidden = !play.personal;
  byId("past-steps").replaceChildren(...exercise ? stillRightChart(mistakes) : []);
  find("#review", HTMLDialogElement).showModal();
  // The table below ranks everyone, so the optimum takes the place of the top ten.
  const reveal = exercise
    ? { ...mistakes, optimum: { steps: [], mistake: mistakes.mistake } }
    : round.reveal && { ...round.reveal, standings: undefined };
  pastRound.show({ ...round, play: { ...play, watching: null }, reveal });
  (pastAnswers ??= new AnswersBox(link, byId("past-answers"), false)).show(round);
  const rows = routes.sort((a, b) => b.score - a.score).map((it) => {
    const work = exercise ? creditWords(it.verdict) : gap(it.gap_percent, !it.route.length);
    return row(isolated(it.name), work, `${it.score}`);
  });
  const headings = ["Name", exercise ? "Steps" : "Route", "Score"];
  byId("answers").replaceChildren(table(counted(routes.length, "answers"), headings, rows));
}
