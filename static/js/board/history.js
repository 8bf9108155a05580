/** @import { Drawing } from "./drawing.js" */

const MOST_UNDOS = 200;

/** The drawing, with undo and redo. A stroke shows many drawings and commits only its last. */
export class History {
  /** @type {Drawing[]} */ #past = [];
  /** @type {Drawing[]} */ #future = [];
  #committed;
  #onChange;

  /**
   * @param {Drawing} drawing
   * @param {(isNewRoute: boolean) => void} onChange
   */
  constructor(drawing, onChange) {
    this.drawing = this.#committed = drawing;
    this.#onChange = onChange;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Drawing} drawing */
  show(drawing) {
    if (drawing === this.drawing) return;
    this.drawing = drawing;
    this.#onChange(false);
  }

  commit(drawing = this.drawing) {
    const isNewRoute = !sameRoute(drawing.sites, this.#committed.sites);
    if (isNewRoute) {
      this.#past = [...this.#past.slice(1 - MOST_UNDOS), this.#committed];
      this.#future = [];
    }
    this.drawing = this.#committed = drawing;
    this.#onChange(isNewRoute);
  }

  abandon() {
    this.show(this.#committed);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {Drawing[]} from
   * @param {Drawing[]} to
   */
  #travel(from, to) {
    const drawing = from.pop();
    if (!drawing) return;
    to.push(this.#committed);
    this.drawing = this.#committed = drawing;
    this.#onChange(true);
  }
}

/** @type {(a: number[], b: number[]) => boolean} */
function sameRoute(a, b) {
  return a.length === b.length &&
    (a.every((site, i) => site === b[i]) || a.every((site, i) => site === b[b.length - 1 - i]));
}
