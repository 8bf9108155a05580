/**
 * The replay viewer. A page gives it a container that has a height, and links the three replay
 * style sheets.
 * @import { Layout } from "../../board/layout.js"
 * @import { Board, Stop } from "../../net/boards.js"
 *
 * @typedef {object} Options
 * @property {string | null} [algorithm] The one to show. The default is the puzzle's first.
 * @property {string | null} [rival] Another, to race against it.
 * @property {Stop[]} [route] The player's own, for the table.
 * @property {boolean} [large] Whether to read from the back of a hall.
 * @property {(choice: {algorithm: string, rival: string}) => void} [onChoose]
 */
import { stillness } from "../../board/surface.js";
import { make, puzzleInfo, setText } from "../../lib/dom.js";
import { loadPuzzle } from "../../puzzles/index.js";
import { inLayers } from "./charge-layers.js";
import { Clock } from "./clock.js";
import { Comparison } from "./comparison.js";
import { Pane } from "./pane.js";
import { Playback } from "./playback.js";

// Words that changed any faster than this would only flicker.
const WORDS_MS = 200;

/**
 * @param {HTMLElement} container
 * @param {Board} board
 * @param {Options} options
 * @returns {Promise<{close: () => void}>}
 */
export async function openReplay(container, board, options = {}) {
  const { layout, unmarked } = await loadPuzzle(board.puzzle);
  const viewer = new Viewer(board, layout(unmarked?.(board) ?? board), options);
  container.append(viewer.element);
  // In a frame, that would take the keyboard from the course page.
  if (self === top) viewer.element.focus({ preventScroll: true });
  return { close: () => viewer.close() };
}

class Viewer {
  element = make("div", { className: "replay", tabIndex: -1 });
  #algorithm = make("select", { ariaLabel: "Algorithm" });
  #rival = make("select", { ariaLabel: "Race against" });
  #stage = make("div", { className: "panes" });
  #spoken = make("p", { className: "unseen", role: "status" });
  #clock = new Clock([], () => {});
  #playback = new Playback(() => this.#clock);
  #watching = new AbortController();
  /** @type {Pane[]} */ #panes = [];
  #nextWords = 0;
  #wordsDue = 0;
  #subject;
  #algorithms;
  #comparison;
  #onChoose;

  /**
   * @param {Board} board
   * @param {Layout} layout
   * @param {Options} options
   */
  constructor(board, layout, { algorithm, rival, route, large = false, onChoose }) {
    this.#subject = inLayers(board, layout);
    this.#algorithms = puzzleInfo(board.puzzle).algorithms;
    this.#onChoose = onChoose;
    this.#comparison = new Comparison(board, route, (name) => this.#choose(name, ""));
    this.#algorithm.append(...this.#algorithms.map(({ title, name }) => new Option(title, name)));
    this.#algorithm.onchange = this.#rival.onchange = () => this.#chooseAsSelected();
    const compare = make("button", {
      onclick: () => {
        this.#clock.stopAt(this.#clock.position);
        this.#comparison.open();
      },
    }, "Compare");

    this.element.classList.toggle("large", large);
    this.element.onkeydown = (event) => this.#playback.press(event);
    this.element.append(
      make("div", { className: "choices" }, this.#algorithm, this.#rival, compare),
      this.#stage,
      this.#playback.element,
      this.#spoken,
      this.#comparison.element,
    );
    this.#choose(algorithm, rival);
  }

  close() {
    this.#stop();
    this.#comparison.stop();
    this.element.remove();
  }

  #stop() {
    this.#watching.abort();
    this.#clock.stop();
    clearTimeout(this.#nextWords);
    this.#nextWords = this.#wordsDue = 0;
  }

  #chooseAsSelected() {
    this.#choose(this.#algorithm.value, this.#rival.value);
  }

  /** @type {(name?: string | null, rivalName?: string | null) => void} */
  #choose(name, rivalName) {
    const first = this.#algorithms.find((each) => each.name === name) ?? this.#algorithms[0];
    const others = this.#algorithms.filter((each) => each !== first);
    const rival = others.find((each) => each.name === rivalName);
    const races = others.map((each) => new Option(`v. ${each.title}`, each.name));
    this.#rival.replaceChildren(new Option(rival ? "No race" : "Race…", ""), ...races);
    this.#algorithm.value = first.name;
    this.#rival.value = rival?.name ?? "";
    this.#onChoose?.({ algorithm: first.name, rival: this.#rival.value });
    this.#start(rival ? [first, rival] : [first]);
  }

  /** @param {import("../../lib/dom.js").Algorithm[]} algorithms */
  #start(algorithms) {
    this.#stop();
    const { signal } = this.#watching = new AbortController();
    const retry = () => {
      this.#chooseAsSelected();
      this.element.focus();
    };
    this.#panes = algorithms.map((algorithm) =>
      new Pane({ ...this.#subject, algorithm }, retry, signal)
    );
    this.#stage.replaceChildren(...this.#panes.map((pane) => pane.element));
    this.#stage.classList.toggle("race", algorithms.length > 1);
    const { chosenSpeed } = this.#clock;
    const clock = this.#clock = new Clock(
      this.#panes.map((pane) => pane.recording),
      () => this.#show(),
    );
    clock.chosenSpeed = chosenSpeed;
    for (const { recording, algorithm } of this.#panes) {
      recording.record(this.#subject.board.id, algorithm.name, () => clock.extend(), signal);
    }
    if (stillness.matches) this.#show();
    else clock.toggle();
  }

  #show() {
    const { now, isPlaying } = this.#clock;
    this.#panes.forEach((pane, i) => pane.draw(now.shown[i]));
    const wait = this.#wordsDue - performance.now();
    if (!isPlaying || wait <= 0) this.#describe();
    else this.#nextWords ||= setTimeout(() => this.#describe(), wait);
  }

  #describe() {
    clearTimeout(this.#nextWords);
    const { isPlaying } = this.#clock;
    this.#nextWords = 0;
    this.#wordsDue = isPlaying ? performance.now() + WORDS_MS : 0;
    for (const pane of this.#panes) pane.describe();
    this.#playback.show();
    // While it plays, captions come faster than anyone can hear them.
    if (isPlaying) return;
    const isRace = this.#panes.length > 1;
    const words = this.#panes
      .map((pane) => isRace ? `${pane.algorithm.title}: ${pane.words}` : pane.words)
      .join(" ");
    setText(this.#spoken, words);
  }
}
