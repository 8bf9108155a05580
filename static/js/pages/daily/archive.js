/**
 * The calendar of past days. The month on show is in the address, so Back returns to it.
 * @import { BoardRecord } from "../../components/progress/records.js"
 * @import { Results } from "./results.js"
 */
import { find, make } from "../../lib/dom.js";
import { starRow } from "../../lib/words.js";
import {
  dailyAddress,
  dayNumber,
  daysAfter,
  FIRST_DAY,
  today,
} from "../../components/progress/days.js";
import { inWords } from "./results.js";

/** @param {string} day */
const monthOf = (day) => day.slice(0, 7);

/** @param {string} month As "2027-03". */
const hasBoards = (month) => month >= monthOf(FIRST_DAY) && month <= monthOf(today());

/** @param {Results} results */
export function showArchive(results) {
  const asked = location.hash.slice(1);
  const month = /^\d{4}-(0[1-9]|1[0-2])$/.test(asked) && hasBoards(asked)
    ? asked
    : monthOf(today());
  const first = `${month}-01`;
  find("#month", HTMLElement).textContent = inWords(first, { month: "long", year: "numeric" });

  const weeks = [];
  let monday = daysAfter(first, -((new Date(first).getUTCDay() + 6) % 7));
  for (; monthOf(monday) <= month; monday = daysAfter(monday, 7)) {
    const days = Array.from({ length: 7 }, (_, later) => daysAfter(monday, later));
    const cells = days.map((day) => monthOf(day) === month ? dayOnShow(day, results.get(day)) : "");
    weeks.push(make("tr", {}, ...cells.map((cell) => make("td", {}, cell))));
  }
  find("#archive tbody", HTMLElement).replaceChildren(...weeks);

  for (const [name, days] of Object.entries({ earlier: -1, later: 31 })) {
    const [button, other] = [find(`#${name}`, HTMLElement), monthOf(daysAfter(first, days))];
    // A button that is really disabled would drop the keyboard's focus.
    button.setAttribute("aria-disabled", `${!hasBoards(other)}`);
    button.onclick = () => {
      if (!hasBoards(other)) return;
      history.replaceState(null, "", `#${other}`);
      showArchive(results);
    };
  }
}

/** @type {(day: string, result?: BoardRecord) => HTMLElement} */
function dayOnShow(day, result) {
  const date = `${Number(day.slice(8))}`;
  if (day < FIRST_DAY || day > today()) return make("span", {}, date);
  const state = result?.won ? "won" : result?.tries ? "tried" : "open";
  const stars = result?.stars ?? 0;
  const mark = stars ? starRow(stars) : { won: "✓", tried: "…", open: "" }[state];
  const link = make("a", { href: dailyAddress(day) }, date, make("small", {}, mark));
  const label = [inWords(day, { day: "numeric", month: "long" }), `daily ${dayNumber(day)}`, state];
  if (stars) label.push(`${stars} of 3 stars`);
  link.setAttribute("aria-label", label.join(", "));
  link.dataset.state = state;
  if (day === today()) link.setAttribute("aria-current", "date");
  return link;
}
