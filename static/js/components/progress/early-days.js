import { collections, keyOfId } from "./collections.js";
import { daysAfter, FIRST_DAY, noteDaysWon } from "./days.js";
import { records } from "./records.js";

/** Version 1.0.0 wrote no day into a daily board's record. Give its days' records theirs. */
export function dateEarlyRecords() {
  collections.early_days?.forEach((id, later) => {
    const [record, day] = [records.get(keyOfId(id)), daysAfter(FIRST_DAY, later)];
    if (!record || record.day) return;
    records.set(keyOfId(id), { ...record, day });
    if (record.won) noteDaysWon([day]);
  });
}
