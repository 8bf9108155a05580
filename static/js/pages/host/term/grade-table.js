/**
 * Students by assignments, as one tab stop with arrow keys. It shows the server's figures, and
 * works out none. Rows are made as they come into reach, so that sorting a large class is quick.
 * @import { Assignment } from "../../../net/room-state.js"
 *
 * @typedef {Assignment & {counting: number}} Column
 * @typedef {{name: string, player: number | null, student: string | null,
 *   identifier: string | null, grades: Record<number, number | null>, total: number | null,
 *   answered: Record<number, number>, excused: number[], deadlines: Record<number, number>}} GradeRow
 * @typedef {{assignments: Column[], students: GradeRow[]}} Grades
 */
import { clamp } from "../../../board/geometry.js";
import { find, make } from "../../../lib/dom.js";
import { figure } from "../../../lib/words.js";
import { isolated } from "../../../components/classroom/charts.js";
import { grade } from "./words.js";

const BATCH = 30;
const PAGE = 10;
// The name and the total come before the assignments.
const LEADING = 2;
const NAMES = new Intl.Collator(undefined, { numeric: true });

/** @param {GradeRow} student */
export const nameOf = (student) => student.student ?? student.name;

/** @type {(student: GradeRow, column: Column) => boolean} */
export const hasNotStarted = ({ answered, excused }, { id, counting }) =>
  counting > 0 && !answered[id] && !excused.includes(id);

export class GradeTable {
  #frame;
  #table;
  #onOpen;
  /** @type {Column[]} */ #columns = [];
  /** @type {GradeRow[]} */ #students = [];
  #order = { column: 0, isDescending: false };
  /** The cell that Tab reaches. Row 0 is the headings. */
  #at = { row: 0, column: 0 };

  /**
   * @param {HTMLElement} frame It scrolls, and holds an empty table.
   * @param {(student: GradeRow, column: Column) => unknown} onOpen
   */
  constructor(frame, onOpen) {
    this.#frame = frame;
    this.#table = find("table", HTMLTableElement, frame);
    this.#onOpen = onOpen;
    frame.addEventListener("scroll", () => this.#fillView(), { passive: true });
    this.#table.addEventListener("keydown", (event) => this.#takeKey(event));
    this.#table.addEventListener("click", ({ target }) => {
      const cell = target instanceof Element && target.closest("th, td");
      if (!(cell instanceof HTMLTableCellElement)) return;
      this.#moveTo(
        /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex,
        cell.cellIndex,
      );
      this.#activate();
    });
  }

  /** @type {(columns: Column[], students: GradeRow[]) => void} */
  show(columns, students) {
    const hadFocus = this.#table.contains(document.activeElement);
    const { scrollTop, scrollLeft } = this.#frame;
    const focused = this.#students[this.#at.row - 1];
    this.#columns = columns;
    this.#students = this.#sorted(students);
    // The focus stays with its student, wherever new grades have put them.
    const row = 1 + this.#students.findIndex((it) => focused && isSame(it, focused));
    this.#table.setAttribute("aria-rowcount", `${students.length + 1}`);
    this.#table.style.setProperty("--assignments", `${columns.length}`);
    const rows = scrollTop ? this.#table.rows.length - 1 : BATCH;
    this.#table.replaceChildren(make("thead", {}, this.#headings()), make("tbody"));
    this.#makeRows(rows);
    const cell = this.#moveTo(row, this.#at.column);
    if (hadFocus) cell.focus({ preventScroll: true });
    this.#frame.scrollTo(scrollLeft, scrollTop);
    this.#fillView();
  }

  /** @param {number} id An assignment's. */
  goTo(id) {
    this.#bringIntoView(1, LEADING + this.#columns.findIndex((it) => it.id === id));
  }

  /** Give the focus back, after a dialog under which the rows may have been made again. */
  focus() {
    this.#moveTo(this.#at.row, this.#at.column).focus();
  }

  /** @param {GradeRow[]} students */
  #sorted(students) {
    const { column, isDescending } = this.#order;
    const sign = isDescending ? -1 : 1;
    const byName = [...students].sort((a, b) => NAMES.compare(nameOf(a), nameOf(b)));
    if (column === 0) return isDescending ? byName.reverse() : byName;
    const id = this.#columns[column - LEADING]?.id;
    /** @param {GradeRow} it */
    const value = (it) => (id ? it.grades[id] : it.total) ?? -1;
    /** @param {GradeRow} it */
    const progress = (it) => it.answered[id] ?? 0;
    return byName.sort((a, b) => sign * (value(a) - value(b) || progress(a) - progress(b)));
  }

  #headings() {
    const titles = [["Student", ""], ["Total", "weighted"]];
    titles.push(...this.#columns.map((it) => [it.title, remark(it)]));
    const cells = titles.map(([title, small], column) => {
      const cell = make(
        "th",
        { scope: "col", title },
        isolated(title),
        " ",
        make("small", {}, small),
      );
      const direction = this.#order.isDescending ? "descending" : "ascending";
      if (column === this.#order.column) cell.setAttribute("aria-sort", direction);
      return cell;
    });
    return numbered(make("tr", {}, ...cells), 0);
  }

  /** @param {number} count */
  #makeRows(count) {
    const body = this.#table.tBodies[0];
    for (const student of this.#students.slice(body.rows.length, count)) {
      const total = make("td", {}, grade(student.total));
      const grades = this.#columns.map((column) => gradeCell(student, column));
      const row = make("tr", {}, nameCell(student), total, ...grades);
      body.append(numbered(row, body.rows.length + 1));
    }
  }

  #fillView() {
    const { scrollTop, scrollHeight, clientHeight } = this.#frame;
    const isNearEnd = scrollTop + 2 * clientHeight > scrollHeight;
    if (isNearEnd) this.#makeRows(this.#table.rows.length + BATCH);
  }

  /** @type {(row: number, column: number) => HTMLElement} */
  #moveTo(row, column) {
    this.#table.querySelector("[tabindex]")?.removeAttribute("tabindex");
    this.#at = {
      row: clamp(row, 0, this.#students.length),
      column: clamp(column, 0, this.#columns.length + LEADING - 1),
    };
    this.#makeRows(this.#at.row);
    const cell = this.#table.rows[this.#at.row].cells[this.#at.column];
    cell.tabIndex = 0;
    return cell;
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    const { row, column } = this.#at;
    const isFar = event.ctrlKey || event.metaKey;
    const to = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      PageUp: [row - PAGE, column],
      PageDown: [row + PAGE, column],
      Home: [isFar ? 0 : row, 0],
      End: [isFar ? Infinity : row, Infinity],
    }[event.key];
    if (event.altKey || (!to && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!to) return this.#activate();
    this.#bringIntoView(to[0], to[1]);
  }

  /** @type {(row: number, column: number) => void} */
  #bringIntoView(row, column) {
    const cell = this.#moveTo(row, column);
    cell.focus({ preventScroll: true });
    cell.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #activate() {
    const { row, column } = this.#at;
    this.#table.rows[row].cells[column].focus({ preventScroll: true });
    if (row === 0) {
      const isAgain = column === this.#order.column;
      this.#order = { column, isDescending: isAgain && !this.#order.isDescending };
      this.#frame.scrollTop = 0;
      this.show(this.#columns, this.#students);
    } else if (column >= LEADING) {
      this.#onOpen(this.#students[row - 1], this.#columns[column - LEADING]);
    }
  }
}

