/**
 * The slow swell of passed sites. The finger comes first: once a frame is late during a stroke,
 * the breath is held until the finger rests.
 */

const BREATH_MS = 2400;
const LATE_MS = 25;
const REST_MS = 300;

export class Breath {
  isHeld = false;
  #breathed = 0;
  /** @type {number | null} */ #lastFrame = null;
  #lastMove = -Infinity;

  /** From -1 to 1 and back. */
  get swell() {
    return Math.sin(2 * Math.PI * this.#breathed / BREATH_MS);
  }

  /**
   * @param {number} time The frame's.
   * @param {boolean} hasFingerMoved Since the frame before.
   */
  advance(time, hasFingerMoved) {
    const elapsed = time - (this.#lastFrame ?? time);
    this.#lastFrame = time;
    if (hasFingerMoved) this.#lastMove = time;
    const isResting = time - this.#lastMove > REST_MS;
    this.isHeld = !isResting && (this.isHeld || elapsed > LATE_MS);
    if (!this.isHeld) this.#breathed += elapsed;
  }
}
