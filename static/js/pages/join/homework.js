/**
 * Homework: every board at once, at the student's own pace. The address names the one in hand, so
 * that a reload and the Back button both do what is expected.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Outbox } from "../../net/room-outbox.js"
 * @import { Round } from "../../net/room-state.js"
 */
import { find, make } from "../../lib/dom.js";
import { explain } from "../../lib/words.js";
import { byId, write } from "../class/page.js";
import { boardName, moment } from "../class/words.js";

const chosenNumber = () => Number(location.hash.match(/^#round=(\d+)$/)?.[1] ?? 0);

export class Homework {
  #link;
  #outbox;
  #onChange;
  #asked = "";
  #listed = "";
  /** @type {Round | null} */ #round = null;

  /**
   * @param {RoomLink} link
   * @param {Outbox} outbox
   * @param {() => void} onChange
   */
  constructor(link, outbox, onChange) {
    this.#link = link;
    this.#outbox = outbox;
    this.#onChange = onChange;
    const refresh = () => link.state.room?.homework && !link.ending && onChange();
    addEventListener("hashchange", refresh);
    link.addEventListener("reach", refresh);
    find('[data-action="next-board"]', HTMLElement).onclick = () => {
      const next = this.#toDo().find((round) => round !== chosenNumber());
      location.hash = next ? `round=${next}` : "";
    };
  }

  /** Bring the list up to date, and give the board in hand once it has come. */
  show() {
    this.#list();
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
    const round = await this.#link.read(`/rounds/${number}`).catch(explain);
    if (wanted !== this.#asked) return;
    const hasFailed = typeof round === "string";
    if (hasFailed && this.#round?.round === number) return;
    write("homework-trouble", hasFailed ? round : "");
    if (hasFailed) history.replaceState(null, "", location.pathname);
    else this.#round = round;
    this.#onChange();
  }

  #toDo() {
    const { rounds, you } = this.#link.state;
    return rounds.filter(({ homework, status }) => homework && status === "open")
      .map(({ round }) => round)
      .filter((round) => !you.answered.includes(round) && !this.#outbox.waiting(round));
  }

  #list() {
    const { rounds, you, room: { homework } } = this.#link.state;
    if (!homework) return;
    const toDo = this.#toDo();
    const boards = rounds.filter((summary) => summary.homework).map((summary) => {
      const { round, status } = summary;
      const [done, undone] = status === "open" ? ["✓ Stored", "To do"] : ["See result", "Missed"];
      const settled = you.answered.includes(round) ? done : undone;
      const words = this.#outbox.waiting(round) ? "Not stored yet" : settled;
      return { round, name: `${round}. ${boardName(summary)}`, words };
    });
    const isAllIn = boards.every(({ words }) => words !== "To do" && words !== "Not stored yet");
    const due = moment(homework.deadline);
    const open = isAllIn
      ? `Every answer is stored. You can change them until ${due}. Come back then for your results.`
      : `Due on ${due}. You can change your answers until then.`;
    write("due", homework.open ? open : `This homework ended on ${due}.`);

    if (JSON.stringify(boards) === this.#listed) return;
    this.#listed = JSON.stringify(boards);
    byId("boards").replaceChildren(...boards.map(({ round, name, words }) => {
      const className = round === toDo[0] ? "button primary" : "button";
      const parts = [make("strong", {}, name), " ", make("span", {}, words)];
      return make("li", {}, make("a", { className, href: `#round=${round}` }, ...parts));
    }));
  }
}
