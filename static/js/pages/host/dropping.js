/**
 * Leaving a round out of totals and grades, and putting it back.
 * @import { RoomLink } from "../../net/room.js"
 *
 * @typedef {{players: number, answered: number, mean_with: number | null,
 *   mean_without: number | null, higher_without: number, lower_without: number}} Effect
 */
import { make } from "../../lib/dom.js";
import { counted, figure } from "../../lib/words.js";
import { perform } from "../../components/classroom/page.js";
import { ask } from "./ask.js";

/** One button for both ways, so that the undo is where the step was, and keeps the focus. */
export class DropButton {
  element = make("button");
  #number = 0;
  #counts = true;

  /** @param {RoomLink} link */
  constructor(link) {
    this.element.onclick = () =>
      perform(this.element, () => setCounts(link, this.#number, !this.#counts));
  }

  /** @type {(number: number, counts: boolean) => void} */
  show(number, counts) {
    if (number === this.#number && counts === this.#counts) return;
    this.#number = number;
    this.#counts = counts;
    this.element.textContent = counts ? "Drop from grades" : "Count it again";
    this.element.ariaLabel = `${this.element.textContent}: round ${number}`;
  }
}

/** @type {(link: RoomLink, number: number, counts: boolean) => Promise<void>} */
async function setCounts(link, number, counts) {
  const words = inWords(await link.read(`/rounds/${number}/effect`), counts);
  const question = counts
    ? { heading: `Count round ${number} again?`, text: words, yes: "Count it" }
    : {
      heading: `Drop round ${number} from the grades?`,
      text: `${words} Its routes are kept, and you can count it again.`,
      yes: "Drop it",
    };
  if (await ask(question)) await link.command("PATCH", `/rounds/${number}`, { counts });
}

/** @type {(effect: Effect, counts: boolean) => string} */
function inWords(effect, counts) {
  const { players, answered, mean_with, mean_without, higher_without, lower_without } = effect;
  if (mean_with === null) return "There are no students, so no grade changes.";
  const turnout = `${answered} of ${counted(players, "students")} answered it.`;
  if (mean_without === null) {
    const mean = figure(mean_with);
    return counts
      ? `${turnout} No other round counts, so the mean grade will be ${mean}.`
      : `${turnout} The mean grade is ${mean}. No other round counts, so nobody will have a grade.`;
  }
  const [from, to, up, down] = counts
    ? [mean_without, mean_with, lower_without, higher_without]
    : [mean_with, mean_without, higher_without, lower_without];
  return `${turnout} The mean grade goes from ${figure(from)} to ${figure(to)}: ` +
    `${counted(up, "grades")} will rise, and ${down} will fall.`;
}
