/**
 * The small dialogs that change a board: a tool's question, and the board's settings.
 * @import { Board } from "../../net/boards.js"
 * @import { Question, Setting } from "../../puzzles/shared/editing.js"
 * @import { Draft } from "./draft.js"
 */
import { find, make } from "../../lib/dom.js";

/** @type {(question: Question, onAnswer: (board: Board) => void) => void} */
export function askQuestion({ label, value, answer }, onAnswer) {
  const isNumber = typeof value === "number";
  const kind = isNumber ? { type: "number", min: "0", step: "any" } : { pattern: ".*\\S.*" };
  const input = make("input", { ...kind, value: `${value}`, required: true });
  openForm("question", [make("label", {}, label, input)], () => {
    onAnswer(answer(isNumber ? input.valueAsNumber : input.value.trim()));
  });
}

/** @type {(settings: Setting[], draft: Draft) => void} */
export function askSettings(settings, draft) {
  const inputs = settings.map(({ field, range }) => {
    const value = draft.board[field];
    if (!range) return make("input", { type: "checkbox", checked: value });
    const [min, max] = range.map(String);
    return make("input", { type: "number", min, max, value: value ?? min, required: true });
  });
  const labels = settings.map(({ label, range }, index) =>
    range
      ? make("label", {}, `${label} (${range.join(" to ")})`, inputs[index])
      : make("label", {}, inputs[index], label)
  );
  openForm("settings", labels, () => {
    draft.commit(settings.reduce((board, { set, range }, index) => {
      return set(board, range ? inputs[index].valueAsNumber : inputs[index].checked);
    }, draft.board));
  });
}

/** @type {(id: string, labels: HTMLLabelElement[], onSubmit: () => void) => void} */
function openForm(id, labels, onSubmit) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  find(".fields", HTMLElement, dialog).replaceChildren(...labels);
  find("form.stack", HTMLFormElement, dialog).onsubmit = onSubmit;
  dialog.showModal();
  const first = find("input", HTMLInputElement, dialog);
  first.focus();
  first.select();
}
