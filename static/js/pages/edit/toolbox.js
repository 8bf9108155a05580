/** @import { Editing, Tool } from "../../puzzles/shared/editing.js" */
import { find, make } from "../../lib/dom.js";

const PAN = {
  name: "Pan",
  icon: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  help: "Drag to move the view. Pinch or use the wheel to zoom.",
};

/** The row of tools. It fires "change" when another is chosen. */
export class Toolbox extends EventTarget {
  /** @type {Tool | null} */ tool = null;
  /** @type {HTMLButtonElement[]} */ #buttons = [];
  /** @type {Editing | null} */ #editing = null;

  /** @param {Editing} editing */
  setTools(editing) {
    if (editing === this.#editing) return;
    this.#editing = editing;
    this.#buttons = [...editing.tools, editing.eraser, null].map((tool) => this.#button(tool));
    find("#tools", HTMLElement).replaceChildren(...this.#buttons);
    this.choose(0);
  }

  /** @param {number} index */
  choose(index) {
    if (this.#buttons[index]?.hidden === false) this.#buttons[index].click();
  }

  /** @param {boolean} isUseful */
  offerPan(isUseful) {
    this.#buttons[this.#buttons.length - 1].hidden = !isUseful;
    if (!isUseful && !this.tool) this.choose(0);
  }

  /** @param {Tool | null} tool */
  #button(tool) {
    const { name, icon, help } = tool ?? PAN;
    const picture = document.importNode(find("#tool-icon", HTMLTemplateElement).content, true);
    find("path", SVGElement, picture).setAttribute("d", icon);
    const button = make("button", { className: "quiet" }, picture, name);
    button.onclick = () => {
      this.tool = tool;
      for (const each of this.#buttons) each.setAttribute("aria-pressed", `${each === button}`);
      find("#instruction", HTMLElement).textContent = help;
      this.dispatchEvent(new Event("change"));
    };
    return button;
  }
}
