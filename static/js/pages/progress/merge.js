/**
 * Merging two devices' progress. Nothing is lost by it, and neither the order nor the number of
 * merges matters: every rule here takes a maximum.
 * @import { BoardRecord } from "../../components/progress/records.js"
 *
 * @typedef {object} Progress
 * @property {Record<string, BoardRecord>} boards By their keys.
 * @property {string[]} days The days won.
 * @property {Record<string, {stars: number, wins: number}>} levels By names such as "maze.easy".
 * @property {Record<string, number>} mastery By algorithm: 1 is finished, and 2 mastered.
 */

/** @type {(a: Progress, b: Progress) => Progress} */
export const merge = (a, b) => ({
  boards: mergeTables(a.boards, b.boards, mergeRecords),
  days: [...new Set([...a.days, ...b.days])].sort(),
  // Wins are not added up, since the two counts may be of the same boards.
  levels: mergeTables(a.levels, b.levels, (x, y) => ({
    stars: Math.max(x.stars, y.stars),
    wins: Math.max(x.wins, y.wins),
  })),
  mastery: mergeTables(a.mastery, b.mastery, Math.max),
});

/**
 * A value that only one table has is merged with itself, so that all come out in one form.
 * @template T
 * @param {Record<string, T>} a
 * @param {Record<string, T>} b
 * @param {(a: T, b: T) => T} mergeValues
 */
function mergeTables(a, b, mergeValues) {
  const merged = new Map();
  for (const [name, value] of [...Object.entries(a), ...Object.entries(b)]) {
    merged.set(name, mergeValues(merged.get(name) ?? value, value));
  }
  return /** @type {Record<string, T>} */ (Object.fromEntries(merged));
}

/** @type {(a: BoardRecord, b: BoardRecord) => BoardRecord} */
function mergeRecords(a, b) {
  const { won, tries, help, seconds } = a.won || b.won ? betterWin(a, b) : effortSoFar(a, b);
  return {
    stars: Math.max(a.stars, b.stars),
    best: a.best === null || b.best === null ? a.best ?? b.best : Math.min(a.best, b.best),
    tries,
    help,
    won,
    seconds,
    day: [a.day, b.day].filter(Boolean).sort().pop(),
    journey: a.journey || b.journey || undefined,
    skipped: a.skipped || b.skipped || undefined,
  };
}

/**
 * A win's help, tries and time stay together, so that they tell of one real game.
 * @type {(a: BoardRecord, b: BoardRecord) => BoardRecord}
 */
function betterWin(a, b) {
  const [time, otherTime] = [a, b].map(({ seconds }) => seconds ?? Number.MAX_SAFE_INTEGER);
  const lead = Number(b.won) - Number(a.won) || a.help - b.help || a.tries - b.tries ||
    time - otherTime;
  return lead > 0 ? b : a;
}

/** @type {(a: BoardRecord, b: BoardRecord) => Omit<BoardRecord, "stars" | "best">} */
const effortSoFar = (a, b) => ({
  won: false,
  tries: Math.max(a.tries, b.tries),
  help: Math.max(a.help, b.help),
  seconds: Math.max(a.seconds ?? 0, b.seconds ?? 0) || undefined,
});
