/**
 * Solo play.
 * @import { Board, Stop } from "../net/boards.js"
 * @import { Verdict } from "../net/room-state.js"
 *
 * @typedef {"drawing" | "missed" | "won"} Moment
 */
import { DrawingPad } from "../board/pad.js";
import "../components/embedding.js";
import { Feedback } from "../components/feedback.js";
import { instructionFor } from "../components/instruction.js";
import { lengthOn } from "../components/lengths.js";
import { showPrices } from "../components/prices.js";
import {
  isWinner,
  noteHelp,
  noteVerdict,
  recordOf,
  startClock,
} from "../components/progress/records.js";
import { standingOf } from "../components/progress/standing.js";
import { copy } from "../lib/clipboard.js";
import { find, make, pageData } from "../lib/dom.js";
import { boardKey, onOutsideChange } from "../lib/storage.js";
import { starRow } from "../lib/words.js";
import { ask } from "../net/boards.js";
import { address } from "../net/http.js";
import { loadLayout } from "../puzzles/index.js";
import { showChallenge } from "./play/challenge.js";
import { showCues } from "./play/cues.js";
import { bindOnward } from "./play/onward.js";
import { Sound } from "./play/sound.js";
import { WinCard } from "./play/win-card.js";

// A route this much too long, in percent, leaves the meter of a miss nearly empty.
const FAR_OFF = 40;

/** @type {Board} */
const board = pageData.board;
const standing = standingOf(board);
const instruction = standing?.tip || instructionFor(board);
find("#instruction", HTMLElement).textContent = instruction;
if (standing) find("h1", HTMLElement).textContent = standing.title;
showChallenge();
const layout = await loadLayout(board);
// Every board of the journey and every daily has a route, whatever its level.
if (standing) layout.mayLackRoute = false;
const pad = new DrawingPad(find(".pad", HTMLElement), layout, boardKey(board));
const feedback = new Feedback(
  pad,
  (route, depth) => ask(board.id, { type: "hint", route, depth }),
  { onHelp: (help) => noteHelp(board, help) },
);
bindOnward(board, layout.count, (trouble) => feedback.say("", trouble));
const card = new WinCard(board);
const sound = new Sound(find("#sound", HTMLInputElement));
/** @type {Moment} */
let moment = "drawing";

/** @type {Record<string, HTMLElement>} */
const buttons = {
  check: pad.button(
    "check",
    () => pad.route.length ? check(buttons.check, pad.route) : askForRoute(),
  ),
  noRoute: pad.button("no-route", () => check(buttons.noRoute, [])),
  keepEditing: pad.button("keep-editing", () => {
    feedback.clear();
    offer("drawing");
    pad.surface.canvas.focus();
  }),
  result: pad.button("result", () => openCard()),
  next: find(".actions > :last-child", HTMLElement, pad.root),
};

/** @param {Moment} now */
function offer(now) {
  moment = now;
  const focused = Object.values(buttons).find((button) => button === document.activeElement);
  buttons.check.hidden = moment === "won";
  buttons.noRoute.hidden = moment === "won" || !layout.mayLackRoute;
  buttons.keepEditing.hidden = moment !== "missed";
  buttons.next.hidden = moment !== "won";
  buttons.result.hidden = moment === "missed" || !recordOf(board).won;
  if (focused?.hidden) (moment === "won" ? buttons.next : buttons.check).focus();
  lightCheck();
  showBest();
  showPrices(board, pad, feedback.depth);
}

/** Check is the thing to press only for a whole route that has not just missed. */
function lightCheck() {
  buttons.check.classList.toggle("primary", pad.isComplete && moment !== "missed");
}

function askForRoute() {
  feedback.say("Draw a route first.", instruction);
}

/** @type {(button: Element, route: Stop[]) => void} */
function check(button, route) {
  /** @param {Verdict} verdict */
  function show(verdict) {
    const stars = starsFor(noteVerdict(board, route, verdict));
    const gap = verdict.verdict === "longer" ? verdict.gap_percent : null;
    feedback.showVerdict(verdict, " ", stars, gap === null ? "" : nearness(gap));
    sound.verdict(verdict.verdict);
    offer(verdict.verdict === "shortest" ? "won" : "missed");
    if (moment === "won") openCard({ afterRun: true });
  }
  feedback.askAboutRoute(button, () => ask(board.id, { type: "check", route }), show);
}

/** @param {{afterRun?: boolean}} [options] */
function openCard(options) {
  pad.root.classList.add("under-card");
  card.open(options);
}

/** @param {number} stars */
function starsFor(stars) {
  const row = make("span", { className: "stars" }, starRow(stars));
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${stars} of 3 stars`);
  return stars ? row : "";
}

/** A meter that stops short of its flag by as much as the route missed. @param {number} gap */
function nearness(gap) {
  const meter = make("span", { className: "nearness" });
  meter.style.setProperty("--near", `${0.96 - 0.9 * Math.min(1, gap / FAR_OFF)}`);
  return meter;
}

/** A board that was won opens as won, unless its route has been changed since. */
function recallWin() {
  const record = recordOf(board);
  if (!record.won) return offer("drawing");
  const isOnShow = isWinner(record, pad.route) || isWinner(record, []);
  const win = { length: record.best, message: "You have won this board.", region: null };
  if (isOnShow) feedback.showVerdict({ verdict: "shortest", ...win }, " ", starsFor(record.stars));
  else feedback.say("Won before.", starsFor(record.stars));
  offer(isOnShow ? "won" : "drawing");
}

function showBest() {
  const { best } = recordOf(board);
  const hasBest = best !== null && best >= 0;
  find("#best", HTMLElement).textContent = hasBest ? `Your best:\n${lengthOn(best, board)}` : "";
}

/** The board can be drawn on at once. Only a solve that takes a while shows its progress. */
async function followSolver() {
  const meter = find("#solver", HTMLElement);
  /** @param {{type: string, share?: number}} progress */
  const onMessage = ({ share = 0 }) => {
    meter.hidden = false;
    find("progress", HTMLProgressElement, meter).value = share;
    find("span", HTMLElement, meter).textContent = `${Math.floor(share * 1000) / 10}%`;
  };
  // Check tries again, and reports whatever went wrong.
  await ask(board.id, { type: "prove" }, { onMessage }).catch(() => {});
  meter.hidden = true;
}

find("#copy-link", HTMLElement).onclick = () => {
  const link = address(`play/${board.id}`);
  find("#menu output", HTMLElement).textContent = copy(link) ? "The link is copied." : link;
};
card.dialog.addEventListener("close", () => {
  if (card.dialog.open) return;
  pad.root.classList.remove("under-card");
  buttons.result.focus();
});
let stops = pad.stops;
pad.addEventListener("draw", () => {
  if (pad.stops && pad.stops !== stops && document.hasFocus()) sound.step(pad.stops);
  stops = pad.stops;
  lightCheck();
});
pad.addEventListener("change", () => offer("drawing"));
pad.followOtherTabs(() =>
  feedback.say("", "This route was drawn in another tab. Undo takes it back.")
);
feedback.addEventListener("depth", () => showPrices(board, pad, feedback.depth));
addEventListener("hashchange", showChallenge);
onOutsideChange(() => {
  const wasWonElsewhere = moment !== "won" && pad.stops && isWinner(recordOf(board), pad.route);
  if (wasWonElsewhere) recallWin();
  else offer(moment);
});
showCues(pad, standing?.kind === "journey" && standing.number === 1 && !recordOf(board).won);
startClock(board);
recallWin();
followSolver();
