/**
 * What the host can do now. The first step is the usual one, and gets the main button.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Round, Stage } from "../../net/room-state.js"
 * @import { Planner } from "./planner.js"
 *
 * @typedef {{label: string, take: () => unknown}} Step
 * @typedef {{advice: string, caution?: string, steps: Step[]}} Choice The caution says what the
 *   steps will do to grades. It stands beside them, so that the usual step stays one press.
 */
import { find, puzzleInfo } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { secondsLeft } from "../../components/classroom/countdown.js";
import { copyLink } from "../../components/classroom/page.js";
import { moment } from "../../components/classroom/words.js";
import { ask } from "./ask.js";

/** @type {Stage[]} */
export const STAGES = ["heat-map", "histogram", "optimum", "standings"];
const STAGE_NAMES = ["heat map", "histogram", "shortest route", "standings"];
// Long enough for a phone that polls to hear of it, and to send a finished drawing.
const LAST_CALL_SECONDS = 5;

/** @type {Step} */
const RESULTS = {
  label: "Get the results",
  take: () => find('[data-opens="results"]', HTMLElement).click(),
};

/** @type {(link: RoomLink, planner: Planner) => Choice} */
export function nextSteps(link, planner) {
  const { state } = link;
  if (planner.isOpen || state.round === null) return whilePlanning(link, planner);
  const plan = { label: "Next round", take: () => planner.open() };
  if (state.room.homework) return forHomework(link, state.room.homework, plan);
  const round = new RoundSteps(link, state);
  if (state.play.status !== "closed") return round.whileDrawing();
  const isLessonOver = state.lesson?.boards.every((board) => board.round !== null);
  return round.afterDrawing(isLessonOver ? [RESULTS, plan] : [plan]);
}

/** @type {(link: RoomLink, planner: Planner) => Choice} */
function whilePlanning({ state }, planner) {
  const start = { label: `Open round ${state.rounds.length + 1}`, take: () => planner.start() };
  if (state.round === null) {
    const advice = "Put the projector on the big screen. Open the round once your students are in.";
    return { advice, steps: [start] };
  }
  const back = { label: "Back", take: () => planner.close() };
  const counting = state.rounds.filter((round) => round.counts).length;
  const share = counting ? `1 of the ${counting + 1} rounds` : "the only round";
  const students = counted(state.counts.players, "students");
  return {
    advice: "Only you can see this board until you open the round.",
    caution: `It will be ${share} in the grades of ${students}, unless you drop it.`,
    steps: [start, back],
  };
}

/** @type {(link: RoomLink, homework: {deadline: number, open: boolean}, plan: Step) => Choice} */
function forHomework(link, { deadline, open }, plan) {
  if (!open) {
    const advice = `It ended on ${moment(deadline)}. Students can now see their results.`;
    return { advice, steps: [RESULTS, plan] };
  }
  return {
    advice: `It is due on ${moment(deadline)}. Keep the server running until then.`,
    steps: [
      { label: "Copy the students’ link", take: () => copyLink(link.state.join.url, "copied") },
      RESULTS,
      { label: "End it now", take: () => endHomework(link) },
    ],
  };
}

/** @param {RoomLink} link */
async function endHomework(link) {
  const boards = link.state.rounds.filter((round) => round.homework).length;
  const present = link.state.players.filter((player) => !player.removed);
  const unfinished = present.filter((player) => player.homework_done < boards).length;
  const text = `Not finished: ${unfinished} of ${counted(present.length, "students")}. ` +
    "A board with no answer scores 0. Students will see the answers, so it cannot reopen.";
  if (!await ask({ heading: "End the homework now?", text, yes: "End the homework" })) return;
  await link.command("POST", "/homework", { deadline: 0 });
}

class RoundSteps {
  #link;
  #round;

  /**
   * @param {RoomLink} link
   * @param {Round} round
   */
  constructor(link, round) {
    this.#link = link;
    this.#round = round;
  }

