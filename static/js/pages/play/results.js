/**
 * A win as a result: in words, against another, and in a link. It holds no length and no route.
 *
 * @typedef {{stars: number, tries: number, seconds?: number}} Result An old win has no time.
 * @typedef {Result & {name: string}} Challenge
 */
import { starRow } from "../../lib/words.js";

const LONGEST_NAME = 24;
// The last letter shows that the link was not cut short. A sentence's full stop may follow it.
const SCORE = /^([1-3])-([1-9]\d{0,5})-(\d{1,8})?s\W*$/;

/** "0:42", "12:05", "1:02:03". @param {number} seconds */
export function clockTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...hours ? [hours] : [], minutes, seconds % 60];
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}

/** "★★★ first try, 0:42". @param {Result} result */
export function inWords({ stars, tries, seconds }) {
  const time = seconds === undefined ? "" : `, ${clockTime(seconds)}`;
  return `${starRow(stars)} ${tries === 1 ? "first try" : `${tries} tries`}${time}`;
}

/**
 * More stars win, then fewer tries, then less time. Null is a draw.
 * @type {(mine: Result, theirs: Result) => {isMine: boolean, by: string} | null}
 */
export function winner(mine, theirs) {
  const leads = Object.entries({
    stars: mine.stars - theirs.stars,
    tries: theirs.tries - mine.tries,
    time: (theirs.seconds ?? NaN) - (mine.seconds ?? NaN),
  });
  const decisive = leads.find(([, lead]) => lead);
  return decisive ? { isMine: decisive[1] > 0, by: decisive[0] } : null;
}

/**
 * What follows the # of a board's link, which no browser sends to the server.
 * @param {Challenge} challenge
 */
export function writeChallenge({ name, stars, tries, seconds }) {
  const by = tidy(name);
  return `${new URLSearchParams({ ...by && { by }, beat: `${stars}-${tries}-${seconds ?? ""}s` })}`;
}

/** @type {(fragment: string) => Challenge | "damaged" | null} */
export function readChallenge(fragment) {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("beat") && !fields.has("by")) return null;
  const [, stars, tries, seconds] = fields.get("beat")?.match(SCORE) ?? [];
  if (!stars) return "damaged";
  return {
    name: tidy(fields.get("by") ?? ""),
    stars: Number(stars),
    tries: Number(tries),
    seconds: seconds ? Number(seconds) : undefined,
  };
}

/** @param {string} name */
const tidy = (name) =>
  [...name.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim()].slice(0, LONGEST_NAME).join("");
