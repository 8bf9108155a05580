/**
 * The list of rounds, and leaving one out of totals and grades.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Summary } from "../../net/room-state.js"
 *
 * @typedef {{players: number, answered: number, mean_with: number | null,
 *   mean_without: number | null, higher_without: number, lower_without: number}} DropEffect
 */
import { make } from "../../lib/dom.js";
import { counted, figure } from "../../lib/words.js";
import { row, table } from "../../components/classroom/charts.js";
import { askToConfirm } from "../../components/classroom/confirm.js";
import { byId, perform } from "../../components/classroom/page.js";
import { boardName } from "../../components/classroom/words.js";
import { reviewButton } from "./review.js";

/** @param {RoomLink} link */
export function bindResults(link) {
  const list = new RoundsTable(link);
  link.addEventListener("state", () => {
    // In a term, each assignment lists its own.
    const isOneList = link.state.assignments.length <= 1;
    byId("rounds").hidden = !isOneList;
    if (isOneList) list.show(link.state.rounds);
  });
}

/** A table of rounds, which keeps up with the room. */
class RoundsTable {
  #link;
  /** @type {Map<number, {drop: DropButton, mark: HTMLElement}>} */ #rows = new Map();

  /** @param {RoomLink} link */
  constructor(link) {
    this.#link = link;
  }

  /** @param {Summary[]} rounds */
  show(rounds) {
    if (rounds.length !== this.#rows.size) {
      const rows = rounds.map((summary) => this.#row(summary));
      const list = table("Rounds", ["Round", "Board", "Actions"], rows);
      list.className = "rounds";
      byId("rounds").replaceChildren(list);
    }
    for (const { round, counts } of rounds) {
      this.#rows.get(round)?.drop.show(round, counts);
      this.#rows.get(round)?.mark.toggleAttribute("hidden", counts);
    }
  }

  /** @param {Summary} summary */
  #row(summary) {
    const { round } = summary;
    const see = reviewButton(this.#link, round);
    const drop = new DropButton(this.#link);
    const mark = make("small", { className: "dropped" }, "Dropped from grades");
    this.#rows.set(round, { drop, mark });
    const actions = make("div", { className: "row" }, see, drop.element);
    return row(`${round}`, make("span", {}, boardName(summary), " ", mark), actions);
  }
}

/** One button for both ways, so that the undo is where the step was, and keeps the focus. */
export class DropButton {
  element = make("button", { className: "host-only" });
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
      text: `${words} Its answers are kept, and you can count it again.`,
      yes: "Drop it",
    };
  if (await askToConfirm(question)) await link.command("PATCH", `/rounds/${number}`, { counts });
}

/** @type {(effect: DropEffect, counts: boolean) => string} */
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
