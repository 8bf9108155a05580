/**
 * This device's progress. Only the four kinds named here are read, so no class's token can leave.
 * @import { Progress } from "./merge.js"
 */
import { load, loadAll, save } from "../../lib/storage.js";
import { daysWon, noteDaysWon } from "../../components/progress/days.js";
import { records } from "../../components/progress/records.js";
import { merge } from "./merge.js";

/** @type {Progress} */
export const NOTHING = { boards: {}, days: [], levels: {}, mastery: {} };

export const ownProgress = () =>
  merge(NOTHING, {
    boards: records.all(),
    days: daysWon(),
    levels: loadAll("level"),
    mastery: load("mastery", {}),
  });

/**
 * Merge some progress into this device's, and say whether the browser kept it all.
 * @param {Progress} brought
 */
export function add(brought) {
  const { boards, days, levels, mastery } = merge(ownProgress(), brought);
  const keys = Object.keys(brought.boards);
  return [
    // What a record says of the routes drawn on this device stays in it.
    records.takeIn(keys.map((key) => [key, { ...records.get(key), ...boards[key] }])),
    noteDaysWon(days),
    ...Object.entries(levels).map(([name, level]) => save(`level.${name}`, level)),
    save("mastery", mastery),
  ].every(Boolean);
}
