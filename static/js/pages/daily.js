/** The daily board: today's, the statistics, and the archive. */
import { Surface } from "../board/surface.js";
import { find, make } from "../lib/dom.js";
import { onOutsideChange } from "../lib/storage.js";
import { starRow } from "../lib/words.js";
import { loadLayout } from "../puzzles/index.js";
import { dailyAddress, dayTitle, fetchDaily, today } from "../components/progress/days.js";
import { dateEarlyRecords } from "../components/progress/early-days.js";
import { showArchive } from "./daily/archive.js";
import { inWords, resultsByDay } from "./daily/results.js";
import { showStatistics } from "./daily/statistics.js";

const MINUTE_MS = 60_000;
const frame = find("#today .board-frame", HTMLElement);
let [dayOnShow, resultsOnShow] = ["", ""];

/** Without the server there is no picture, and the rest of the page works. */
async function showBoard() {
  const board = await fetchDaily().catch(() => null);
  frame.hidden = !board;
  if (!board) return;
  const canvas = make("canvas");
  canvas.setAttribute("aria-hidden", "true");
  frame.replaceChildren(canvas);
  new Surface(canvas, await loadLayout(board), { numbers: false }).setSites([]);
}

/** Drawing the same again would take the focus from a day in the calendar. */
function showChanges() {
  const [day, results] = [today(), resultsByDay()];
  if (day !== dayOnShow) showBoard();
  else if (JSON.stringify([...results]) === resultsOnShow) return;
  [dayOnShow, resultsOnShow] = [day, JSON.stringify([...results])];

  const { won = false, stars = 0 } = results.get(day) ?? {};
  find("#today-title", HTMLElement).textContent = dayTitle(day);
  find("#today-date", HTMLElement).textContent = inWords(day, {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  find("#today-result", HTMLElement).textContent = won
    ? `Won ${stars ? starRow(stars) : ""}`
    : "The same for everyone.";
  const play = find("#today a", HTMLAnchorElement);
  play.href = dailyAddress(day);
  play.textContent = won ? "See it again" : "Play";
  showStatistics(results);
  showArchive(results);
}

dateEarlyRecords();
showChanges();
onOutsideChange(showChanges);
// The day can change while the page is in sight.
setInterval(showChanges, MINUTE_MS);
