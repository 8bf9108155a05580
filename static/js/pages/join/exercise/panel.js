/**
 * A student's exercise in one round: doing it, and saying plainly what the server holds.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { Marked, Round, Step } from "../../../net/room-state.js"
 * @import { Steps } from "./steps.js"
 */
import { make } from "../../../lib/dom.js";
import { shelf } from "../../../lib/storage.js";
import { counted, explain } from "../../../lib/words.js";
import { unreachable } from "../../../net/http.js";
import { byId, write } from "../../../components/classroom/page.js";
import { openExercise } from "../../../components/exercise/exercise.js";
import { beginsWith, isSameRun } from "./steps.js";

const STORING_MS = 4000;

/** A step that is half made, with the number of steps that it follows. */
const halfMade = shelf("half-made-steps", 50);

export class ExercisePanel {
  #link;
  #steps;
  #round;
  #closing = new AbortController();
  #closingWords = "";
  /** @type {Step[]} What the exercise shows. */ #shown;
  /** @type {Awaited<ReturnType<typeof openExercise>> | null} */ #exercise = null;
  #isLocked = false;
  #hasRestored = false;

  /**
   * @param {RoomLink} link
   * @param {Steps} steps
   * @param {Round} round
   * @param {string} draftKey
   */
  constructor(link, steps, round, draftKey) {
    this.#link = link;
    this.#steps = steps;
    this.#round = round;
    this.number = round.round;
    this.draftKey = draftKey;
    this.#shown = steps.latest(this.number);
    const { signal } = this.#closing;
    steps.addEventListener("settled", () => this.#show(), { signal });
    link.addEventListener("reach", () => this.#tell(), { signal });
    byId("restore-steps").onclick = () => {
      steps.restore(this.number);
      this.#show();
      byId("exercise").focus();
    };
    const element = make("div");
    byId("exercise-sheet").replaceChildren(element);
    this.#open(element).catch((error) => element.replaceChildren(explain(error)));
  }

  get isOpen() {
    return this.#round.play.status === "open";
  }

  /**
   * @param {Round} round
   * @param {string} closingWords The score of a closed round, and why its marks are not shown.
   */
  update(round, closingWords) {
    this.#round = round;
    this.#closingWords = closingWords;
    if (!this.isOpen) this.#hasRestored = false;
    // Once each time that the round opens, so that a refusal is not met again and again.
    else if (!this.#hasRestored && this.#steps.isRestorable(this.number)) {
      this.#hasRestored = true;
      this.#steps.restore(this.number);
    }
    this.#show();
  }

  close() {
    this.#closing.abort();
    this.#exercise?.close();
  }

  /** @param {HTMLElement} element */
  async #open(element) {
    const { board, play } = this.#round;
    const kept = halfMade.get(this.draftKey);
    const exercise = await openExercise(element, board, play.exercise ?? "", {
      mode: play.verdicts ? "practise" : "test",
      steps: this.#shown,
      fetchLabels: board.fetchLabels,
      draft: kept?.after === this.#shown.length ? kept.draft : undefined,
      onDraft: (draft) => halfMade.set(this.draftKey, { after: this.#shown.length, draft }),
      onChange: (steps) => {
        this.#shown = [...steps];
        this.#steps.send(this.number, this.#shown);
        this.#tell();
      },
      mark: play.verdicts ? (steps) => this.#mark(steps) : undefined,
      onFinish: () => {
        this.#steps.finish(this.number);
        this.#tell();
      },
    });
    if (this.#closing.signal.aborted) return exercise.close();
    this.#exercise = exercise;
    this.#show();
  }

  /** Only stored steps are marked, or a student could try each in turn. @param {Step[]} steps */
  async #mark(steps) {
    await this.#whenStored();
    /** @type {Marked} */
    const marked = await this.#link.read(`/rounds/${this.number}/marks`);
    // Another device has taken other steps, which the room's state is about to bring.
    if (!beginsWith(marked.steps, steps)) throw unreachable();
    // The student may have gone on meanwhile.
    const finished = marked.verdict.finished && marked.steps.length === steps.length;
    return { marks: marked.marks.slice(0, steps.length), finished };
  }

  /** @returns {Promise<void>} */
  #whenStored() {
    const waiting = new AbortController();
    return new Promise((resolve, reject) => {
      const look = () => this.#steps.isWaiting(this.number) || resolve(undefined);
      this.#steps.addEventListener("settled", look, { signal: waiting.signal });
      look();
      setTimeout(() => reject(unreachable()), this.#link.isReached ? STORING_MS : 0);
    }).finally(() => waiting.abort());
  }

  #show() {
    const latest = this.#steps.latest(this.number);
    if (this.#exercise && !isSameRun(latest, this.#shown)) {
      this.#shown = latest;
      this.#exercise.setSteps(latest);
    }
    if (this.#exercise && this.#isLocked === this.isOpen) {
      this.#isLocked = !this.isOpen;
      this.#exercise.lock(this.#isLocked);
    }
    this.#tell();
  }

  #tell() {
    const [steps, { number }, { play }] = [this.#steps, this, this.#round];
    const isStored = !steps.isWaiting(number) && steps.latest(number).length > 0;
    write("steps-delivery", steps.words(number));
    byId("steps-delivery").className = isStored ? "stored" : "unsent";
    write("steps-note", this.#note());
    this.#exercise?.showHandedIn(steps.isFinished(number));
    byId("steps-next").hidden = !(play.homework && steps.isFinished(number));
    const unstored = this.isOpen && !play.verdicts ? steps.unstored(number) : null;
    byId("restore-steps").hidden = !unstored;
    write("restore-steps", `Use this device’s ${counted(unstored?.length ?? 0, "steps")} instead`);
  }

  #note() {
    const [steps, { number }, { play }] = [this.#steps, this, this.#round];
    if (steps.isWaiting(number) && !this.#link.isReached) {
      return "Your steps are kept here, and will go as soon as the link is back.";
    }
    if (play.status === "paused") return "Paused. Your steps are kept.";
    if (play.status === "closed") {
      const isDiscussed = play.stage && play.question && !play.collect;
      if (isDiscussed && !this.#closingWords) return `Discuss: ${play.question}`;
      const late = steps.unstored(number) ? "Your last steps came too late." : "";
      return ["The round is closed.", late, this.#closingWords].filter(Boolean).join(" ");
    }
    if (steps.unstored(number)) return "Another device went on, and its steps count.";
    if (play.attempt === 2) return "Second attempt. Your steps stand unless you change them.";
    if (steps.isFinished(number)) {
      const question = play.homework && play.question && !play.collect;
      const marks = play.verdicts ? "" : "Marks come after the close.";
      return `Finished. ${marks} ${question ? `To think about: ${play.question}` : ""}`.trim();
    }
    return play.verdicts ? "Each step is final, and counts." : "Each right step counts.";
  }
}
