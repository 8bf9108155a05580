/**
 * The board editor. It knows no puzzle: each one's file brings its own tools.
 * @import { Board } from "../net/boards.js"
 * @import { PuzzleModule } from "../puzzles/index.js"
 * @import { Finding } from "./edit/assessments.js"
 */
import { bindPointer } from "../board/input/pointer.js";
import { adviseZoom } from "../board/input/zoom.js";
import { find, pageData } from "../lib/dom.js";
import { boardKey, load, save } from "../lib/storage.js";
import { address, unreachable } from "../net/http.js";
import { loadPuzzle } from "../puzzles/index.js";
import { keepAssessing } from "./edit/assessments.js";
import { BoardEditor } from "./edit/board-editor.js";
import { BreakMode } from "./edit/break-mode.js";
import { Draft, editable, keptBoard } from "./edit/draft.js";
import { askSettings } from "./edit/forms.js";
import { press } from "./edit/gestures.js";
import { bindKeys } from "./edit/keys.js";
import { drawRoutes, markBusy, say, sayError, sayFinding } from "./edit/report.js";
import { bindSharing } from "./edit/sharing.js";
import { bindSources, starter } from "./edit/sources.js";
import { Toolbox } from "./edit/toolbox.js";
import { ANSWER, noteAssessed, noteHelp } from "../components/progress/records.js";

const SLOW_MS = 1000;

/** @type {Board | undefined} */
const linked = pageData.board;
const asked = new URLSearchParams(location.search).get("import");
/** The puzzle whose Import dialog is to open at once. */
const importing = pageData.puzzles.find(({ name }) => name === asked)?.name;
const canvas = find("#board", HTMLCanvasElement);
const chooser = find("#puzzle", HTMLSelectElement);
const [undo, redo, routeToggle, size] = ["#undo", "#redo", "#show-route", "#size"]
  .map((id) => find(id, HTMLButtonElement));
const [draft, toolbox] = [new Draft(), new Toolbox()];
const breakMode = new BreakMode((board) => draft.commit(board));
const assess = keepAssessing(onFinding, (board) => editor.placeLabels(board));

/** @type {PuzzleModule} */
let puzzle;
/** @type {BoardEditor} */
let editor;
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

function setUpEditor() {
  editor?.surface.close();
  editor = new BoardEditor(canvas, puzzle, draft, toolbox);
  bindPointer(editor.surface, (point) => press(editor, point));
  bindKeys(editor, speak);
  finding = null;
  toolbox.setTools(puzzle.editing);
  toolbox.offerPan(editor.surface.isCramped);
  editor.surface.onView(() => toolbox.offerPan(editor.surface.isCramped));
  adviseZoom(editor.surface, find(".zoom", HTMLElement));
  size.hidden = !puzzle.editing.settings.length;
  breakMode.offer(draft.board.puzzle);
}

function onChange() {
  if (!editor?.fits(draft.board)) setUpEditor();
  const { count } = editor.layout;
  editor.refresh();
  // An earlier board's routes can follow a drag, but mean nothing once the sites are renumbered.
  if (editor.layout.count !== count) finding = null;
  undo.setAttribute("aria-disabled", `${!draft.canTravel(-1)}`);
  redo.setAttribute("aria-disabled", `${!draft.canTravel(1)}`);
  assess(draft.board);
  showFinding();
}

/** @param {Finding} found */
function onFinding(found) {
  const { board, assessment, isLatest } = found;
  // A late answer is dropped, unless it is the newest there is of a stroke that still goes on.
  const followsStroke = assessment && draft.isMidStroke && editor.fits(board) &&
    puzzle.layout(board).count === editor.layout.count;
  if (!isLatest && !followsStroke) return;
  if (assessment && !draft.isMidStroke) noteAssessed(board);
  finding = found;
  showFinding();
}

function showFinding() {
  const assessment = finding?.assessment;
  const isCurrent = finding?.board === draft.board;
  if (finding && (isCurrent || draft.isMidStroke)) sayFinding(finding, breakMode);
  markBusy(!isCurrent);
  clearTimeout(slowTimer);
  if (!isCurrent) slowTimer = setTimeout(sayWorking, SLOW_MS);
  drawRoutes(editor, breakMode, showsRoute || breakMode.isOn ? assessment : undefined);
  // Only a board whose answer is shown can set a record, however slow the link is.
  if (finding?.assessment) breakMode.keepRecords(finding.board, finding.assessment);
  breakMode.show(assessment);
  routeToggle.hidden = breakMode.isOn;
  routeToggle.setAttribute("aria-pressed", `${showsRoute}`);
}

function sayWorking() {
  finding = null;
  drawRoutes(editor, breakMode);
  breakMode.show();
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
  if (importing) return importing;
  const wanted = breakMode.isWanted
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
breakMode.addEventListener("change", showFinding);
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
find("#zoom-in", HTMLElement).onclick = () => editor.surface.viewport.zoomBy(2);
find("#zoom-out", HTMLElement).onclick = () => editor.surface.viewport.zoomBy(1 / 2);
routeToggle.onclick = () => {
  save("editor.shows-route", showsRoute = !showsRoute);
  showFinding();
};
for (const part of document.querySelectorAll("[inert]")) part.removeAttribute("inert");
if (importing) find("[data-opens=import]", HTMLElement).click();
