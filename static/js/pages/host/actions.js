/**
 * What the host can do now. The first action is the usual one, and gets the main button.
 * @import { RoomLink } from "../../net/room.js"
 * @import { Assignment, Play, Round, Stage } from "../../net/room-state.js"
 * @import { RoundForm } from "./round-form.js"
 *
 * @typedef {{label: string, take: () => unknown}} Action
 * @typedef {{advice: string, caution?: string, actions: Action[]}} NextActions The caution says what the
 *   actions will do to grades. It stands beside them, so that the usual action stays one press.
 */
import { find, puzzleInfo } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { secondsLeft } from "../../components/classroom/countdown.js";
import { copyLink } from "../../components/classroom/page.js";
import { moment } from "../../components/classroom/words.js";
import { AssignmentChanges } from "./term/changes.js";
import { homeworkInView } from "./term/list.js";

/** @type {Stage[]} */
export const STAGES = ["heat-map", "histogram", "optimum", "standings"];
const OF_A_ROUTE = {
  names: ["heat map", "histogram", "shortest route", "standings"],
  short: ["Draw", "Heat map", "Histogram", "Shortest", "Standings"],
  waiting: "The clock has stopped, and nobody can draw.",
  lastCall: "Last call: phones are sending any finished drawings.",
  working: "The class is drawing.",
  allIn: "Everyone has answered.",
};
const OF_AN_EXERCISE = {
  names: ["count at each step", "scores", "commonest mistake", "standings"],
  short: ["Work", "Each step", "Scores", "Mistake", "Standings"],
  waiting: "The clock has stopped, and nobody can take a step.",
  lastCall: "Last call: phones are sending their last steps.",
  working: "The class is working. Unfinished work earns its share.",
  allIn: "Everyone has finished.",
};

/** @param {Play} play */
export const stageWords = ({ exercise }) => exercise ? OF_AN_EXERCISE : OF_A_ROUTE;

// Long enough for a phone that polls to hear of it, and to send a finished drawing.
const LAST_CALL_SECONDS = 5;

/** @type {Action} */
const RESULTS = {
  label: "Get the results",
  take: () => find('[data-opens="results"]', HTMLElement).click(),
};

/** @type {(link: RoomLink, roundForm: RoundForm, openAssignment: (id: number) => unknown) => NextActions} */
export function nextActions(link, roundForm, openAssignment) {
  const { state } = link;
  const homework = homeworkInView(state);
  if (homework && !roundForm.isOpen) {
    return forHomework(link, homework, [
      { label: "See its boards and deadline", take: () => openAssignment(homework.id) },
      { label: "Hold a live round", take: () => roundForm.open() },
    ]);
  }
  if (roundForm.isOpen || state.round === null) return whileChoosing(link, roundForm);
  const nextRound = { label: "Next round", take: () => roundForm.open() };
  const round = new RoundActions(link, state);
  const { tally, texts } = state.play.shown;
  if (tally || texts.length) return round.whileAnswersAreShown();
  if (state.play.status !== "closed") return round.whileDrawing();
  const isLessonOver = state.lesson?.boards.every((board) => board.round !== null);
  return round.afterDrawing(isLessonOver ? [RESULTS, nextRound] : [nextRound]);
}

/** @type {(link: RoomLink, roundForm: RoundForm) => NextActions} */
function whileChoosing({ state }, roundForm) {
  const start = { label: `Open round ${state.rounds.length + 1}`, take: () => roundForm.start() };
  const back = { label: "Back", take: () => roundForm.close() };
  if (state.round === null) {
    const advice = "Put the projector on the big screen. Open the round once your students are in.";
    return { advice, actions: homeworkInView(state) ? [start, back] : [start] };
  }
  const counting =
    state.rounds.filter((it) => it.counts && it.assignment === state.current_class).length;
  const title = state.assignments.find(({ id }) => id === state.current_class)?.title;
  const where = !title ? " for a new class" : state.assignments.length > 1 ? ` for “${title}”` : "";
  const share = counting ? `1 of the ${counting + 1} rounds` : "the only round";
  const students = counted(state.counts.players, "students");
  return {
    advice: "Only you can see this board until you open the round.",
    caution: `It will be ${share} in the grades of ${students}${where}, unless you drop it.`,
    actions: [start, back],
  };
}

/** @type {(link: RoomLink, homework: Assignment, others: Action[]) => NextActions} */
function forHomework(link, homework, others) {
  const due = moment(homework.deadline ?? 0);
  if (!homework.open) {
    return { advice: `“${homework.title}” ended on ${due}.`, actions: [RESULTS, ...others] };
  }
  const end = { label: "End it now", take: () => new AssignmentChanges(link, homework).end() };
  return {
    advice: `“${homework.title}” is due on ${due}. Keep the server running until then.`,
    actions: [
      { label: "Copy the students’ link", take: () => copyLink(link.state.join.url, "copied") },
      RESULTS,
      ...link.state.role === "host" ? [end] : [],
      ...others,
    ],
  };
}

