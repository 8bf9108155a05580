/**
 * A round's question, and the student's answer where it collects one.
 * @import { Outbox } from "../../net/outbox.js"
 * @import { Answer, Play, Round } from "../../net/room-state.js"
 */
import { find, make } from "../../lib/dom.js";
import { shelf } from "../../lib/storage.js";
import { readNumber } from "../../lib/typed-number.js";
import { byId, field, on, write } from "../../components/classroom/page.js";
import { draftKey } from "./answers.js";

/** What was last typed or ticked, whether or not it was sent. */
const typed = shelf("typed-answers", 50);

export class Question {
  #outbox;
  #seatName;
  #dialog = find("#question", HTMLDialogElement);
  #form = find("#answer-form", HTMLFormElement);
  #text = find("#answer-text", HTMLTextAreaElement);
  /** @type {Round | null} */ #round = null;
  /** @type {Map<number, Answer>} */ #stored = new Map();
  /** @type {Set<number>} The rounds whose question has opened by itself. */ #asked = new Set();

  /**
   * @param {Outbox} outbox
   * @param {string} seatName
   */
  constructor(outbox, seatName) {
    this.#outbox = outbox;
    this.#seatName = seatName;
    outbox.addEventListener("settled", (event) => {
      const { round, reply } = /** @type {CustomEvent} */ (event).detail;
      this.#learn(round, reply?.answer);
      this.#tell();
    });
    this.#form.oninput = () => {
      typed.set(this.#key, this.#entry);
      write("answer-trouble", "");
      this.#tell();
    };
    on("answer-form", () => this.#send());
  }

  /**
   * A question may give its board's answer away, so it waits for the reveal, or for the student's
   * own work in homework.
   * @param {Round} round
   * @param {boolean} hasWorked
   */
  show(round, hasWorked) {
    const { round: number, play } = round;
    const isAnother = number !== this.#round?.round;
    // A second attempt has begun, and its board must not wait behind the question.
    if (this.#round?.play.stage && !play.stage) this.#dialog.close();
    this.#round = round;
    this.#learn(number, round.answer);
    write("question-text", play.question);
    this.#form.hidden = !play.collect;
    if (isAnother) this.#lay(play);
    const isDue = Boolean(play.stage) || play.homework && hasWorked;
    const isAnswered = this.#value !== undefined;
    byId("ask").hidden = !play.collect || !(isDue || isAnswered);
    this.#tell();
    const isWanted = isDue && play.collecting && !play.homework && !isAnswered;
    if (!isWanted || this.#asked.has(number) || document.querySelector("dialog[open]")) return;
    this.#asked.add(number);
    this.#dialog.showModal();
  }

  hide() {
    this.#round = null;
    this.#dialog.close();
    byId("ask").hidden = true;
  }

  get #key() {
    return draftKey(this.#seatName, this.#round?.round ?? 0);
  }

  /** The answer that is on its way, or else the one that is stored. */
  get #value() {
    const number = this.#round?.round ?? 0;
    return this.#outbox.waitingAnswer(number)?.answer ?? this.#stored.get(number)?.value;
  }

  /** What the form holds. */
  get #entry() {
    return `${new FormData(this.#form).get("answer") ?? ""}`;
  }

  /** @type {(round: number, answer?: Answer | null) => void} */
  #learn(round, answer) {
    const known = this.#stored.get(round);
    if (!answer || known && known.sent >= answer.sent) return;
    this.#stored.set(round, answer);
    // An answer from another device fills the form, unless that holds something of its own.
    const isShown = round === this.#round?.round && !this.#outbox.waitingAnswer(round);
    if (isShown && this.#entry === `${known?.value ?? ""}`) this.#fill(`${answer.value}`);
  }

  /** @param {Play} play */
  #lay({ collect, choices }) {
    this.#dialog.close();
    write("answer-trouble", "");
    for (
      const [kind, input] of Object.entries({ number: field("answer-number"), text: this.#text })
    ) {
      input.disabled = kind !== collect;
      input.parentElement?.toggleAttribute("hidden", kind !== collect);
    }
    byId("answer-choices").hidden = collect !== "choice";
    byId("answer-choices").replaceChildren(...choices.map((words, index) => {
      const tick = make("input", { type: "radio", name: "answer", value: `${index}` });
      return make("label", {}, tick, make("span", {}, words));
    }));
    this.#fill(typed.get(this.#key) ?? `${this.#value ?? ""}`);
  }

  /** @param {string} entry */
  #fill(entry) {
    field("answer-number").value = this.#text.value = entry;
    for (const tick of byId("answer-choices").querySelectorAll("input")) {
      tick.checked = tick.value === entry;
    }
  }

  #send() {
    const [round, entry] = [this.#round, this.#entry.trim()];
    if (!round?.play.collecting) return;
    const { collect } = round.play;
    if (!entry) {
      throw new Error(collect === "choice" ? "Choose one first." : "Type an answer first.");
    }
    const { number: answer = entry, fault } = collect === "text" ? {} : readNumber(entry);
    if (fault) throw new Error(`Your answer ${fault}`);
    this.#fill(`${answer}`);
    if (answer !== this.#value) this.#outbox.addAnswer(round.round, answer);
    typed.set(this.#key, null);
    this.#tell();
  }

  #tell() {
    if (!this.#round) return;
    const { round, play: { collecting } } = this.#round;
    const isWaiting = this.#outbox.waitingAnswer(round) !== null;
    const isStored = this.#stored.has(round) && !isWaiting;
    if (!collecting && isStored) this.#fill(`${this.#value}`);
    const isChanged = this.#entry !== `${this.#value ?? ""}`;
    const stored = isChanged ? "Changes not sent. Your last answer still stands." : "✓ Stored.";
    const status = isWaiting ? "Not stored yet. It will go as soon as it can." : isStored && stored;
    write(
      "answer-status",
      `${status || ""} ${collecting ? "" : "It takes no more answers."}`.trim(),
    );
    find("fieldset", HTMLFieldSetElement, this.#form).disabled = !collecting;
    write("ask", isStored ? "✓ Question" : "Question");
    byId("ask").classList.toggle("primary", collecting && !isStored);
  }
}
