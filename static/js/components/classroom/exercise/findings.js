/**
 * What stands beside the board in an exercise's reveal.
 * @import { Reveal } from "../../../net/room-state.js"
 */
import { make } from "../../../lib/dom.js";
import { counted } from "../../../lib/words.js";
import { histogram } from "../charts.js";

// With more columns than this, only every so many has its figures.
const MOST_FIGURES = 20;

/**
 * How many were still right after each step, as columns. The steepest fall is marked.
 * @param {Pick<Reveal, "still_right" | "answered">} reveal
 */
export function stillRightChart({ still_right: counts = [], answered }) {
  const falls = counts.map((count, at) => (counts[at - 1] ?? answered) - count);
  const steepest = falls.indexOf(Math.max(1, ...falls));
  const every = Math.ceil(counts.length / MOST_FIGURES);
  const columns = counts.map((count, at) => {
    const column = make(
      "li",
      {},
      make("span", { className: "unseen" }, `Step ${at + 1}: ${count} still right`),
      make("b", { ariaHidden: "true" }, `${count}`),
      make("span", { ariaHidden: "true", className: "step" }, `${at + 1}`),
    );
    column.style.setProperty("--share", `${count / Math.max(1, answered)}`);
    column.classList.toggle("steepest", at === steepest);
    column.classList.toggle("unlabelled", at % every > 0);
    return column;
  });
  const chart = make("ol", { className: "still-right" }, ...columns);
  chart.style.setProperty("--figures", `${counts.length / every * `${answered}`.length}`);
  const fall = steepest < 0
    ? "Nobody slipped or stopped."
    : `Most slipped or stopped at step ${steepest + 1}: ${counted(falls[steepest], "students")}.`;
  return [
    make("h3", {}, `Still right after each step, of ${answered} who began`),
    chart,
    make("p", {}, answered ? fall : "Nobody took a step."),
  ];
}

/** @param {Reveal} reveal At any stage before the standings. */
export function exerciseFindings(reveal) {
  if (reveal.optimum) return [];
  if (reveal.histogram) {
    return histogram(reveal.histogram, "The class’s scores", ["Score", "Students"]);
  }
  return stillRightChart(reveal);
}
