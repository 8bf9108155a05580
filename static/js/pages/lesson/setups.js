/**
 * A lesson's entry for one board: the keys that make the board, and the settings beside them.
 * @import { Setup } from "../../components/classroom/lessons.js"
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {"fixed" | "fresh" | "personal"} Dealing
 */
import { pageData, puzzleInfo } from "../../lib/dom.js";
import { EXERCISES } from "../../components/exercise/catalogue.js";

const SOURCE_KEYS = [
  "link",
  "puzzle",
  "text",
  "level",
  "seed",
  "personal",
  "map",
  "charges",
  "exercise",
];

/** @type {(setup: Setup, isSource: boolean) => Setup} */
const part = (setup, isSource) =>
  Object.fromEntries(Object.entries(setup).filter(([it]) => SOURCE_KEYS.includes(it) === isSource));

/** @param {Setup} setup */
export const sourceOf = (setup) => part(setup, true);

/** @type {(setup: Setup) => Dealing} */
export function dealingOf({ link, text, seed, personal }) {
  if (personal) return "personal";
  return (link ?? text ?? seed) === undefined ? "fresh" : "fixed";
}

/** A board's id begins with its puzzle. @param {Setup} setup */
export function puzzleOf({ puzzle, link = "" }) {
  const names = pageData.puzzles.map(({ name }) => name).join("|");
  return puzzle ?? link.match(new RegExp(`(?:^|[^\\w-])(${names})-[\\w-]{12}`))?.[1] ?? "";
}

/**
 * The same settings for another board. Only a replay or an exercise that does not fit its puzzle
 * is dropped. A source can name another exercise, or none with `undefined`.
 * @type {(setup: Setup, source: Setup) => Setup}
 */
export function withSource(setup, source) {
  const { replay, ...settings } = part(setup, false);
  const fits = puzzleInfo(puzzleOf(source)).algorithms.some(({ name }) => name === replay);
  const { exercise, ...board } = { exercise: setup.exercise, ...source };
  const suits = exercise && EXERCISES[exercise]?.puzzles.includes(puzzleOf(source));
  return { ...board, ...(suits ? { exercise } : {}), ...settings, ...(fits ? { replay } : {}) };
}

/**
 * Asks for each source's board once, so that a sample stays the same while its notes are typed.
 * @param {(setup: Setup) => Promise<Board>} ask
 * @returns {(setup: Setup) => Promise<Board>}
 */
export function rememberBoards(ask) {
  /** @type {Map<string, Promise<Board>>} */
  const boards = new Map();
  return (setup) => {
    const source = sourceOf(setup);
    const key = JSON.stringify(source);
    const board = boards.get(key) ?? ask(source);
    boards.set(key, board);
    board.catch(() => boards.delete(key));
    return board;
  };
}
