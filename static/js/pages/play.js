/**
 * Solo play.
 * @import { Board, Stop } from "../board/terrain.js"
 * @import { Verdict } from "../net/room-state.js"
 */
import { Desk } from "../board/desk.js";
import { copy } from "../lib/clipboard.js";
import { find, make, pageData, puzzleInfo } from "../lib/dom.js";
import { boardKey } from "../lib/storage.js";
import { counted, explain, starRow } from "../lib/words.js";
import { ask, makeBoard } from "../net/boards.js";
import { address } from "../net/http.js";
import { loadTerrain } from "../puzzles/index.js";
import { Coach } from "./shared/coach.js";
import { boast, dayOf, noteDailyWin } from "./shared/daily.js";
import { noteHint, noteVerdict, recordOf } from "./shared/progress.js";

/** @type {Board} */
const board = pageData.board;
const root = find(".desk", HTMLElement);
const desk = new Desk(root, await loadTerrain(board), boardKey(board));
const coach = new Coach(desk, async (route, depth) => {
  const hint = await ask(board.id, { type: "hint", route, depth });
  noteHint(board, depth);
  return hint;
});
const harder = board.level && pageData.levels[pageData.levels.indexOf(board.level) + 1];
const day = dayOf(board);

const buttons = {
  check: desk.button("check", () => desk.route.length ? check(desk.route) : askForRoute()),
  noRoute: desk.button("no-route", () => check([])),
  keepEditing: desk.button("keep-editing", () => {
    coach.clear();
    offer("drawing");
    desk.surface.canvas.focus();
  }),
  next: desk.button("next", () => playAnother(board.level)),
  harder: desk.button("harder", () => playAnother(harder)),
  share: desk.button(
    "share",
    () => coach.say("", copy(boast(board)) ? "Your result is copied." : boast(board)),
  ),
};

/** @param {"drawing" | "missed" | "won"} moment */
function offer(moment) {
  const hadFocus = Object.values(buttons).some((button) => button === document.activeElement);
  buttons.check.hidden = moment === "won";
  buttons.noRoute.hidden = moment !== "drawing" || desk.terrain.visitsAll;
  buttons.keepEditing.hidden = moment !== "missed";
  buttons.next.hidden = moment !== "won";
  buttons.share.hidden = moment !== "won" || !day;
  buttons.harder.hidden = moment !== "won" || !harder || Boolean(day);
  if (hadFocus) (moment === "won" ? buttons.next : buttons.check).focus();
}

function askForRoute() {
  coach.say("Draw a route first.", puzzleInfo(board.puzzle).instruction);
}

/** @param {Stop[]} route */
function check(route) {
  coach.consult(() => ask(board.id, { type: "check", route }), (/** @type {Verdict} */ verdict) => {
    const stars = noteVerdict(board, verdict);
    const row = make("span", { className: "stars" }, starRow(stars));
    row.setAttribute("role", "img");
    row.setAttribute("aria-label", `${stars} of 3 stars`);
    const watch = make("a", { href: address(`watch/${board.id}`) }, "Watch the algorithms");
    coach.showVerdict(verdict, " ", stars ? row : "", " ", watch);
    if (verdict.verdict === "shortest" && day) noteDailyWin(day);
    offer(verdict.verdict === "shortest" ? "won" : "missed");
    showBest();
  });
}

function showBest() {
  const { best } = recordOf(board);
  const hasBest = best !== null && best >= 0;
  find("#best", HTMLElement).textContent = hasBest
    ? `Your best:\n${counted(best, puzzleInfo(board.puzzle).unit)}`
    : "";
}

/** @param {string | null} level */
async function playAnother(level) {
  try {
    const next = await makeBoard({ puzzle: board.puzzle, level: level ?? "medium" });
    location.assign(address(`play/${next.id}`));
  } catch (error) {
    coach.say("", explain(error));
  }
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

find("#new-board", HTMLElement).onclick = () => playAnother(board.level);
find("#copy-link", HTMLElement).onclick = () => {
  const link = address(`play/${board.id}`);
  find("#menu output", HTMLElement).textContent = copy(link) ? "The link is copied." : link;
};
desk.addEventListener("change", () => offer("drawing"));
offer("drawing");
showBest();
followSolver();
