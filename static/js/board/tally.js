const PACE_MS = 250;
// Long enough to miss the frame that paints the new leg.
const LEAST_WAIT_MS = 40;

/** The running length under a board. Changing text costs a slow phone half a frame. */
export class Tally {
  #element;
  #timer = 0;
  #shownAt = -Infinity;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {string} text */
  show(text) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (text === this.#element.textContent) return;
    this.#element.textContent = text;
    this.#shownAt = performance.now();
  }

  /**
   * Keep up with a stroke, though no faster than anyone can read.
   * @param {() => string} latest
   */
  follow(latest) {
    const wait = Math.max(LEAST_WAIT_MS, this.#shownAt + PACE_MS - performance.now());
    this.#timer ||= setTimeout(() => this.show(latest()), wait);
  }
}
