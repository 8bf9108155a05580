/**
 * @import { Lesson, Setup } from "../../components/classroom/lessons.js"
 *
 * @typedef {{id: string, setup: Setup}} Slot A place in the lesson. Its id lasts through moves.
 * @typedef {{code: string, id: number, title: string}} Origin A draft assignment of a room.
 * @typedef {object} Version
 * @property {Omit<Lesson, "boards">} lesson
 * @property {Slot[]} slots
 * @property {Origin | null} origin
 * @property {boolean} isSaved Whether a file or a room holds all of it too.
 */
import { asLesson, DRAFT } from "../../components/classroom/lessons.js";
import { follow, load, save } from "../../lib/storage.js";
import { randomId } from "../../net/retries.js";

const MOST_VERSIONS = 200;
/** @type {Version} */
const EMPTY = { lesson: { title: "" }, slots: [], origin: null, isSaved: true };

/**
 * The lesson being built, and its earlier versions. The browser keeps every change, and tabs share
 * the one draft, so neither overwrites work that it never showed. It fires "change".
 */
export class LessonDraft extends EventTarget {
  #versions = [load(DRAFT, EMPTY)];
  #at = 0;
  #typingIn = "";
  /** False where the browser has refused to store the latest change. */ isKept = true;

  constructor() {
    super();
    follow(DRAFT, () => {
      this.#append(load(DRAFT, EMPTY), "another tab");
      this.dispatchEvent(new Event("change"));
    });
  }

  get version() {
    return this.#versions[this.#at];
  }

  get slots() {
    return this.version.slots;
  }

  get lesson() {
    return asLesson(this.version);
  }

  /**
   * @param {Lesson} lesson
   * @param {Origin | null} origin
   */
  open({ boards, ...lesson }, origin = null) {
    const slots = boards.map((setup) => ({ id: randomId(), setup }));
    this.#append({ lesson, slots, origin, isSaved: true });
    this.#keep();
  }

  /**
   * @param {Partial<Version>} changes
   * @param {string} typingIn Changes in a row to the field of this name are undone together.
   */
  change(changes, typingIn = "") {
    this.#append({ ...this.version, ...changes, isSaved: false }, typingIn);
    this.#keep();
  }

  /**
   * Fill a slot, or add it at the end if there is none with this id.
   * @param {string} id
   * @param {Setup} setup
   */
  put(id, setup, typingIn = "") {
    const slots = [...this.slots];
    const at = this.indexOf(id);
    slots[at < 0 ? slots.length : at] = { id, setup };
    this.change({ slots }, typingIn);
  }

  /** @param {string} id */
  indexOf(id) {
    return this.slots.findIndex((slot) => slot.id === id);
  }

  /** @type {(id: string) => Setup | undefined} */
  setupOf(id) {
    return this.slots[this.indexOf(id)]?.setup;
  }

  /** @param {Version} version What was saved, which typing may have left behind meanwhile. */
  noteSaved(version) {
    if (version !== this.version) return;
    // A file or a room may have been overwritten, so no other version is sure to be in one.
    this.#versions = this.#versions.map((it) => ({ ...it, isSaved: it === version }));
    this.#keep();
  }

  /** @param {1 | -1} step */
  canTravel(step) {
    return this.#at + step in this.#versions;
  }

  /** @param {1 | -1} step Back is undo, and forward is redo. */
  travel(step) {
    if (!this.canTravel(step)) return;
    this.#at += step;
    this.#typingIn = "";
    this.#keep();
  }

  /** @param {Version} version */
  #append(version, typingIn = "") {
    const earlier = this.#at + (typingIn && typingIn === this.#typingIn ? 0 : 1);
    this.#versions = [...this.#versions.slice(0, earlier), version].slice(-MOST_VERSIONS);
    this.#at = this.#versions.length - 1;
    this.#typingIn = typingIn;
  }

  #keep() {
    this.isKept = save(DRAFT, this.version);
    this.dispatchEvent(new Event("change"));
  }
}
