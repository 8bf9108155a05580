/**
 * The one thing to do on arrival: the journey's next board or, once they are all won, today's.
 * @import { Board } from "../../net/boards.js"
 */
import { keptDrawing } from "../../board/drafts.js";
import { Surface } from "../../board/surface.js";
import { showGhost } from "../../components/ghost.js";
import { dailyAddress, fetchDaily, isTodayWon, today } from "../../components/progress/days.js";
import { collections } from "../../components/progress/collections.js";
import { journeySoFar } from "../../components/progress/journey.js";
import { find, setText } from "../../lib/dom.js";
import { boardKey } from "../../lib/storage.js";
import { address, request } from "../../net/http.js";
import { loadLayout } from "../../puzzles/index.js";

const STROKE_PIXELS = 16;

const first = /** @type {Board} */ (collections.journey?.first);
const canvas = find("#next canvas", HTMLCanvasElement);
const link = find("#play", HTMLAnchorElement);
const lines = ["#next-title", "#next-words", "#play"].map((it) => find(it, HTMLElement));
const welcome = lines.map((line) => line.textContent ?? "");
/** @type {Surface | null} */
let surface = null;
let pictured = "";

// The ghost invites a stroke. A finger's sideways stroke is no click, so it is made into one.
let touchedAt = 0;
link.addEventListener("pointerdown", ({ clientX }) => touchedAt = clientX);
link.addEventListener("pointerup", ({ clientX, pointerType }) => {
  if (pointerType !== "mouse" && Math.abs(clientX - touchedAt) > STROKE_PIXELS) link.click();
});

export function showNextBoard() {
  const { next } = journeySoFar();
  if (!next) {
    const words = isTodayWon() ? "Today’s board is won too." : "There is a new board each day.";
    offer(dailyAddress(), ["You have finished the journey", words, "Today’s board"]);
    return picture(today(), () => fetchDaily());
  }
  if (next.id === first.id) {
    offer(address(`play/${first.id}`), welcome);
    return picture(first.id, () => Promise.resolve(first));
  }
  const { title, boards } = next.chapter;
  const place = `Board ${next.place} of ${boards.length}`;
  offer(address(`play/${next.id}`), [title, place, "Continue"]);
  picture(next.id, () => request("GET", `api/boards/${next.id}`));
}

/** @type {(href: string, words: string[]) => void} */
function offer(href, words) {
  link.href = href;
  lines.forEach((line, index) => setText(line, words[index]));
}

/**
 * With no network, the journey's first board stands in for one that cannot be fetched.
 * @type {(name: string, fetchBoard: () => Promise<Board>) => Promise<void>}
 */
async function picture(name, fetchBoard) {
  if (name === pictured) return;
  pictured = name;
  const board = await fetchBoard().catch(() => first);
  const layout = await loadLayout(board);
  if (name !== pictured) return;
  surface?.close();
  surface = new Surface(canvas, layout, { numbers: false });
  const { sites } = keptDrawing(boardKey(board), layout);
  surface.setSites(sites);
  if (name === first.id && !sites.length) showGhost(surface);
}
