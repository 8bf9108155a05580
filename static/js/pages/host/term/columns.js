/**
 * Which assignments a gradebook file has a column for, and what each is out of.
 * @import { Assignment } from "../../../net/room-state.js"
 */
import { make } from "../../../lib/dom.js";
import { shelf } from "../../../lib/storage.js";
import { isolated } from "../../../components/classroom/charts.js";
import { byId, roomCode } from "../../../components/classroom/page.js";

// An instructor exports every week, and should type each "out of" once.
const remembered = shelf("out-of", 100);

export class Columns {
  /** @type {{id: number, tick: HTMLInputElement, outOf: HTMLInputElement}[]} */ #rows = [];

  /** Whether the host chooses columns. One class alone has one column, and needs no list. */
  get areOffered() {
    return this.#rows.length > 0;
  }

  /** @param {Assignment[]} assignments */
  list(assignments) {
    const begun = assignments.filter((it) => it.rounds.length);
    const offered = begun.length > 1 || begun[0]?.homework ? begun : [];
    const known = remembered.get(roomCode) ?? {};
    this.#rows = [];
    byId("column-list").replaceChildren(...offered.map((it) => this.#row(it, known[it.id] ?? 100)));
    byId("columns").hidden = !this.areOffered;
  }

  /** @param {boolean} isTicked */
  tickAll(isTicked) {
    for (const { tick } of this.#rows) tick.checked = isTicked;
  }

  /** The values of the query's `assignment`. */
  chosen() {
    const values = this.#rows.map(({ id, outOf }) => [id, outOf.value]);
    if (this.areOffered) remembered.set(roomCode, Object.fromEntries(values));
    const ticked = this.#rows.filter(({ tick }) => tick.checked);
    if (this.areOffered && !ticked.length) throw new Error("Choose at least one assignment.");
    return ticked.map(({ id, outOf }) => `${id}:${outOf.value}`);
  }

  /** @type {(assignment: Assignment, value: number) => HTMLElement} */
  #row({ id, title, counts, homework, open }, value) {
    const tick = make("input", { type: "checkbox", checked: counts });
    const limits = { min: "1", max: "10000", step: "any", required: true };
    const outOf = make("input", { type: "number", value: `${value}`, ...limits });
    outOf.setAttribute("aria-label", `${title}: out of`);
    this.#rows.push({ id, tick, outOf });
    const remark = !counts ? " (dropped)" : homework && open ? " (still open)" : "";
    const name = make("label", {}, tick, make("span", {}, isolated(title), remark));
    return make("li", {}, name, make("span", { className: "muted" }, "out of"), outOf);
  }
}
