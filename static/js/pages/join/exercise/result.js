/**
 * A student's marks and score for an exercise.
 * @import { Credit, Round } from "../../../net/room-state.js"
 */
import { counted } from "../../../lib/words.js";
import { creditWords, MarkedSteps } from "../../../components/classroom/exercise/marked-steps.js";
import { byId, write } from "../../../components/classroom/page.js";
import { standingWords } from "../result-panel.js";

export class MarksPanel {
  #steps = new MarkedSteps(byId("own-steps"));
  #shown = "";

  /** @param {Round} round */
  show(round) {
    const { board, play: { exercise, verdicts, question }, result } = round;
    write("marks-standing", standingWords(round));
    write("marks-question", question);
    // The student's own part may come a moment after the reveal.
    const { steps, marks, verdict, score } = /** @type {OwnMarks} */ (result ?? {});
    const wanted = JSON.stringify([round.round, steps, verdict, score]);
    if (wanted === this.#shown || !exercise) return;
    this.#shown = wanted;
    byId("marks").dataset.verdict = !verdict ? "" : verdict.done ? "shortest" : "longer";
    write("marks-score", result ? counted(score ?? 0, "points") : "");
    const none = result ? "No step of yours was stored in this round." : "";
    const credit = verdict && `${creditWords(verdict)}.${lengthWords(round, verdict)}`;
    write("marks-outcome", credit && steps?.length ? `${credit} Choose a step to see it.` : none);
    const marked = steps && marks ? { steps, marks } : { steps: [], marks: [] };
    this.#steps.show(board, { exercise, verdicts }, marked);
  }
}

/**
 * Why a mark is out of 7, say, though the projector has charted 8 steps.
 * @type {(round: Round, verdict: Credit) => string}
 */
function lengthWords({ play, reveal }, { out_of }) {
  const charted = play.homework ? 0 : reveal?.still_right?.length ?? 0;
  return charted > out_of ? " Other right choices make a longer run, which is worth no more." : "";
}

/** @typedef {Partial<import("../../../net/room-state.js").Marked> & {score?: number}} OwnMarks */
