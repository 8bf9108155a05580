/**
 * How an exercise went, and what to do next.
 * @import { Result, Work } from "../../components/exercise/mastery.js"
 * @import { Board } from "../../net/boards.js"
 */
import { exerciseAddress, EXERCISES } from "../../components/exercise/catalogue.js";
import { workOn } from "../../components/exercise/mastery.js";
import { make } from "../../lib/dom.js";
import { counted, explain, figure } from "../../lib/words.js";
import { ask } from "../../net/boards.js";
import { address } from "../../net/http.js";

const BOUNDS = ["lower-bound", "upper-bound"];

/** @type {(card: HTMLElement, board: Board, algorithm: string, mode: string, work: Work & {result: Result}) => void} */
export function showResult(card, board, algorithm, mode, { steps, shown = [], result }) {
  const { marks, earned, out_of: outOf, done } = result;
  const isFaultless = done && !shown.length;
  const isMastered = isFaultless && mode === "test" && outOf > 0;
  const slips = marks.flatMap(({ message }, at) =>
    message ? make("li", {}, make("b", {}, `Step ${at + 1}: `), message) : []
  );
  const notes = [
    shown.length && `${counted(shown.length, "steps")} shown to you.`,
    outOf > steps.length && `The algorithm takes ${counted(outOf - steps.length, "steps")} more.`,
    mode === "test" && slips.length && "Each step after a slip is marked from where you were.",
  ].filter(Boolean);
  const score = outOf
    ? `${earned - shown.length} of ${counted(outOf, "steps")} right`
    : "The algorithm has nothing to do on this board";

  card.classList.toggle("faultless", isFaultless);
  card.replaceChildren(
    make("h2", {}, isMastered ? `★ ${EXERCISES[algorithm].title} mastered` : score),
    ...isMastered ? [make("p", {}, `${score}.`)] : [],
    ...slips.length ? [make("ol", {}, ...slips)] : [],
    ...notes.length ? [make("p", { className: "muted" }, notes.join(" "))] : [],
    ...BOUNDS.includes(algorithm) ? trap(board, mode) : [],
    make("div", { className: "row" }, ...onwards(board, algorithm, mode, isFaultless)),
  );
}

/** The first is the one to take. @type {(board: Board, algorithm: string, mode: string, isFaultless: boolean) => HTMLElement[]} */
function onwards(board, algorithm, mode, isFaultless) {
  const { id, puzzle } = board;
  const names = Object.keys(EXERCISES);
  const next = names[names.indexOf(algorithm) + 1];
  const owed = BOUNDS.includes(algorithm) &&
    BOUNDS.find((it) => it !== algorithm && boundOn(board, it, mode) === undefined);
  const practise = [
    mode === "test" ? "Practise" : "Practise again",
    exerciseAddress(algorithm, { puzzle }),
  ];
  const test = [
    mode === "test" ? "Test again" : "Take the test",
    exerciseAddress(algorithm, { puzzle, mode: "test" }),
  ];
  const onward = next && next !== owed
    ? [[`Next: ${EXERCISES[next].title}`, exerciseAddress(next, {})]]
    : [];
  const usual = !isFaultless ? [practise, test] : mode === "test" ? onward : [test, practise];
  return [
    ...owed ? [[`Now the ${owed.replace("-", " ")}`, exerciseAddress(owed, { id, mode })]] : [],
    ...usual,
    ["All the algorithms", address("algorithms")],
  ].map(([words, href], at) =>
    make("a", { href, className: at ? "button" : "button primary" }, words)
  );
}

/**
 * The bound that the student found, as corrected if they were practising.
 * @type {(board: Board, bound: string, mode: string) => number | undefined}
 */
function boundOn(board, bound, mode) {
  const { steps, result } = workOn(board, bound, mode);
  const mark = result?.marks.at(-1);
  return (mode === "practise" && mark?.message ? mark.taken : mark && steps.at(-1))?.value;
}

/** The shortest route between the two bounds, once both are found. @type {(board: Board, mode: string) => HTMLElement[]} */
function trap(board, mode) {
  const [lower, upper] = BOUNDS.map((bound) => boundOn(board, bound, mode));
  if (lower === undefined || upper === undefined) return [];
  const element = make("div", { className: "trap stack" }, `Finding the shortest ${board.puzzle}…`);
  element.setAttribute("role", "status");
  ask(board.id, { type: "assess" }).then(({ length }) => {
    // Each leg may have been rounded.
    const slack = 0.05 * board.points.length;
    const isTrapped = lower <= length + slack && length <= upper + slack;
    const [least, most] = [Math.min(lower, length, upper), Math.max(lower, length, upper)];
    const pin = make("i");
    pin.style.left = `${100 * (length - least) / (most - least || 1)}%`;
    /** @type {(name: string, value: number) => HTMLElement} */
    const term = (name, value) => make("span", {}, make("b", {}, figure(value)), name);
    element.replaceChildren(
      make(
        "h3",
        {},
        isTrapped
          ? `You have trapped the shortest ${board.puzzle}`
          : `The shortest ${board.puzzle} is outside your bounds, so one has a slip`,
      ),
      ...isTrapped ? [make("div", { className: "gap" }, pin)] : [],
      make(
        "p",
        {},
        term(" your lower bound", lower),
        term(" the shortest", length),
        term(" your upper bound", upper),
      ),
    );
  }, (error) => element.textContent = explain(error));
  return [element];
}
