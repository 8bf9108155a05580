/** @import { Results } from "./results.js" */
import { find, make } from "../../lib/dom.js";
import { daysAfter, runEndingOn, streak } from "../../components/progress/days.js";

const TRIES = ["1", "2", "3", "4+"];

/** @param {Results} results */
export function showStatistics(results) {
  const days = new Set([...results.keys()].filter((day) => results.get(day)?.won));
  const wins = [...results.values()].filter(({ won }) => won);
  const lastDays = [...days].filter((day) => !days.has(daysAfter(day, 1)));
  const times = wins.flatMap(({ seconds }) => seconds ?? []).sort((a, b) => a - b);
  const figures = {
    "Won": days.size,
    "Streak": streak(days),
    "Best streak": Math.max(0, ...lastDays.map((day) => runEndingOn(day, days))),
    "Usual time": times.length ? onAClock(times[Math.floor((times.length - 1) / 2)]) : "–",
  };
  find("#figures", HTMLElement).replaceChildren(
    ...Object.entries(figures).map(([name, value]) => entry(name, `${value}`)),
  );

  const counts = TRIES.map((_, place) =>
    wins.filter(({ tries }) => Math.min(tries, TRIES.length) === place + 1).length
  );
  find("#tries", HTMLElement).replaceChildren(...counts.map((count, place) => {
    const row = entry(TRIES[place], `${count}`);
    row.style.setProperty("--share", `${count / Math.max(1, ...counts)}`);
    return row;
  }));
}

/** @type {(name: string, value: string) => HTMLElement} */
const entry = (name, value) => make("div", {}, make("dt", {}, name), make("dd", {}, value));

/** @param {number} seconds */
const onAClock = (seconds) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
