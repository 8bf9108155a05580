/**
 * The answers to a round's question, and the choice of what the projector shows of them.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Round, Tally } from "../../net/room-state.js"
 *
 * @typedef {{id: number, name: string, value: number | string}} Given
 */
import { find, make, setText } from "../../lib/dom.js";
import { download } from "../../lib/files.js";
import { counted } from "../../lib/words.js";
import { Reading } from "../../net/reading.js";
import { isolated, tallyChart } from "../../components/classroom/charts.js";
import { perform, showFailure } from "../../components/classroom/page.js";

// More than this cannot be read from the back of a hall.
const MOST_SHOWN = { texts: 12, characters: 900 };

export class AnswersBox {
  #link;
  #root;
  #mayProject;
  /** @type {Round | null} */ #round = null;
  /** @type {Reading<{answers: Given[], tally: Tally | null}>} */ #reading;
  /** @type {Map<string, HTMLElement>} Rows last, so that none moves from under the pointer. */
  #rows = new Map();
  #charted = "";

  /**
   * @param {RoomLink} link
   * @param {HTMLElement} root Made by the `answers_box` macro of the templates.
   * @param {boolean} mayProject Only the live round is on the projector.
   */
  constructor(link, root, mayProject) {
    this.#link = link;
    this.#root = root;
    this.#mayProject = mayProject;
    this.#reading = new Reading(link, () => {
      this.#part("trouble").textContent = "";
      this.#render();
    }, (error) => showFailure(this.#part("trouble"), error));
    this.#onPress("project", () => this.#change({ tally: true }));
    this.#onPress("collect", () => this.#change({ collecting: !this.#round?.play.collecting }));
    this.#onPress("save", async () => download(await link.file("/answers.csv"), "answers.csv"));
  }

  /** @param {Round | null} round */
  show(round) {
    if (round?.round !== this.#round?.round) {
      this.#reading.forget();
      this.#rows.clear();
      this.#part("given").replaceChildren();
    }
    this.#round = round;
    this.#root.hidden = !round?.play.collect;
    if (!round?.play.collect) return;
    const { answers_sent, players } = round.counts;
    this.#reading.follow(`/rounds/${round.round}/answers`, `${answers_sent} ${players}`);
    this.#render();
  }

  /** @param {string} name */
  #part(name) {
    return find(`.${name}`, HTMLElement, this.#root);
  }

  /** @type {(name: string, action: () => unknown) => void} */
  #onPress(name, action) {
    this.#part(name).onclick = () => perform(this.#part(name), action);
  }

  /** @param {object} changes */
  #change(changes) {
    return this.#link.command("PATCH", `/rounds/${this.#round?.round}/answers`, changes);
  }

  #render() {
    if (!this.#round) return;
    const { play, counts } = this.#round;
    const { answers = [], tally = null } = this.#reading.value ?? {};
    const isAsked = play.homework || play.stage || answers.length;
    const turnout = `${answers.length} of ${counted(counts.players, "students")} answered it.`;
    setText(
      this.#part("turnout"),
      isAsked ? turnout : "Students get this question with the reveal.",
    );
    this.#part("project").hidden = !this.#mayProject || !tally?.answered;
    setText(this.#part("project"), play.shown.tally ? "Update the projector" : "Show this count");
    this.#part("collect").hidden = !this.#mayProject || !isAsked;
    setText(this.#part("collect"), play.collecting ? "Stop taking answers" : "Take answers again");
    this.#part("save").hidden = !answers.length;
    const charted = JSON.stringify([tally, play.choices]);
    if (charted !== this.#charted) {
      this.#charted = charted;
      this.#part("count-of").replaceChildren(...tally?.answered ? tallyChart(tally, play) : []);
    }
    this.#part("each").hidden = !answers.length && !play.shown.texts.length;
    if (play.collect === "text") this.#part("each").setAttribute("open", "");
    this.#list(answers, this.#round.play);
  }

  /**
   * A changed answer is a new row at the end, so that the host shows only words that they have read.
   * @type {(answers: Given[], play: Round["play"]) => void}
   */
  #list(answers, { collect, choices, shown }) {
    const list = this.#part("given");
    const current = new Set();
    const withdrawn = shown.texts.filter((text) => !answers.some(({ value }) => value === text));
    for (const { id, name, value } of [...answers, ...withdrawn.map(asWithdrawn)]) {
      const words = collect === "choice" ? choices[Number(value)] : `${value}`;
      const key = JSON.stringify([id, words]);
      current.add(key);
      const row = this.#rows.get(key) ?? list.appendChild(this.#newRow(words, collect === "text"));
      this.#rows.set(key, row);
      setText(find("small bdi", HTMLElement, row), name);
      const button = row.querySelector("button");
      if (button) setText(button, shown.texts.includes(words) ? "Take it off" : "Show it");
      row.classList.toggle("shown", shown.texts.includes(words));
    }
    for (const [key, row] of this.#rows) {
      // Under the pointer an old row keeps its room, or the next would slide into its place.
      row.classList.toggle("replaced", !current.has(key));
    }
  }

  /** @type {(words: string, isText: boolean) => HTMLElement} */
  #newRow(words, isText) {
    const row = make("li", {}, make("div", {}, isolated(words), make("small", {}, isolated(""))));
    if (!isText || !this.#mayProject) return row;
    // The list is what is busy, since each press sends all the texts that are to be shown.
    const onclick = () => perform(this.#part("given"), () => this.#toggle(words));
    row.append(make("button", { onclick }));
    return row;
  }

  /** @param {string} text */
  #toggle(text) {
    const shown = this.#round?.play.shown.texts ?? [];
    if (shown.includes(text)) return this.#change({ texts: shown.filter((it) => it !== text) });
    const texts = [...shown, text];
    if (texts.length > MOST_SHOWN.texts || texts.join("").length > MOST_SHOWN.characters) {
      throw new Error("The projector is full. Take an answer off it first.");
    }
    return this.#change({ texts });
  }
}

/** It stays on the projector until it is taken off. @type {(value: string) => Given} */
const asWithdrawn = (value) => ({ id: 0, name: "Since changed by its student", value });
