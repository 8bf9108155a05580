/**
 * The canvas, the draft and the chosen tool: what the pointer and the keyboard both work on.
 * @import { Point } from "../../board/geometry.js"
 * @import { Layout } from "../../board/layout.js"
 * @import { Board } from "../../net/boards.js"
 * @import { Spot, Tool } from "../../puzzles/shared/editing.js"
 * @import { PuzzleModule } from "../../puzzles/index.js"
 * @import { Draft } from "./draft.js"
 */
import { cursor, rubberBand } from "../../board/overlays.js";
import { Surface } from "../../board/surface.js";
import { askQuestion } from "./forms.js";

const REACH_PIXELS = 16;

/** An editor serves one puzzle at one size, since a surface cannot change its shape. */
export class BoardEditor {
  /** @type {Spot | null} The first of two taps. */ held = null;
  #puzzle;
  #board;
  #toolbox;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {PuzzleModule} puzzle
   * @param {Draft} draft
   * @param {{tool: Tool | null}} toolbox With no tool, a drag pans.
   */
  constructor(canvas, puzzle, draft, toolbox) {
    this.#puzzle = puzzle;
    this.#board = draft.board;
    this.#toolbox = toolbox;
    this.draft = draft;
    this.editing = puzzle.editing;
    this.surface = new Surface(canvas, steady(puzzle.layout(draft.board)));
  }

  get tool() {
    return this.#toolbox.tool;
  }

  get layout() {
    return this.surface.layout;
  }

  /** @param {Board} board */
  fits({ puzzle, width, height }) {
    return puzzle === this.#board.puzzle && width === this.#board.width &&
      height === this.#board.height;
  }

  /** Show the draft as it is now. */
  refresh() {
    if (!this.draft.isMidStroke) this.#hold(null);
    if (this.#board === this.draft.board) return;
    this.#board = this.draft.board;
    this.surface.layout = steady(this.#puzzle.layout(this.#board));
    // Any change of view repaints the ground.
    this.surface.viewport.zoomBy(1);
  }

  /** @param {Board} board The draft, or a slightly earlier one, with the id that it was given. */
  placeLabels(board) {
    if (this.fits(board)) this.surface.labels.place(this.#puzzle.layout(board));
  }

  /** @type {(point: Point, reach?: number) => Spot} */
  spotAt(point, reach = REACH_PIXELS * this.surface.pixel) {
    return { point, reach, site: this.layout.siteAt(point, reach) };
  }

  /**
   * A tap, or the space bar.
   * @param {Spot} spot
   */
  tap(spot) {
    const { tool, draft, held } = this;
    if (!tool) return;
    // Among points that can be moved, a second tap lets go of the first, or takes another.
    const isUnmoved = tool.stroke === "carry" && draft.board === draft.committed;
    if (held && isUnmoved && spot.site !== null) {
      return spot.site === held.site ? draft.show(null) : this.#hold(spot);
    }
    if (held) return draft.commit(this.#used(draft.committed, spot, held));
    if (this.takesHold(spot)) return this.#hold(spot);
    const question = tool.question?.(draft.board, spot);
    if (question) askQuestion(question, (board) => draft.commit(board));
    else draft.commit(this.#used(draft.board, spot, null));
  }

  /** @param {Spot} spot */
  takesHold(spot) {
    return spot.site !== null && ["carry", "join"].includes(this.tool?.stroke ?? "");
  }

  /**
   * Show what a stroke has done so far.
   * @param {Spot} from
   * @param {Spot} to
   */
  stretch(from, to) {
    const { draft, tool } = this;
    const board = this.#used(tool?.stroke === "paint" ? draft.board : draft.committed, to, from);
    if (board !== draft.board) draft.show(board);
    const isJoining = tool?.stroke === "join" && from.site !== null;
    if (isJoining) this.surface.setLayer("band", rubberBand([from.site ?? 0], to.point));
  }

  /** @type {(board: Board, to: Spot, from: Spot | null) => Board} */
  #used(board, to, from) {
    return this.tool?.use?.(board, to, from) ?? board;
  }

  /** @param {Spot | null} spot */
  #hold(spot) {
    if (spot) this.draft.show(this.draft.board);
    this.held = spot;
    const site = spot?.site ?? null;
    this.surface.setLayer("held", site === null ? null : cursor(site));
    this.surface.setLayer("band", null);
  }
}

/**
 * In play, points shrink to suit the closest pair. Here they must not shrink under the finger.
 * @type {(layout: Layout) => Layout}
 */
function steady(layout) {
  if (layout.isGrid) return layout;
  const share = Math.min(1 / 28, 0.2 / Math.sqrt(layout.count));
  return { ...layout, radius: share * Math.sqrt(layout.width * layout.height) };
}
