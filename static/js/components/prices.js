/**
 * What each kind of help would cost, shown on its control before it is taken.
 * @import { DrawingPad } from "../board/pad.js"
 * @import { Board } from "../net/boards.js"
 */
import { find, make } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { ANSWER, mostStars, priceOf, recordOf } from "./progress/records.js";

/**
 * @param {Board} board
 * @param {DrawingPad} pad
 * @param {number} depth That of the next hint.
 */
export function showPrices(board, pad, depth) {
  const record = recordOf(board);
  const [usual, whole] = [priceOf(record, depth), priceOf(record, ANSWER)];
  // Any hint would have to say that there is no route. To ask the server whether it will would give
  // that away too, so both prices are shown on every board that could lack one.
  const isUnsure = pad.layout.mayLackRoute && whole > usual;
  const proviso = isUnsure ? ` If it must say that there is no route, it ${costs(whole)}.` : "";
  const hint = find('[data-action="hint"]', HTMLElement, pad.root);
  const sure = usual ? `−${usual}★` : "free";
  const badge = isUnsure ? `${usual ? `−${usual}` : 0} or −${whole}★` : sure;
  tag(hint, record.won ? "" : badge, `This hint ${costs(usual)}.${proviso}`);

  showAnswerPrice(board);

  const isCapped = !record.won && mostStars(record) < 3;
  const cap = `With the help you have had: at most ${stars(mostStars(record))}.`;
  const warning = isUnsure && depth === 1 ? `If there is no route, a hint ${costs(whole)}.` : "";
  find(".note", HTMLElement, pad.root).dataset.whenEmpty = isCapped ? cap : warning;
}

/** On every control marked `data-shows-answer`. @param {Board} board */
export function showAnswerPrice(board) {
  const price = priceOf(recordOf(board), ANSWER);
  for (const control of document.querySelectorAll("[data-shows-answer]")) {
    const { showsAnswer } = /** @type {HTMLElement} */ (control).dataset;
    tag(control, price ? `${showsAnswer} −${price}★` : "", `Seeing the answer ${costs(price)}.`);
  }
}

/** @param {number} count */
const stars = (count) => counted(count, "stars");

/** @param {number} price */
const costs = (price) => price ? `costs ${stars(price)}` : "is free";

/** @type {(control: Element, badge: string, sentence: string) => void} */
function tag(control, badge, sentence) {
  const element = control.querySelector(".price") ??
    control.appendChild(make("small", { className: "price" }));
  element.setAttribute("aria-hidden", "true");
  element.textContent = badge;
  control.setAttribute("title", badge && sentence);
}