  /** @returns {Choice} */
  whileDrawing() {
    const { play, counts } = this.#round;
    const left = secondsLeft(this.#link);
    const more = left === null
      ? this.#step("Start a 1-minute timer", "extend", { seconds: 60 })
      : this.#step("Add 30 seconds", "extend", { seconds: 30 });
    const close = this.#step("Close the round", "close", { after: LAST_CALL_SECONDS });
    const caution = this.#zeros("If you close now, ", " You can reopen the round.");
    if (play.status === "paused") {
      const steps = [this.#step("Resume", "resume"), more, close];
      return { advice: "The clock has stopped, and nobody can draw.", caution, steps };
    }
    const others = [this.#step("Pause", "pause"), more];
    if (left !== null && left <= LAST_CALL_SECONDS) {
      const advice = "Last call: phones are sending any finished drawings.";
      return { advice, caution, steps: [this.#step("Close now", "close"), ...others] };
    }
    const isAllIn = counts.players > 0 && (counts.revised ?? counts.answered) === counts.players;
    const standing = play.attempt === 2 ? " A first answer stands unless it is replaced." : "";
    const advice = isAllIn ? "Everyone has answered." : `The class is drawing.${standing}`;
    return { advice, caution, steps: [close, ...others] };
  }

  /**
   * @param {Step[]} onwards What follows this round.
   * @returns {Choice}
   */
  afterDrawing(onwards) {
    const { stage, attempt, optimum_shown, watching, replay } = this.#round.play;
    const at = stage ? STAGES.indexOf(stage) : -1;
    /** @type {(verb: string, index: number) => Step} */
    const go = (verb, index) =>
      this.#step(`${verb} the ${STAGE_NAMES[index]}`, "reveal", { stage: STAGES[index] });
    const forwards = stage === "standings" ? onwards : [go("Show", at + 1)];
    if (!stage) {
      const reopen = this.#step("Reopen for 30 seconds", "extend", { seconds: 30 });
      const caution = this.#zeros("Unless you reopen it, ");
      return { advice: "The round is closed.", caution, steps: [...forwards, reopen, ...onwards] };
    }
    if (watching) {
      const advice = "The replay is on the projector. Pause, step and race it in that window.";
      return { advice, steps: [...forwards, go("Back to", at)] };
    }
    const shown = `The projector shows the ${STAGE_NAMES[at]}.`;
    const back = at ? [go("Back to", at - 1)] : [];
    if (!this.#round.reveal?.optimum) {
      const canReopen = attempt === 1 && !optimum_shown;
      const again = canReopen ? [this.#step("Give a second attempt", "second-attempt")] : [];
      const advice = `${shown} This is the time to discuss.`;
      const isFinalNext = stage === "histogram" && !optimum_shown;
      const caution = isFinalNext ? this.#beforeTheAnswer() : "";
      return { advice, caution, steps: [...forwards, ...again, ...back] };
    }
    const isReplayDue = replay && stage === "optimum";
    const steps = isReplayDue ? [this.#replay(), ...forwards] : [...forwards, this.#replay()];
    return { advice: shown, steps: [...steps, ...back] };
  }

  #beforeTheAnswer() {
    const scores = counted(this.#round.counts.players, "scores");
    const final = `Showing the shortest route cannot be undone, and makes ${scores} final.`;
    return `${final} ${this.#zeros("")}`.trim();
  }

  /**
   * A sentence about those who have no answer, or nothing where all have one.
   * @param {string} before
   * @param {string} [after]
   */
  #zeros(before, after = "") {
    const { counts: { players, answered }, play } = this.#round;
    if (answered === players || !play.counts) return "";
    const share = `${players - answered} of ${counted(players, "students")}`;
    return `${before}${share} will score 0, for no answer.${after}`;
  }

  #replay() {
    const { algorithms } = puzzleInfo(this.#round.board.puzzle);
    const planned = algorithms.find(({ name }) => name === this.#round.play.replay);
    const label = planned ? `Replay: ${planned.title}` : "Replay an algorithm";
    return this.#step(label, "replay", { algorithm: (planned ?? algorithms[0]).name });
  }

  /** @type {(label: string, command: string, body?: unknown) => Step} */
  #step(label, command, body = {}) {
    const path = `/rounds/${this.#round.round}/${command}`;
    return { label, take: () => this.#link.command("POST", path, body) };
  }
}
