/**
 * How far a player has come on the journey. The page must have come with its chapters.
 * @import { Chapter } from "./collections.js"
 *
 * @typedef {{id: string, chapter: Chapter, place: number, stars: number, won: boolean,
 *   skipped: boolean}} JourneyBoard Its place is in its chapter, from 1.
 */
import { address } from "../../net/http.js";
import { collections, keyOfId } from "./collections.js";
import { daysAfter, today } from "./days.js";
import { records, UNPLAYED } from "./records.js";

/** The next board is the first that is neither won nor skipped, and then the first one skipped. */
export function journeySoFar({ journey } = collections) {
  /** @type {JourneyBoard[]} */
  const boards = [];
  for (const chapter of journey?.chapters ?? []) {
    for (const [index, id] of chapter.boards.entries()) {
      const { stars = 0, won = false, skipped = false } = records.get(keyOfId(id)) ?? {};
      boards.push({ id, chapter, place: index + 1, stars, won, skipped });
    }
  }
  const left = boards.filter(({ won }) => !won);
  return {
    boards,
    next: left.find(({ skipped }) => !skipped) ?? left.at(0) ?? null,
    won: boards.length - left.length,
    total: boards.length,
    stars: boards.reduce((sum, { stars }) => sum + stars, 0),
  };
}

/** @param {JourneyBoard[]} boards */
export function skipBoards(boards) {
  for (const key of boards.map(({ id }) => keyOfId(id))) {
    records.set(key, { ...UNPLAYED, ...records.get(key), journey: true, skipped: true });
  }
}

/** The boards to have ready for play with no network: this chapter's, today's and tomorrow's. */
export function addressesToKeep(data = collections) {
  const chapter = journeySoFar(data).next?.chapter.boards ?? [];
  const days = [today(), daysAfter(today(), 1)].flatMap((day) => data.dailies?.[day] ?? []);
  return [...chapter, ...days].map((id) => address(`play/${id}`));
}
