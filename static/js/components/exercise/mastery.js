/**
 * What a solo player has done with each algorithm, which stays in the browser.
 * @import { Board } from "../../net/boards.js"
 * @import { Draft, Step } from "./family.js"
 * @import { Marked } from "./marking.js"
 *
 * @typedef {Marked & {earned: number, out_of: number, done: boolean}} Result
 * @typedef {{steps: Step[], draft?: Draft, shown?: number[], result?: Result}} Work
 *   `shown` lists the steps that the student asked to be shown.
 */
import { boardKey, load, save, shelf } from "../../lib/storage.js";

export const FINISHED = 1;
export const MASTERED = 2;
const works = shelf("exercises", 40);

/** @returns {Record<string, number>} */
export const mastery = () => load("mastery", {});

/** @type {(algorithm: string, level: number) => void} */
export function noteMastery(algorithm, level) {
  save("mastery", { ...mastery(), [algorithm]: Math.max(level, mastery()[algorithm] ?? 0) });
}

/** @type {(board: Board, algorithm: string, mode: string) => string} */
const keyOf = (board, algorithm, mode) => `${algorithm}-${mode}-${boardKey(board)}`;

/** @type {(board: Board, algorithm: string, mode: string) => Work} */
export const workOn = (board, algorithm, mode) =>
  works.get(keyOf(board, algorithm, mode)) ?? { steps: [] };

/** @type {(board: Board, algorithm: string, mode: string, callback: () => void) => void} */
export function followWork(board, algorithm, mode, callback) {
  works.follow(keyOf(board, algorithm, mode), callback);
}

/** @type {(board: Board, algorithm: string, mode: string, work: Work) => void} */
export function keepWork(board, algorithm, mode, work) {
  works.set(keyOf(board, algorithm, mode), work);
  const isUnfinished = work.steps.length > 0 && !work.result;
  save(`exercise-in-hand.${algorithm}-${mode}`, isUnfinished ? board.id : null);
}

/** The id of the board that was left unfinished. @type {(algorithm: string, mode: string) => string} */
export const boardInHand = (algorithm, mode) => load(`exercise-in-hand.${algorithm}-${mode}`, "");
