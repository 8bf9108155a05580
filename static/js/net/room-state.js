/**
 * What the server says about a room. docs/class-api.md and docs/term-api.md tell which role gets
 * which part.
 * @import { Board, Region, Stop } from "./boards.js"
 *
 * @typedef {"heat-map" | "histogram" | "optimum" | "standings"} Stage
 * @typedef {"open" | "paused" | "closed"} Status
 * @typedef {{verdict: "shortest" | "longer" | "invalid", length: number | null,
 *   gap_percent: number | null, message: string, region: Region | null, stars: number}} Verdict
 * @typedef {{verdicts: boolean, hints: boolean, speed: boolean, title: string, question: string,
 *   replay: string | null, exercise: string | null, collect: "number" | "choice" | "text" | null,
 *   choices: string[]}} Rules
 * @typedef {Rules & {status: Status, attempt: number, stage: Stage | null, deadline: number | null,
 *   remaining: number | null, homework: boolean, optimum_shown: boolean,
 *   watching: string | null, counts: boolean, assignment: number, personal: boolean,
 *   collecting: boolean, shown: {tally: Tally | null, texts: string[]}}} Play
 * @typedef {{rows: {value: number, count: number}[], answered: number, others: number,
 *   median: number | null}} Tally
 * @typedef {{value: number | string, sent: number}} Answer A student's, to a question.
 * @typedef {{request_id: string, route: Stop[], attempt: number, sent: number,
 *   verdict: Verdict | null, fault: {message: string, region: Region | null} | null,
 *   board_of?: number}} Stored
 *
 * @typedef {Record<string, any>} Step One of an exercise's, as in docs/exercises.md.
 * @typedef {{done: boolean, earned: number, out_of: number, finished: boolean}} Credit
 * @typedef {{steps: Step[], verdict: Credit,
 *   marks: {message: string | null, taken: Step | null}[]}} Marked
 * @typedef {{steps: Step[], attempt: number, sent: number, verdict: Credit | null,
 *   board_of?: number}} StoredSteps What `mine` is in an exercise.
 * @typedef {{step: number, count: number, message: string, given: Step, steps: Step[],
 *   board?: Board}} FirstMistake
 * @typedef {{steps: Step[], mistake: FirstMistake | null}} RightRun What `optimum` is in one.
 *
 * @typedef {[Stop, Stop, number]} UsedLeg Two stops, and how many routes join them.
 * @typedef {{labels: string[], counts: number[], before: number[] | null}} Histogram
 * @typedef {{route: Stop[], length: number, found_by: number,
 *   mistake: {leg: [Stop, Stop], count: number} | null}} Optimum
 * @typedef {{rank: number, name: string | null, score: number, gap_percent: number | null,
 *   rival: boolean}} Standing
 * @typedef {{stage: Stage, players: number, answered: number, still_right?: number[],
 *   heat_map: {legs: UsedLeg[], no_route: number}, histogram?: Histogram, optimum?: Optimum,
 *   standings?: {rows: Standing[], ranked: number, totals: Standing[]}}} Reveal
 * @typedef {{route: Stop[] | null, verdict?: Verdict, score?: number, rank?: number,
 *   total?: number, total_rank?: number, repair?: {message: string, route: Stop[]}}} Result
 *
 * @typedef {object} Round
 * @property {number} round
 * @property {Board} board
 * @property {Play} play
 * @property {Reveal | null} reveal
 * @property {Stored | null} mine
 * @property {Result | null} result
 * @property {Answer | null} answer
 * @property {{players: number, answered: number, revised?: number, answers?: number,
 *   answers_sent?: number}} counts
 *
 * @typedef {{code: string, title: string, locked: boolean, generated_names: boolean,
 *   roster: boolean}} RoomInfo
 * @typedef {{round: number, puzzle: string, level: string | null, title: string, status: Status,
 *   stage: Stage | null, homework: boolean, counts: boolean, assignment: number,
 *   exercise: string | null}} Summary
 * @typedef {{id: number, title: string, homework: boolean, weight: number, counts: boolean,
 *   hold_answers: boolean, draft: boolean, started_at: number | null, deadline: number | null,
 *   open: boolean, rounds: number[]}} Assignment
 * @typedef {Assignment & {notes: string, boards: Record<string, any>[],
 *   answered: Record<number, number>, finished: Record<number, number>,
 *   extended_until: number | null}} AssignmentInFull
 * @typedef {{id: number, name: string, removed: boolean, answered: boolean,
 *   finished: boolean, homework_done: number, student: string | null}} Player
 * @typedef {Rules & {puzzle: string, level: string | null, timer: number | null, notes: string,
 *   link: string | null, round: number | null}} LessonBoard
 *
 * @typedef {object} Room
 * @property {RoomInfo & {anonymous: boolean, homework: {deadline: number, open: boolean} | null}} room
 * @property {"host" | "assistant" | "projector" | "player"} role
 * @property {string} version
 * @property {Assignment[]} assignments
 * @property {number | null} current_class
 * @property {{id: number, name: string}[]} assistants
 * @property {Summary[]} rounds
 * @property {{rounds: number, last_homework: number | null, open_homework: number[],
 *   started_at: number | null}} outline A player's, in place of `rounds` and `assignments`.
 * @property {{name: string, removed: boolean, claimed: boolean, claimed_as: string | null,
 *   has_answered: boolean, seat_code_tag: string | null,
 *   extensions: Record<number, number>, excused: number[],
 *   homework: (Stored & {round: number})[]}} you
 * @property {{url: string, warning: string | null}} join
 * @property {Round["counts"]} counts
 * @property {string[]} names
 * @property {Player[]} players
 * @property {{title: string, notes: string, boards: LessonBoard[]} | null} lesson
 *
 * @typedef {Room & (Round | {round: null, board: null, play: null, reveal: null})} State
 *
 * @typedef {Summary & {question: string, personal: boolean, answered: boolean,
 *   fault: Stored["fault"], score: number | null}} OwnRound
 * @typedef {Omit<Assignment, "rounds"> & {extended: boolean, excused: boolean,
 *   grade: number | null, rounds: OwnRound[]}} OwnAssignment
 * @typedef {{now: number, total: number | null, assignments: OwnAssignment[]}} OwnWork
 */

export {};
