/**
 * Solo play.
 * @import { Board, Stop } from "../net/boards.js"
 * @import { Verdict } from "../net/room-state.js"
 *
 * @typedef {"drawing" | "missed" | "won"} Moment
 */
import { DrawingPad } from "../board/pad.js";
import { copy } from "../lib/clipboard.js";
import { find, make, pageData, puzzleInfo } from "../lib/dom.js";
import { whileBusy } from "../lib/presses.js";
import { boardKey, load, onOutsideChange } from "../lib/storage.js";
import { explain, starRow } from "../lib/words.js";
import { ask, makeBoard } from "../net/boards.js";
import { address } from "../net/http.js";
import { loadLayout } from "../puzzles/index.js";
import { Feedback } from "../components/feedback.js";
import { recogniseDaily, shareText } from "../components/daily.js";
import { instructionFor } from "../components/instruction.js";
import { lengthOn } from "../components/lengths.js";
import { showPrices } from "../components/prices.js";
import { isWinner, noteHelp, noteVerdict, recordOf } from "../components/progress/records.js";

/** @type {Board} */
const board = pageData.board;
const root = find(".pad", HTMLElement);
const menuOutput = find("#menu output", HTMLElement);
find("#instruction", HTMLElement).textContent = instructionFor(board);
const pad = new DrawingPad(root, await loadLayout(board), boardKey(board));
const feedback = new Feedback(
  pad,
  (route, depth) => ask(board.id, { type: "hint", route, depth }),
  {
    onHelp: (help) => noteHelp(board, help),
  },
);
const harder = board.level && pageData.levels[pageData.levels.indexOf(board.level) + 1];
/** @type {Moment} */
let moment = "drawing";

/** @type {Record<string, HTMLButtonElement>} */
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
  next: pad.button("next", () => playAnother(buttons.next)),
  harder: pad.button("harder", () => playAnother(buttons.harder, { level: harder })),
  share: pad.button(
    "share",
    () => feedback.say("", copy(shareText(board)) ? "Your result is copied." : shareText(board)),
  ),
};

/** @param {Moment} now */
function offer(now) {
  moment = now;
  const { day, won } = recordOf(board);
  const focused = Object.values(buttons).find((button) => button === document.activeElement);
  buttons.check.hidden = moment === "won";
  buttons.noRoute.hidden = moment === "won" || !pad.layout.mayLackRoute;
  buttons.keepEditing.hidden = moment !== "missed";
  buttons.next.hidden = moment !== "won";
  buttons.share.hidden = moment === "missed" || !won || !day;
  buttons.harder.hidden = moment !== "won" || !harder || Boolean(day);
  if (focused?.hidden) (moment === "won" ? buttons.next : buttons.check).focus();
  showBest();
  showPrices(board, pad, feedback.depth);
}

function askForRoute() {
  feedback.say("Draw a route first.", instructionFor(board));
}

/** @type {(button: Element, route: Stop[]) => void} */
function check(button, route) {
  /** @param {Verdict} verdict */
  function show(verdict) {
    feedback.showVerdict(verdict, ...afterVerdict(noteVerdict(board, route, verdict)));
    offer(verdict.verdict === "shortest" ? "won" : "missed");
    countAsDaily();
  }
  feedback.askAboutRoute(button, () => ask(board.id, { type: "check", route }), show);
}

/** @param {number} stars */
function afterVerdict(stars) {
  const row = make("span", { className: "stars" }, starRow(stars));
  row.setAttribute("role", "img");
  row.setAttribute("aria-label", `${stars} of 3 stars`);
  const watch = make("a", { href: address(`watch/${board.id}`) }, "Watch the algorithms");
  watch.dataset.showsAnswer = "";
  return [" ", stars ? row : "", " ", watch];
}

/** A board that was won opens as won, unless its route has been changed since. */
function recallWin() {
  const record = recordOf(board);
  if (!record.won) return offer("drawing");
  const isOnShow = isWinner(record, pad.route) || isWinner(record, []);
  const win = { length: record.best, message: "You have solved this board.", region: null };
  if (isOnShow) {
    feedback.showVerdict({ verdict: "shortest", ...win }, ...afterVerdict(record.stars));
  } else feedback.say("Solved before.", ...afterVerdict(record.stars));
  offer(isOnShow ? "won" : "drawing");
}

async function countAsDaily() {
  await recogniseDaily(board);
  offer(moment);
}

function showBest() {
  const { best } = recordOf(board);
  const hasBest = best !== null && best >= 0;
  find("#best", HTMLElement).textContent = hasBest ? `Your best:\n${lengthOn(best, board)}` : "";
}

/** @type {(button: Element, changes?: Record<string, unknown>) => void} */
function playAnother(button, changes = {}) {
  whileBusy(button, async () => {
    menuOutput.textContent = "";
    try {
      const next = await makeBoard({ ...similarBoard(), charges: board.charges, ...changes });
      location.assign(address(`play/${next.id}`));
    } catch (error) {
      if (menuOutput.closest("[open]")) menuOutput.textContent = explain(error);
      else feedback.say("", explain(error));
    }
  });
}

/** A board with no level is followed by one of its size, where the generator makes that size. */
function similarBoard() {
  const { puzzle, level } = board;
  if (board.map) return { puzzle, level: level ?? "medium", map: board.map };
  if (level) return { puzzle, level };
  /** @type {Record<string, number>} */
  const size = {};
  for (const { name, least, most, default: usual } of puzzleInfo(puzzle).dimensions) {
    if (usual === null) continue;
    // A dimension is one of the board's sides, or else the number of its sites.
    size[name] = name === "width" || name === "height" ? board[name] : pad.layout.count;
    if (size[name] < least || size[name] > most) return { puzzle, level: "medium" };
  }
  return { puzzle, level: load(`any-size.${puzzle}`, "medium"), size };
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

const skip = find("#new-board", HTMLElement);
skip.onclick = () => playAnother(skip);
for (const button of document.querySelectorAll("[data-charges]")) {
  const charges = Number(button.getAttribute("data-charges"));
  button.addEventListener("click", () => playAnother(button, { charges }));
}
find("#copy-link", HTMLElement).onclick = () => {
  const link = address(`play/${board.id}`);
  menuOutput.textContent = copy(link) ? "The link is copied." : link;
};
pad.addEventListener("change", () => offer("drawing"));
pad.followOtherTabs(() =>
  feedback.say("", "This route was drawn in another tab. Undo takes it back.")
);
feedback.addEventListener("depth", () => showPrices(board, pad, feedback.depth));
onOutsideChange(() => offer(moment));
recallWin();
countAsDaily();
followSolver();
