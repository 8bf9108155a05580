/**
 * The journey's map: an island for each chapter, and one trail through them all.
 * @import { JourneyBoard } from "../components/progress/journey.js"
 */
import { find, make } from "../lib/dom.js";
import { onOutsideChange } from "../lib/storage.js";
import { starRow } from "../lib/words.js";
import { address } from "../net/http.js";
import { collections } from "../components/progress/collections.js";
import { journeySoFar, skipBoards } from "../components/progress/journey.js";

// In percent of a trail's box: where it enters, its six boards, its algorithm, and where it leaves.
const SPOTS = [[17, 0], [17, 24], [39, 30], [61, 20], [82, 32], [66, 65], [42, 68], [17, 65], [
  17,
  100,
]];
const COAST_POINTS = 26;
const chapters = collections.journey?.chapters ?? [];
const marker = find("#marker", HTMLElement);
const onward = find("#onward", HTMLAnchorElement);

/**
 * From -1 to 1, and always the same for the same numbers, so that the map never changes.
 * @type {(island: number, place: number) => number}
 */
const wobble = (island, place) => Math.sin(island * 78.2 + place * place * 12.9);

/** @param {number} island */
const spotsOf = (island) =>
  SPOTS.map(([x, y], place) => [x, y % 100 ? y + 5 * wobble(island, place) : y]);

/**
 * A rounded square with a ragged edge, as curves through the middles of its sides.
 * @param {number} island
 */
function coast(island) {
  const corners = Array.from({ length: COAST_POINTS }, (_, place) => {
    const angle = 2 * Math.PI * place / COAST_POINTS;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const reach = (47.5 + 2.5 * wobble(island, place)) / (x ** 6 + y ** 6) ** (1 / 6);
    return [50 + reach * x, 50 + reach * y];
  });
  /** @param {number} place */
  const middle = (place) =>
    corners[place].map((part, axis) => (part + corners[(place + 1) % COAST_POINTS][axis]) / 2);
  return `M${middle(COAST_POINTS - 1)}Q${corners.map((corner, place) => [corner, middle(place)])}z`;
}

/** @type {(section: HTMLElement, island: number) => void} */
function drawIsland(section, island) {
  for (const path of section.querySelectorAll(".land path")) path.setAttribute("d", coast(island));
  const spots = spotsOf(island);
  find(".trail path", SVGElement, section).setAttribute("d", `M${spots}`);
  section.querySelectorAll("li").forEach((item, place) => {
    [item.style.left, item.style.top] = spots[place + 1].map((percent) => `${percent}%`);
  });
}

/** @type {(link: Element, board: JourneyBoard, isNext: boolean) => void} */
function showBoard(link, { chapter, place, stars, won, skipped }, isNext) {
  const state = won ? "won" : isNext ? "next" : skipped ? "skipped" : "waiting";
  link.setAttribute("data-state", state);
  link.setAttribute("aria-label", `${chapter.title} ${place}: ${state}, ${stars} of 3 stars`);
  link.replaceChildren(
    `${place}`,
    make("small", {}, stars ? starRow(stars) : ""),
    isNext ? marker : "",
  );
}

function showProgress() {
  const { boards, next, stars, total } = journeySoFar();
  chapters.forEach((chapter, island) => {
    const section = find(`#${chapter.name}`, HTMLElement);
    const own = boards.filter((board) => board.chapter === chapter);
    section.querySelectorAll("li a").forEach((link, place) => {
      showBoard(link, own[place], own[place] === next);
    });
    const stop = own.findIndex(({ won, skipped }) => !won && !skipped);
    const isReached = boards.slice(0, boards.indexOf(own[0])).every((it) => it.won || it.skipped);
    const walked = spotsOf(island).slice(0, stop < 0 ? undefined : stop + 2);
    find(".walked", SVGElement, section).setAttribute("d", isReached ? `M${walked}` : "");
    section.classList.toggle("reached", isReached);
    const skip = find(".skip", HTMLElement, section);
    skip.hidden = !isReached || stop < 0;
    skip.onclick = () => {
      skipBoards(own.filter(({ won }) => !won));
      showProgress();
      find("dialog", HTMLDialogElement, section).showModal();
    };
    find(".so-far", HTMLElement, section).textContent = soFar(own);
  });
  marker.hidden = !next;
  find("#total", HTMLElement).textContent = `★ ${stars} of ${3 * total}`;
  onward.href = address(next ? `play/${next.id}` : "daily");
  onward.textContent = next
    ? `Next: ${next.chapter.title} · ${next.place} of ${next.chapter.boards.length}`
    : "All won! On to the daily board";
}

/** @param {JourneyBoard[]} own One chapter's boards. */
function soFar(own) {
  const won = own.filter((board) => board.won).length;
  const stars = own.reduce((sum, board) => sum + board.stars, 0);
  return `${won} of ${own.length} boards won · ★ ${stars} of ${3 * own.length}`;
}

/** A chapter's last board leads here, to its algorithm. */
function followAddress() {
  const offer = document.getElementById(location.hash.replace("#end-", "offer-"));
  if (offer instanceof HTMLDialogElement && !offer.open) offer.showModal();
}

chapters.forEach(({ name }, island) => drawIsland(find(`#${name}`, HTMLElement), island));
showProgress();
if (!marker.hidden) marker.scrollIntoView({ block: "center" });
followAddress();
addEventListener("hashchange", followAddress);
// Once an offer is closed, a reload does not open it again.
addEventListener("close", () => history.replaceState(null, "", location.pathname), true);
onOutsideChange(showProgress);
