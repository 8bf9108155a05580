/** The home page: the next board first, then today's, then everything else. */
import { dailyAddress, dayNumber, isTodayWon, streak } from "../components/progress/days.js";
import { journeySoFar } from "../components/progress/journey.js";
import { find, pageData } from "../lib/dom.js";
import { onOutsideChange } from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { showLevels, showSample } from "./home/free-play.js";
import { showNextBoard } from "./home/next-board.js";

const MINUTE_MS = 60_000;

function showProgress() {
  showNextBoard();
  const status = isTodayWon() ? "Won today" : `Daily ${dayNumber()}`;
  const run = streak() ? `streak: ${counted(streak(), "days")}` : "the same for everyone";
  find("#daily", HTMLAnchorElement).href = dailyAddress();
  find("#daily small", HTMLElement).textContent = `${status} · ${run}`;
  const { won, total, stars } = journeySoFar();
  find("#journey small", HTMLElement).textContent = won
    ? `${won} of ${total} boards · ${counted(stars, "stars")}`
    : `${total} boards, one idea at a time`;
  for (const { name } of pageData.puzzles) showLevels(name);
}

onOutsideChange(showProgress);
// The day can change while the page is in sight.
setInterval(showProgress, MINUTE_MS);
showProgress();
for (const { name } of pageData.puzzles) showSample(name);
