/**
 * Homework: every board at once, at the student's own pace. The address names the one in hand, so
 * that a reload and the Back button both do what is expected.
 * @import { Stop } from "../../net/boards.js"
 * @import { RoomLink } from "../../net/room.js"
 * @import { Round, Summary } from "../../net/room-state.js"
 * @import { Answers } from "./answers.js"
 */
import { find, make } from "../../lib/dom.js";
import { byId, showFailure, write } from "../../components/classroom/page.js";
import { boardName, moment } from "../../components/classroom/words.js";
import { isInvalid, isSameRoute, storedWords } from "./answers.js";

const chosenNumber = () => Number(location.hash.match(/^#round=(\d+)$/)?.[1] ?? 0);

export class Homework {
  #link;
  #answers;
  #draftOf;
  #onChange;
  #asked = "";
  #listed = "";
  /** @type {Round | null} */ #round = null;

  /**
   * @param {RoomLink} link
   * @param {Answers} answers
   * @param {(round: number) => Stop[]} draftOf
   * @param {() => void} onChange
   */
  constructor(link, answers, draftOf, onChange) {
    this.#link = link;
    this.#answers = answers;
    this.#draftOf = draftOf;
    this.#onChange = onChange;
    const refresh = () => link.state.room?.homework && !link.ending && onChange();
    addEventListener("hashchange", refresh);
    link.addEventListener("reach", refresh);
    answers.addEventListener("settled", refresh);
    find('[data-action="next-board"]', HTMLElement).onclick = () => {
      const next = this.#toDo().find((round) => round !== chosenNumber());
      location.hash = next ? `round=${next}` : "";
    };
  }

  /** The board that the address names, once it has come. */
  inHand() {
    const number = chosenNumber();
    if (!number) {
      this.#asked = "";
      return this.#round = null;
    }
    this.#fetch(number);
    // The board before stays up until the next has come, rather than a flash of the list.
    return this.#round;
  }

  /** @param {number} number */
  async #fetch(number) {
    const wanted = `${number} ${this.#link.state.version} ${this.#link.isReached}`;
    if (wanted === this.#asked) return;
    this.#asked = wanted;
    const round = await this.#link.read(`/rounds/${number}`).catch((error) => error);
    if (wanted !== this.#asked) return;
    const hasFailed = round instanceof Error;
    if (hasFailed && this.#round?.round === number) return;
    if (hasFailed) {
      showFailure(byId("homework-trouble"), round);
      history.replaceState(null, "", location.pathname);
    } else {
      write("homework-trouble", "");
      this.#round = round;
    }
    this.#onChange();
  }

  /** The open boards that have no valid answer, stored or on its way. */
  #toDo() {
    return this.#link.state.rounds.filter(({ round, homework, status }) => {
      if (!homework || status !== "open" || this.#answers.isWaiting(round)) return false;
      const stored = this.#answers.counting(round);
      return !stored || isInvalid(stored);
    }).map(({ round }) => round);
  }

  /** @type {(summary: Summary) => {words: string, isDone: boolean}} */
  #progress({ round, status }) {
    if (this.#answers.isWaiting(round)) return { words: "Not stored yet", isDone: false };
    if (status !== "open") {
      const isDone = this.#link.state.you.answered.includes(round);
      return { words: isDone ? "See result" : "Missed", isDone };
    }
    const [stored, draft] = [this.#answers.counting(round), this.#draftOf(round)];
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

  list() {
    const { rounds, room: { homework } } = this.#link.state;
    if (!homework) return;
    const [next] = this.#toDo();
    const boards = rounds.filter((summary) => summary.homework).map((summary) => {
      const { round } = summary;
      return { round, name: `${round}. ${boardName(summary)}`, ...this.#progress(summary) };
    });
    const due = moment(homework.deadline);
    const open = boards.every(({ isDone }) => isDone)
      ? `Every answer is stored. You can change them until ${due}. Come back then for your results.`
      : `Due on ${due}. You can change your answers until then.`;
    write("due", homework.open ? open : `This homework ended on ${due}.`);

    if (JSON.stringify(boards) === this.#listed) return;
    this.#listed = JSON.stringify(boards);
    byId("boards").replaceChildren(...boards.map(({ round, name, words }) => {
      const className = round === next ? "button primary" : "button";
      const parts = [make("strong", {}, name), " ", make("span", {}, words)];
      return make("li", {}, make("a", { className, href: `#round=${round}` }, ...parts));
    }));
  }
}