/** @type {(a: GradeRow, b: GradeRow) => boolean} */
export const isSame = (a, b) =>
  a.identifier ? a.identifier === b.identifier : a.player === b.player;

/** @type {(row: HTMLElement, place: number) => HTMLElement} */
function numbered(row, place) {
  row.setAttribute("aria-rowindex", `${place + 1}`);
  return row;
}

/** @param {Column} column */
function remark({ counting, homework, open, weight }) {
  if (!counting) return "dropped";
  return [homework && open && "open", weight !== 1 && `× ${figure(weight)}`].filter(Boolean).join(
    ", ",
  );
}

/** @param {GradeRow} student */
function nameCell(student) {
  const { name, player, identifier } = student;
  const seat = player === null ? "has not joined" : name === nameOf(student) ? "" : name;
  const other = [identifier, seat].filter(Boolean).join(" · ");
  const parts = [isolated(nameOf(student)), " ", make("small", {}, isolated(other))];
  return make("th", { scope: "row", title: nameOf(student) }, ...parts);
}

/** @type {(student: GradeRow, column: Column) => HTMLElement} */
function gradeCell(student, column) {
  const { id, counting } = column;
  const value = student.grades[id];
  if (student.excused.includes(id)) return make("td", { className: "faint" }, "Excused");
  if (!counting) return make("td", { className: "faint" }, "–");
  const cell = make(
    "td",
    {},
    value === null ? `${student.answered[id]} of ${counting}` : grade(value),
  );
  const isMissed = value !== null && hasNotStarted(student, column);
  cell.className = value === null ? "faint" : isMissed ? "missed" : "";
  const note = student.deadlines[id] ? "extended" : isMissed ? "no answer" : "";
  if (note) cell.append(" ", make("small", {}, note));
  return cell;
}
