/**
 * A round's results as tables, which a screen reader can follow too.
 * @import { Histogram, Play, Standing, Tally } from "../../net/room-state.js"
 */
import { make } from "../../lib/dom.js";
import { textWidth } from "../../lib/text-width.js";
import { figure } from "../../lib/words.js";
import { gap } from "./words.js";

/**
 * @param {string} caption
 * @param {string[]} headings
 * @param {HTMLTableRowElement[]} rows
 */
export function table(caption, headings, rows) {
  const head = make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text)));
  const parts = [make("caption", {}, caption), make("thead", {}, head), make("tbody", {}, ...rows)];
  return make("table", {}, ...parts);
}

/** @param {...(Node | string)} cells */
export const row = (...cells) => make("tr", {}, ...cells.map((cell) => make("td", {}, cell)));

/**
 * A name in a right-to-left script must not reorder what is around it.
 * @param {string} name
 */
export const isolated = (name) => make("bdi", {}, name);

/**
 * A line of a picture's key: a sample of a stroke, and what it means.
 * @param {string} kind
 * @param {string} meaning
 */
export const keyLine = (kind, meaning) => make("p", { className: `key ${kind}` }, meaning);

/**
 * @param {Histogram} histogram
 * @param {string} caption
 * @param {[labels: string, counts: string]} headings
 */
export function histogram({ labels, counts, before }, caption, headings) {
  const most = Math.max(1, ...counts, ...before ?? []);
  /** @type {(count: number, kind: string, spoken: string) => HTMLElement} */
  const bar = (count, kind, spoken) => {
    const words = make("span", { className: "unseen" }, before ? spoken : "");
    const element = make("div", { className: `count ${kind}` }, words, String(count));
    element.style.setProperty("--share", String(count / most));
    return element;
  };
  const rows = labels.map((label, bin) => {
    const earlier = before ? [bar(before[bin], "before", "First attempt: ")] : [];
    const bars = make("td", {}, ...earlier, bar(counts[bin], "after", "Second attempt: "));
    return make("tr", {}, make("th", { scope: "row" }, label), bars);
  });
  const chart = table(caption, headings, rows);
  chart.className = before ? "histogram paired" : "histogram";
  if (!before) return [chart];
  const keys = [keyLine("before", "First attempt"), keyLine("after", "Second attempt")];
  return [chart, make("div", { className: "row keys" }, ...keys)];
}

/** How many gave each answer to a question. @type {(tally: Tally, play: Play) => HTMLElement[]} */
export function tallyChart({ rows, others, median }, { collect, choices }) {
  const labels = rows.map(({ value }) => collect === "choice" ? choices[value] : `${value}`);
  const counts = rows.map(({ count }) => count);
  const bars = others
    ? { labels: [...labels, "Others"], counts: [...counts, others] }
    : { labels, counts };
  const caption = median === null ? "How many chose each" : `The median is ${figure(median)}`;
  const parts = histogram({ ...bars, before: null }, caption, ["Answer", "Students"]);
  parts[0].classList.toggle("of-choices", collect === "choice");
  return parts;
}

/**
 * @param {string} caption
 * @param {Standing[]} rows
 */
export function standings(caption, rows, { withGaps = false, hasNoRoute = false } = {}) {
  const lines = rows.map(({ rank, name, score, gap_percent, rival }) => {
    const who = isolated(name ?? "A student");
    who.style.setProperty("--ems", String(textWidth(who.textContent ?? "")));
    if (rival) who.append(make("span", { className: "unseen" }, " (an algorithm)"));
    const line = row(`${rank}`, who, ...withGaps ? [gap(gap_percent, hasNoRoute)] : [], `${score}`);
    line.classList.toggle("rival", rival);
    return line;
  });
  const chart = table(caption, ["Rank", "Name", ...withGaps ? ["Route"] : [], "Score"], lines);
  chart.className = "standings";
  return chart;
}
