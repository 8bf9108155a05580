/**
 * The gradebook's dialog: finding students in it, and keeping it up to date while it is open.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { Grades } from "./grade-table.js"
 * @import { WorkDialog } from "./work.js"
 */
import { find } from "../../../lib/dom.js";
import { counted } from "../../../lib/words.js";
import { byId, field, on, perform, write } from "../../../components/classroom/page.js";
import { GradeTable, hasNotStarted } from "./grade-table.js";

const REFRESH_MS = 3000;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export class Gradebook {
  #link;
  #dialog = find("#gradebook", HTMLDialogElement);
  #filter = find("#not-started", HTMLSelectElement);
  #table;
  /** @type {Grades} */ #grades = { assignments: [], students: [] };
  #version = "";
  #reads = 0;

  /**
   * @param {RoomLink} link
   * @param {WorkDialog} work
   */
  constructor(link, work) {
    this.#link = link;
    this.#table = new GradeTable(
      byId("grades"),
      (student, { id }) =>
        perform(byId("grades"), async () => {
          await work.open(student, id, () => this.#read());
          byId("work").addEventListener("close", () => this.#table.focus(), { once: true });
        }),
    );
    field("grades-search").oninput = this.#filter.onchange = () => {
      byId("grades").scrollTop = 0;
      this.#render();
    };
    on("open-gradebook", () => this.open());
    on("results-gradebook", () => {
      find("#results", HTMLDialogElement).close();
      return this.open();
    });
    on("export-grades", () => find('[data-opens="results"]', HTMLElement).click());
    setInterval(() => {
      // The page itself says when the server is out of reach, and the next turn tries again.
      if (this.#dialog.open && link.state.version !== this.#version) this.#read().catch(() => {});
    }, REFRESH_MS);
  }

  /** @param {number} [id] The assignment to bring into view. */
  async open(id) {
    await this.#read();
    if (!this.#dialog.open) this.#dialog.showModal();
    this.#render();
    if (id) this.#table.goTo(id);
  }

  /** @returns {Promise<Grades>} */
  async #read() {
    const [read, { version }] = [++this.#reads, this.#link.state];
    const grades = await this.#link.read("/grades");
    if (read !== this.#reads) return grades;
    this.#version = version;
    if (JSON.stringify(grades) === JSON.stringify(this.#grades)) return grades;
    this.#grades = grades;
    this.#listFilters();
    if (this.#dialog.open) this.#render();
    return grades;
  }

  #listFilters() {
    const { assignments, students } = this.#grades;
    const chosen = this.#filter.value;
    const options = assignments.filter((it) => it.counting).reverse().map((it) => {
      const count = students.filter((student) => hasNotStarted(student, it)).length;
      return new Option(
        `Not started: ${it.title} (${count})`,
        `${it.id}`,
        false,
        chosen === `${it.id}`,
      );
    });
    this.#filter.replaceChildren(new Option("Everyone", ""), ...options);
  }

  #render() {
    const { assignments, students } = this.#grades;
    const sought = plain(field("grades-search").value).split(/\s+/);
    const unstarted = assignments.find(({ id }) => `${id}` === this.#filter.value);
    const shown = students.filter((it) => {
      const known = plain([it.name, it.student, it.identifier].join(" "));
      return sought.every((word) => known.includes(word)) &&
        (!unstarted || hasNotStarted(it, unstarted));
    });
    const part = shown.length < students.length ? `${shown.length} of ` : "";
    write("grades-count", part + counted(students.length, "students"));
    this.#table.show(assignments, shown);
  }
}
