/**
 * The board editor. It knows no puzzle: each one's file brings its own tools.
 * @import { Board } from "../net/boards.js"
 * @import { PuzzleModule } from "../puzzles/index.js"
 * @import { Finding } from "./editor/assessor.js"
 */
import { bindPointer } from "../board/pointer.js";
import { adviseZoom } from "../board/zoom.js";
import { find, pageData } from "../lib/dom.js";
import { boardKey, load, save } from "../lib/storage.js";
import { address, unreachable } from "../net/http.js";
import { loadPuzzle } from "../puzzles/index.js";
import { assessor } from "./editor/assessor.js";
import { Bench } from "./editor/bench.js";
import { Contest } from "./editor/contest.js";
import { Draft, editable, keptBoard } from "./editor/draft.js";
import { askSettings } from "./editor/forms.js";
import { press } from "./editor/gestures.js";
import { bindKeys } from "./editor/keys.js";
import { drawRoutes, markBusy, say, sayError, sayFinding } from "./editor/report.js";
import { bindSharing } from "./editor/sharing.js";
import { bindSources, starter } from "./editor/sources.js";
import { Toolbox } from "./editor/toolbox.js";
import { ANSWER, noteAssessed, noteHelp } from "../components/progress.js";

const SLOW_MS = 1000;

/** @type {Board | undefined} */
const linked = pageData.board;
const canvas = find("#board", HTMLCanvasElement);
const chooser = find("#puzzle", HTMLSelectElement);
const [undo, redo, routeToggle, size] = ["#undo", "#redo", "#show-route", "#size"]
  .map((id) => find(id, HTMLButtonElement));
const [draft, toolbox] = [new Draft(), new Toolbox()];
const contest = new Contest((board) => draft.commit(board));
const assess = assessor(onFinding, (board) => bench.placeLabels(board));

/** @type {PuzzleModule} */
let puzzle;
/** @type {Bench} */
let bench;
/** @type {Finding | null} What is on show, which may be about a slightly earlier board. */
let finding = null;
let showsRoute = load("editor.shows-route", true);
let slowTimer = 0;

/** Each puzzle has a draft of its own, and so has each link. @param {string} name */
async function turnTo(name) {
  chooser.value = name;
  const link = linked?.puzzle === name ? linked : null;
  const [module, first] = await Promise.all([
    loadPuzzle(name),
    link ? editable(link) : keptBoard(name) ?? starter(name),
  ]);
  if (chooser.value !== name) return;
  puzzle = module;
  save("editor.puzzle", name);
  draft.open(link ? boardKey(link) : name, first);
  // A reload must come back to the puzzle that is open now.
  if (linked) history.replaceState(null, "", addressOf(link));
}

/** @param {Board | null} link */
const addressOf = (link) => address(link ? `edit/${link.id}` : "edit") + location.search;

/** @param {Board} board */
async function adopt(board) {
  if (board.puzzle !== draft.board.puzzle) await turnTo(board.puzzle);
  draft.commit(board);
}

function setUpBench() {
  bench?.surface.close();
  bench = new Bench(canvas, puzzle, draft, toolbox);
  bindPointer(bench.surface, (point) => press(bench, point));
  bindKeys(bench, speak);
  finding = null;
  toolbox.stock(puzzle.editing);
  toolbox.offerPan(bench.surface.isCramped);
  bench.surface.onView(() => toolbox.offerPan(bench.surface.isCramped));
  adviseZoom(bench.surface, find(".zoom", HTMLElement));
  size.hidden = !puzzle.editing.settings.length;
  contest.offer(draft.board.puzzle);
}

function onChange() {
  if (!bench?.fits(draft.board)) setUpBench();
  const { count } = bench.layout;
  bench.refresh();
  // An earlier board's routes can follow a drag, but mean nothing once the sites are renumbered.
  if (bench.layout.count !== count) finding = null;
  undo.setAttribute("aria-disabled", `${!draft.canTravel(-1)}`);
  redo.setAttribute("aria-disabled", `${!draft.canTravel(1)}`);
  assess(draft.board);
  showFinding();
}

/** @param {Finding} found */
function onFinding(found) {
  const { board, assessment, isLatest } = found;
  if (assessment && bench.fits(board)) contest.keepRecords(board, assessment);
  // A late answer is dropped, unless it is the newest there is of a stroke that still goes on.
  const followsStroke = assessment && draft.isMidStroke && bench.fits(board) &&
    puzzle.layout(board).count === bench.layout.count;
  if (!isLatest && !followsStroke) return;
  if (assessment && !draft.isMidStroke) noteAssessed(board);
  finding = found;
  showFinding();
}

function showFinding() {
  const assessment = finding?.assessment;
  const isCurrent = finding?.board === draft.board;
  if (finding && (isCurrent || draft.isMidStroke)) sayFinding(finding, contest);
  markBusy(!isCurrent);
  clearTimeout(slowTimer);
  if (!isCurrent) slowTimer = setTimeout(sayWorking, SLOW_MS);
  drawRoutes(bench, contest, showsRoute || contest.isOn ? assessment : undefined);
  contest.show(assessment);
  routeToggle.hidden = contest.isOn;
  routeToggle.setAttribute("aria-pressed", `${showsRoute}`);
}

function sayWorking() {
  finding = null;
  drawRoutes(bench, contest);
  contest.show();
  say("working", "Checking…", "You can go on editing meanwhile.");
}

/** @param {string} words */
function speak(words) {
  find(".spoken", HTMLElement).textContent = words;
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  if (document.querySelector("dialog[open]") || event.altKey) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    draft.travel(key === "y" || event.shiftKey ? 1 : -1);
  } else if (event.target === canvas && !event.ctrlKey && !event.metaKey && /^\d$/.test(key)) {
    toolbox.choose(Number(key) - 1);
    speak(`${toolbox.tool?.name ?? "Pan"} tool.`);
  }
}

function firstPuzzle() {
  const { puzzles } = pageData;
  const wanted = contest.isWanted
    ? puzzles.find(({ rivals }) => rivals.length)
    : puzzles.find(({ name }) => name === load("editor.puzzle", ""));
  return linked?.puzzle ?? (wanted ?? puzzles[0]).name;
}

if (linked) noteHelp(linked, ANSWER);
draft.addEventListener("change", onChange);
await turnTo(firstPuzzle());
find("#restored", HTMLElement).hidden = !draft.canTravel(-1);
draft.addEventListener("change", () => {
  for (const id of ["#restored", "#adopted"]) find(id, HTMLElement).hidden = true;
});
draft.addEventListener("adopt", () => find("#adopted", HTMLElement).hidden = false);
toolbox.addEventListener("change", () => draft.show(null));
contest.addEventListener("change", () => {
  if (finding?.assessment && bench.fits(finding.board)) {
    contest.keepRecords(finding.board, finding.assessment);
  }
  showFinding();
});
document.addEventListener("keydown", onShortcut);
bindSources(draft, adopt);
bindSharing(draft, sayError);
chooser.onchange = () =>
  turnTo(chooser.value).catch(() => {
    chooser.value = draft.board.puzzle;
    sayError(unreachable());
  });
undo.onclick = () => draft.travel(-1);
redo.onclick = () => draft.travel(1);
size.onclick = () => askSettings(puzzle.editing.settings, draft);
find("#zoom-in", HTMLElement).onclick = () => bench.surface.viewport.zoomBy(2);
find("#zoom-out", HTMLElement).onclick = () => bench.surface.viewport.zoomBy(1 / 2);
routeToggle.onclick = () => {
  save("editor.shows-route", showsRoute = !showsRoute);
  showFinding();
};
for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
