/**
 * A family is what some algorithms have in common on the screen. It holds no state: it turns the
 * steps so far, and a draft of the next, into a view. It never works out which step is right.
 *
 * @import { Layout } from "../../board/layout.js"
 * @import { Board } from "../../net/boards.js"
 *
 * @typedef {Record<string, any>} Step As in docs/exercises.md.
 * @typedef {object} Draft A step that is half made.
 * @property {number} [site]
 * @property {number} [other]
 * @property {Record<string, string>} [typed]
 * @property {number[]} [trail]
 * @property {number} [leftOut] A point whose legs are not listed.
 *
 * @typedef {object} Moves What a view's controls can do.
 * @property {(draft: Draft) => void} draft
 * @property {(step: Step) => void} take
 * @property {(words: string) => void} refuse Say why a press does nothing.
 *
 * @typedef {{words: string, note?: string, look?: string, press: () => void}} SiteView
 * @typedef {{ends: readonly number[], look: "taken" | "new" | "old" | "wrong"}} Line
 * @typedef {{name: string, label: string, help?: string, isOptional?: boolean}} Field
 * @typedef {object} Entry The numbers that a step needs.
 * @property {string} title
 * @property {Field[]} fields
 * @property {number[]} [offers] For a lone field, numbers to tap in place of typing.
 * @property {string} [verb]
 * @property {(numbers: Record<string, number>) => void} submit
 *
 * @typedef {object} View
 * @property {string} prompt What to do next.
 * @property {(site: number) => SiteView | null} [site]
 * @property {number[]} [filled] The sites that are done.
 * @property {Line[]} [lines]
 * @property {Entry} [entry]
 * @property {HTMLElement} [table]
 * @property {boolean} [isWhole] Whether the student's own steps have come to an end.
 *
 * @typedef {object} Family
 * @property {string} rule The algorithm, in a line or two.
 * @property {boolean} [isTableOnly]
 * @property {(steps: Step[], draft: Draft, moves: Moves) => View} view
 * @property {(step: Step) => {sites?: number[], legs?: number[][], cell?: string}} place
 *   Where a step is: on the board, and by its `data-cell` in the table.
 *
 * @typedef {(board: Board, layout: Layout, algorithm: string) => Family} MakeFamily
 */

export {};