class RoundActions {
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

  /** @returns {NextActions} */
  whileDrawing() {
    const { play, counts } = this.#round;
    const words = stageWords(play);
    const left = secondsLeft(this.#link);
    const more = left === null
      ? this.#action("Start a 1-minute timer", "extend", { seconds: 60 })
      : this.#action("Add 30 seconds", "extend", { seconds: 30 });
    const close = this.#action("Close the round", "close", { after: LAST_CALL_SECONDS });
    const caution = this.#zeros("If you close now, ", " You can reopen the round.");
    if (play.status === "paused") {
      const actions = [this.#action("Resume", "resume"), more, close];
      return { advice: words.waiting, caution, actions };
    }
    const others = [this.#action("Pause", "pause"), more];
    if (left !== null && left <= LAST_CALL_SECONDS) {
      const advice = words.lastCall;
      return { advice, caution, actions: [this.#action("Close now", "close"), ...others] };
    }
    const isAllIn = counts.players > 0 && (counts.revised ?? counts.answered) === counts.players &&
      this.#link.state.players.every(({ finished, removed }) => finished || removed);
    const standing = play.attempt === 2 ? " A first answer stands unless it is replaced." : "";
    const advice = isAllIn ? words.allIn : words.working + standing;
    return { advice, caution, actions: [close, ...others] };
  }

  /** @returns {NextActions} */
  whileAnswersAreShown() {
    const path = `/rounds/${this.#round.round}/answers`;
    const take = () => this.#link.command("PATCH", path, { tally: false, texts: [] });
    return {
      advice: "The projector shows the answers that you chose, without names.",
      actions: [{ label: "Take the answers off", take }],
    };
  }

  /**
   * @param {Action[]} onwards What follows this round.
   * @returns {NextActions}
   */
  afterDrawing(onwards) {
    const { play } = this.#round;
    const { stage, attempt, optimum_shown, watching, replay, exercise } = play;
    const { names } = stageWords(play);
    const at = stage ? STAGES.indexOf(stage) : -1;
    /** @type {(verb: string, index: number) => Action} */
    const go = (verb, index) =>
      this.#action(`${verb} the ${names[index]}`, "reveal", { stage: STAGES[index] });
    const forwards = stage === "standings" ? onwards : [go("Show", at + 1)];
    if (!stage) {
      const reopen = this.#action("Reopen for 30 seconds", "extend", { seconds: 30 });
      const caution = this.#zeros("Unless you reopen it, ");
      return {
        advice: "The round is closed.",
        caution,
        actions: [...forwards, reopen, ...onwards],
      };
    }
    if (watching) {
      const advice = "The replay is on the projector. Pause it or step it in that window.";
      const planned = replay && replay !== watching ? [this.#replay()] : [];
      return { advice, actions: [...forwards, ...planned, go("Back to", at)] };
    }
    const shown = `The projector shows the ${names[at]}.`;
    const back = at ? [go("Back to", at - 1)] : [];
    if (!this.#round.reveal?.optimum) {
      // Steps that were marked as they were taken cannot be changed.
      const canReopen = attempt === 1 && !optimum_shown && !(exercise && play.verdicts);
      const again = canReopen ? [this.#action("Give a second attempt", "second-attempt")] : [];
      const advice = `${shown} This is the time to discuss.`;
      const isFinalNext = stage === "histogram" && !optimum_shown;
      const caution = isFinalNext ? this.#beforeTheAnswer() : "";
      return { advice, caution, actions: [...forwards, ...again, ...back] };
    }
    const watch = exercise ? this.#replayRun() : this.#replay();
    const isReplayDue = (replay || exercise) && stage === "optimum";
    const actions = isReplayDue ? [watch, ...forwards] : [...forwards, watch];
    return { advice: shown, actions: [...actions, ...back] };
  }

  #beforeTheAnswer() {
    const scores = counted(this.#round.counts.players, "scores");
    const answer = stageWords(this.#round.play).names[STAGES.indexOf("optimum")];
    const final = `Showing the ${answer} cannot be undone, and makes ${scores} final.`;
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

  #replayRun() {
    const { play, reveal } = this.#round;
    const label = reveal?.optimum?.mistake ? "Replay from the mistake" : "Replay the algorithm";
    return this.#action(label, "replay", { algorithm: play.exercise });
  }

  #replay() {
    const { algorithms } = puzzleInfo(this.#round.board.puzzle);
    const planned = algorithms.find(({ name }) => name === this.#round.play.replay);
    const label = planned ? `Replay: ${planned.title}` : "Replay an algorithm";
    return this.#action(label, "replay", { algorithm: (planned ?? algorithms[0]).name });
  }

  /** @type {(label: string, command: string, body?: unknown) => Action} */
  #action(label, command, body = {}) {
    const path = `/rounds/${this.#round.round}/${command}`;
    return { label, take: () => this.#link.command("POST", path, body) };
  }
}
