/**
 * The card that takes the screen after a win. Its styles hold it back while the route runs.
 * @import { Board } from "../../net/boards.js"
 */
import { streak } from "../../components/progress/days.js";
import { recordOf } from "../../components/progress/records.js";
import { standingOf } from "../../components/progress/standing.js";
import { find, make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";
import { showWinner } from "./challenge.js";
import { clockTime } from "./results.js";
import { rivalLines } from "./rivals.js";
import { bindSending } from "./sending.js";

// By a record's `help`. The editor or a replay can show the answer too, so these are not all hints.
const HELP_GIVEN = ["None", "A hint", "A repair", "Answer seen"];

export class WinCard {
  dialog = find("#win", HTMLDialogElement);
  #card = find(".win-card", HTMLElement, this.dialog);
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    bindSending(board, this.dialog);
    find("#see-board", HTMLElement).onclick = () => this.dialog.close();
    const scrim = find(".scrim", HTMLElement, this.dialog);
    let isPressed = false;
    // Selecting text on the card and letting go beside it counts as a click there too.
    scrim.onpointerdown = ({ target }) => isPressed = target === scrim;
    scrim.onclick = () => {
      if (!isPressed) return;
      // A tap hurries a card that is still on its way, and puts away one that has arrived.
      if (!this.#card.getAnimations().length) return this.dialog.close();
      for (const animation of this.dialog.getAnimations({ subtree: true })) animation.finish();
    };
  }

  /** @param {{afterRun?: boolean}} options Whether to wait while the route runs. */
  open({ afterRun = false } = {}) {
    const { dialog } = this;
    if (dialog.open) return;
    const record = recordOf(this.#board);
    const hasRoute = (record.best ?? 0) >= 0;
    find("h2", HTMLElement, dialog).textContent = hasRoute ? "Shortest!" : "Well spotted!";
    const stars = find(".big-stars", HTMLElement, dialog);
    stars.setAttribute("aria-label", `${record.stars} of 3 stars`);
    [...stars.children].forEach((star, i) => star.classList.toggle("earned", i < record.stars));
    this.#showFigures();
    showWinner(find("#duel", HTMLElement), record);
    this.#showRivals();
    dialog.classList.toggle("after-run", afterRun && hasRoute);
    dialog.showModal();
    // The card is read from its top, and a key still held from Check takes no next step.
    this.#card.focus({ preventScroll: true });
  }

  #showFigures() {
    const { tries, seconds, help } = recordOf(this.#board);
    const isDaily = standingOf(this.#board)?.kind === "daily";
    const figures = Object.entries({
      Tries: `${tries}`,
      Time: seconds === undefined ? "" : clockTime(seconds),
      Help: HELP_GIVEN[help],
      Streak: isDaily && streak() ? counted(streak(), "days") : "",
    }).filter(([, value]) => value);
    find("#figures", HTMLElement).replaceChildren(
      ...figures.map(([name, value]) =>
        make("div", {}, make("dt", {}, name), make("dd", {}, value))
      ),
    );
  }

  /** The win stands without them, if they cannot be had. The next opening asks again. */
  async #showRivals() {
    const list = find("#rivals", HTMLElement);
    if (list.children.length) return;
    const lines = await rivalLines(this.#board).catch(() => []);
    list.replaceChildren(...lines);
    list.hidden = !lines.length;
  }
}
