/**
 * A part of the room that the state does not carry, read again whenever the state changes.
 * @import { RoomLink } from "./room.js"
 */
import { isFinal } from "./outbox.js";
import { waitToRetry } from "./retries.js";

/** @template T */
export class Reading {
  /** @type {T | null} The last that came. It stays until the next has, so nothing flashes. */
  value = null;
  #link;
  #onChange;
  #onFailure;
  #asked = "";

  /**
   * @param {RoomLink} link
   * @param {() => void} onChange
   * @param {(error: Error) => void} onFailure
   */
  constructor(link, onChange, onFailure) {
    this.#link = link;
    this.#onChange = onChange;
    this.#onFailure = onFailure;
  }

  /**
   * @param {string} path
   * @param {string} version It is read again when this changes.
   */
  async follow(path, version = this.#link.state.version) {
    const wanted = `${path} ${version}`;
    if (wanted === this.#asked) return;
    this.#asked = wanted;
    while (wanted === this.#asked && !this.#link.ending) {
      const reply = await this.#link.read(path).catch((error) => error);
      if (wanted !== this.#asked) return;
      if (!(reply instanceof Error)) {
        this.value = reply;
        return this.#onChange();
      }
      this.#onFailure(reply);
      if (isFinal(reply)) return;
      await waitToRetry();
    }
  }

  forget() {
    this.#asked = "";
    this.value = null;
  }
}
