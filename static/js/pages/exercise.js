/**
 * A solo player carries out an algorithm. The address names the board and the mode.
 * @import { Exercise } from "../components/exercise/exercise.js"
 * @import { Step } from "../components/exercise/family.js"
 * @import { Result, Work } from "../components/exercise/mastery.js"
 */
import "../components/embedding.js";
import { exerciseAddress, EXERCISES } from "../components/exercise/catalogue.js";
import { openExercise } from "../components/exercise/exercise.js";
import {
  FINISHED,
  followWork,
  keepWork,
  MASTERED,
  noteMastery,
  workOn,
} from "../components/exercise/mastery.js";
import { find, pageData, puzzleInfo } from "../lib/dom.js";
import { explain } from "../lib/words.js";
import { address, request } from "../net/http.js";
import { showResult } from "./exercise/result.js";

const { board, algorithm } = /** @type {any} */ (pageData);
const mode = new URLSearchParams(location.search).get("mode") === "test" ? "test" : "practise";
const { title, puzzles, replay = algorithm } = EXERCISES[algorithm];
const card = find("#result", HTMLElement);
const trouble = find(".trouble", HTMLElement);
/** @param {string} id */
const link = (id) => find(`#${id}`, HTMLAnchorElement);

let work = workOn(board, algorithm, mode);
/** @type {Exercise | undefined} */
let exercise;
/** @type {{steps: Step[], reply: Result & {next: Step | null}} | undefined} */
let latest;

/** @param {Partial<Work>} changes */
function keep(changes) {
  work = { ...work, ...changes };
  keepWork(board, algorithm, mode, work);
  setLinks();
}

/** @param {Step[]} steps */
async function mark(steps) {
  if (latest?.steps === steps) return latest.reply;
  const show = mode === "test" ? ["marks", "credit"] : ["marks", "credit", "next"];
  const body = { algorithm, steps, show, mode };
  const reply = await request("POST", `api/boards/${board.id}/exercise`, { body });
  latest = { steps, reply };
  return latest.reply;
}

/** @param {Step[]} steps */
async function showNext(steps) {
  const { next } = await mark(steps);
  if (steps === work.steps) keep({ shown: [...work.shown ?? [], steps.length] });
  return next;
}

/** @param {Step[]} steps */
async function finish(steps) {
  if (work.result) return;
  exercise?.lock(true);
  try {
    const result = await mark(steps);
    keep({ result, draft: {} });
    const isMastered = mode === "test" && result.done && steps.length > 0;
    if (result.finished) noteMastery(algorithm, isMastered ? MASTERED : FINISHED);
    trouble.textContent = "";
    showOutcome();
    card.focus();
  } catch (error) {
    trouble.textContent = explain(error);
    trouble.scrollIntoView({ block: "nearest" });
    exercise?.lock(false);
  }
}

function showOutcome() {
  card.hidden = !work.result;
  // A test's marks give its answer away.
  find("#again", HTMLElement).hidden = mode === "test" && Boolean(work.result);
  exercise?.lock(Boolean(work.result));
  if (!work.result) return;
  exercise?.showMarks(work.result.marks);
  showResult(card, board, algorithm, mode, { ...work, result: work.result });
}

function setLinks() {
  const { id, puzzle } = board;
  for (const other of ["practise", "test"]) {
    // Practice gives a board's answer away, so the test is then on another.
    const isSpoilt = other !== mode && other === "test" && work.steps.length > 0;
    link(other).href = exerciseAddress(algorithm, { id: isSpoilt ? "" : id, puzzle, mode: other });
  }
}

async function open() {
  exercise?.close();
  exercise = await openExercise(find("#work", HTMLElement), board, algorithm, {
    mode,
    steps: work.steps,
    draft: work.draft,
    onChange: (steps) => keep({ steps }),
    onDraft: (draft) => keep({ draft }),
    mark,
    showNext,
    onFinish: finish,
  });
  showOutcome();
}

document.title = `${title} by hand · Crowflies`;
find("h1", HTMLElement).textContent = title;
link(mode).setAttribute("aria-current", "page");
link("new-board").href = exerciseAddress(algorithm, { puzzle: board.puzzle, mode });
link("watch").href = address(`watch/${board.id}?algorithm=${replay}`);
for (const puzzle of puzzles.filter((name) => name !== board.puzzle)) {
  Object.assign(link("other-puzzle"), {
    hidden: false,
    href: exerciseAddress(algorithm, { puzzle, mode }),
    textContent: `New board: ${puzzleInfo(puzzle).title}`,
  });
}
setLinks();

find("#again", HTMLElement).onclick = () => {
  find("#menu", HTMLDialogElement).close();
  keep({ steps: [], draft: {}, shown: [], result: undefined });
  open();
};
followWork(board, algorithm, mode, () => {
  work = workOn(board, algorithm, mode);
  open();
});
await open().catch((error) => trouble.textContent = explain(error));
