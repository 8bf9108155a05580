/**
 * Progress as a file, and as the fragment of a link. Both hold the same JSON, which
 * docs/coming-back.md describes. What is written here must be read for good.
 * @import { BoardRecord } from "../../components/progress/records.js"
 * @import { Progress } from "./merge.js"
 * @typedef {(value: any) => boolean} Check
 */

const FORMAT = "crowflies-progress";
const VERSION = 1;
const MOST_BYTES = 1_000_000;
const MOST_ENTRIES = 10_000;

/** @type {(most: number) => Check} */
const upTo = (most) => (value) => Number.isInteger(value) && value >= 0 && value <= most;
/** @type {(check: Check) => Check} */
const orNull = (check) => (value) => value === null || check(value);
/** @type {Check} */
const isBoolean = (value) => typeof value === "boolean";
/** @type {Check} */
const isDay = (value) =>
  /^\d{4}-\d\d-\d\d$/.test(value) && new Date(value).toJSON()?.slice(0, 10) === value;
const isCount = upTo(1e9);

/** A board's record is a row of these, in this order, which keeps a link short. */
const COLUMNS = Object.entries({
  stars: upTo(3),
  tries: isCount,
  help: upTo(3),
  won: isBoolean,
  best: orNull(Number.isFinite),
  seconds: orNull(isCount),
  journey: orNull(isBoolean),
  day: orNull(isDay),
  skipped: orNull(isBoolean),
});

/** @param {Progress} progress */
export function toText({ boards, days, levels, mastery }) {
  const rows = mapValues(boards, (/** @type {any} */ record) => {
    const row = COLUMNS.map(([name]) => record[name] ?? null);
    while (row.at(-1) === null) row.pop();
    return row;
  });
  return JSON.stringify({ format: FORMAT, version: VERSION, boards: rows, days, levels, mastery });
}

/** @param {Progress} progress */
export const toFragment = (progress) =>
  btoa(toText(progress)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @param {Blob} file */
export async function fromFile(file) {
  if (file.size > MOST_BYTES) throw new Error("This file is too large to be Crowflies progress.");
  const text = await file.text();
  if (!text.includes(FORMAT)) throw notProgress("file");
  return fromText(text, "file");
}

/**
 * Mail breaks a long link into lines, and a sentence puts a full stop after it.
 * @param {string} link
 */
export function fromLink(link) {
  if (link.length > MOST_BYTES) throw new Error("This link is too long to be Crowflies progress.");
  const digits = link.replace(/[\r\n]/g, "").match(/#(eyJ[\w-]*)/)?.[1];
  if (!digits) throw notProgress("link");
  // No whole link has one digit left over, and `atob` would refuse it in words of its own.
  if (digits.length % 4 === 1) throw damaged("link");
  return fromText(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), "link");
}

/** @type {(text: string, source: "file" | "link") => Progress} */
function fromText(text, source) {
  let read;
  try {
    read = JSON.parse(text);
  } catch {
    throw damaged(source);
  }
  if (read?.format !== FORMAT) throw notProgress(source);
  if (read.version > VERSION) {
    throw new Error(`This ${source} was made by a newer version of Crowflies than this one.`);
  }
  if (!isWhole(read)) throw damaged(source);
  const { boards, days, levels, mastery } = read;
  return { boards: mapValues(boards, toRecord), days, levels, mastery };
}

/** @type {Check} */
const isWhole = ({ version, boards, days, levels, mastery }) =>
  version === VERSION &&
  isTable(boards, /^[a-z]{1,20}-[0-9a-f]{8}$/, isRow) &&
  Array.isArray(days) && days.length <= MOST_ENTRIES && days.every(isDay) &&
  isTable(levels, /^[a-z]{1,20}\.[a-z]{1,20}$/, (it) => upTo(3)(it?.stars) && isCount(it.wins)) &&
  isTable(mastery, /^[a-z][a-z-]{0,40}$/, upTo(2));

/** @type {Check} */
const isRow = (row) =>
  Array.isArray(row) && COLUMNS.every(([, check], place) => check(row[place] ?? null));

/** @type {(table: any, names: RegExp, check: Check) => boolean} */
function isTable(table, names, check) {
  if (!table || typeof table !== "object" || Array.isArray(table)) return false;
  const entries = Object.entries(table);
  return entries.length <= MOST_ENTRIES &&
    entries.every(([name, value]) => names.test(name) && check(value));
}

/** @param {unknown[]} row */
function toRecord(row) {
  const given = COLUMNS.flatMap(([name], place) => row[place] == null ? [] : [[name, row[place]]]);
  return /** @type {BoardRecord} */ ({ best: null, ...Object.fromEntries(given) });
}

/** @type {<A, B>(table: Record<string, A>, change: (value: A) => B) => Record<string, B>} */
const mapValues = (table, change) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));

/** @param {string} source */
const notProgress = (source) =>
  new Error(
    `This ${source} holds no Crowflies progress. Make one on this page, on the other device.`,
  );

/** @param {string} source */
const damaged = (source) =>
  new Error(
    source === "link"
      ? "This link is cut short or damaged. Copy all of it again, or use a file."
      : "This file is cut short or damaged. Save it again on the other device.",
  );
