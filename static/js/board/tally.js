const PACE_MS = 250;

/** The running length under a board. Changing text costs a slow phone half a frame. */
export class Tally {
  #element;
  #timer = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {string} text */
  show(text) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (text !== this.#element.textContent) this.#element.textContent = text;
  }

  /**
   * Keep up with a stroke, though no faster than anyone can read.
   * @param {() => string} latest
   */
  follow(latest) {
    this.#timer ||= setTimeout(() => this.show(latest()), PACE_MS);
  }
}
