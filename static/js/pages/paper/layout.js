/**
 * One sheet or key, from what the server's play/paper/page.py describes. Sizes are in millimetres.
 * @import { Part, Table, Version, Wanted } from "./version-set.js"
 */
import { make } from "../../lib/dom.js";
import { address } from "../../net/http.js";

/**
 * It resolves once the picture could be printed.
 * @type {(version: Version, wanted: Wanted, isKey: boolean) => Promise<HTMLElement>}
 */
export async function laidOut({ number, id, page }, { algorithm, board, name }, isKey) {
  const picture = make("img", { alt: isKey ? "The board with its answer" : "The board" });
  picture.style.width = `${page.picture.width}mm`;
  picture.style.aspectRatio = `${page.picture.width} / ${page.picture.height}`;
  await new Promise((onload, onerror) => {
    const src = `data:image/svg+xml,${encodeURIComponent(page.picture.svg)}`;
    Object.assign(picture, { onload, onerror, src });
  });
  const heading = make("h2", {}, isKey ? `Key: ${page.title}` : page.title);
  const version = make("b", { className: "version" }, board ? "" : `Version ${number}`);
  const link = make("a", { href: address(`exercise/${algorithm}/${id}`) }, "Open it on screen");
  // The set's name opens its keys, so no student's sheet has it.
  const place = board ? [] : [...isKey ? [`set ${name}`] : [], `version ${number}`];
  const mark = ["Crowflies", ...place, `board ${id.slice(-8)}`].join(" · ");
  return make(
    "article",
    { className: "sheet exercise-sheet" },
    make("header", {}, heading, version),
    isKey ? "" : lines([["Name", ""], ["Date", ""]]),
    make("p", {}, page.task),
    make("div", { className: "work" }, picture, ...page.parts.map(part)),
    lines(page.answers),
    ...page.remarks.map((remark) => make("p", { className: "remark" }, remark)),
    make("footer", {}, link, " ", mark),
  );
}

/** @param {[string, string][]} answers */
function lines(answers) {
  const made = answers.map(([label, answer]) => make("span", {}, label, make("b", {}, answer)));
  return make("p", { className: "lines" }, ...made);
}

/** @param {Part} part */
function part({ caption, tables, kind }) {
  const all = make("div", {}, ...tables.map(table));
  return make("section", { className: `part-${kind}` }, make("p", {}, caption), all);
}

/** @param {Table} table */
function table({ headings, rows, widths = [], shaded = [], ringed = [] }) {
  const made = make("table");
  const columns = widths.map((width) => {
    const column = make("col");
    column.style.width = `${width}mm`;
    return column;
  });
  made.append(make("colgroup", {}, ...columns));
  if (headings.length) {
    const cells = headings.map((text) => make(text ? "th" : "td", {}, text));
    made.createTHead().insertRow().append(...cells);
  }
  const body = made.createTBody();
  for (const [first, ...others] of rows) {
    const lead = others.length
      ? make("th", { scope: "row" }, first)
      : make("td", { colSpan: widths.length }, first);
    body.insertRow().append(lead, ...others.map((text) => make("td", {}, text)));
  }
  for (const [row, column] of shaded) body.rows[row].cells[column].classList.add("shaded");
  for (const [row, column] of ringed) body.rows[row].cells[column].classList.add("ringed");
  return made;
}
