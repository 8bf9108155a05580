/**
 * One student's steps with their marks, for them and for the host. Choosing a step draws it.
 * @import { Board } from "../../../net/boards.js"
 * @import { Credit, Marked } from "../../../net/room-state.js"
 */
import { find, make } from "../../../lib/dom.js";
import { counted } from "../../../lib/words.js";
import { describeStep } from "../../exercise/families.js";
import { Figure } from "./figure.js";

/** @param {Credit} verdict */
export const creditWords = ({ earned, out_of, finished }) =>
  `${earned} of ${counted(out_of, "steps")} right${finished ? "" : ", not finished"}`;

export class MarkedSteps {
  #list;
  #figure;

  /** @param {HTMLElement} root Made by the `marked_steps` macro of the templates. */
  constructor(root) {
    this.#list = find("ol", HTMLOListElement, root);
    this.#figure = new Figure(find(".sheet", HTMLElement, root));
  }

  /**
   * @param {Board} board
   * @param {{exercise: string, verdicts: boolean}} rules
   * @param {Pick<Marked, "steps" | "marks">} marked
   */
  show(board, { exercise, verdicts }, { steps, marks }) {
    // In practice a student went on from the right step, and in a test from their own.
    const followed = verdicts ? marks.map(({ taken }) => taken) : steps;
    const buttons = steps.map((step, at) => {
      const { message } = marks[at];
      const button = make(
        "button",
        { onclick: () => choose(at) },
        make("b", { ariaHidden: "true" }, message ? "✗" : "✓"),
        make("span", { className: "unseen" }, message ? "Wrong: " : "Right: "),
        make("span", {}, `${at + 1}. ${describeStep(board, exercise, step)}`),
        message ? make("small", {}, message) : "",
      );
      button.classList.toggle("slip", Boolean(message));
      button.dataset.repeats = "";
      return button;
    });
    /** @param {number} chosen */
    const choose = (chosen) => {
      buttons.forEach((it, at) => it.setAttribute("aria-pressed", `${at === chosen}`));
      const wrong = marks[chosen]?.message ? steps[chosen] : undefined;
      const before = followed.slice(0, wrong ? chosen : chosen + 1).filter((it) => it !== null);
      this.#figure.show(board, exercise, before, wrong);
    };
    this.#list.replaceChildren(...buttons.map((button) => make("li", {}, button)));
    const firstSlip = marks.findIndex(({ message }) => message);
    const first = firstSlip < 0 ? steps.length - 1 : firstSlip;
    choose(first);
    // Its dialog may not be open yet.
    requestAnimationFrame(() => {
      this.#list.scrollTop = buttons[first - 1]?.offsetTop ?? 0;
    });
  }
}
