/**
 * A worksheet, or its answer key. Nothing of the answer is fetched until the key is chosen.
 * @import { Board } from "../net/boards.js"
 */
import { find, pageData } from "../lib/dom.js";
import { explain } from "../lib/words.js";
import { ask } from "../net/boards.js";
import { address } from "../net/http.js";
import { loadLayout } from "../puzzles/index.js";
import { lengthOn } from "../components/lengths.js";
import { showAnswerPrice } from "../components/prices.js";

/** @type {Board} */
const board = pageData.board;
const [worksheet, key] = ["#worksheet", "#key"].map((id) => find(id, HTMLElement));
const [status, trouble] = ["output", ".trouble"].map((part) => find(part, HTMLElement));
const wantsKey = find("[value=key]", HTMLInputElement);
const title = find("#title", HTMLInputElement);
const printButton = find("#print", HTMLButtonElement);
const { visitsAll, isClosed, names, charges, toSite } = await loadLayout(board);
let hasKey = false;

async function fillKey() {
  const { has_route, length, route, proven } = await ask(board.id, { type: "assess" });
  const amount = lengthOn(length, board);
  const words = proven
    ? `Shortest length: ${amount}. Any route as short is right too.`
    : `Best length found: ${amount}. It is not proven to be the shortest.`;
  find("#answer", HTMLElement).textContent = has_route ? words : "There is no route.";
  // Nobody can measure a line through points on paper, so that answer is their order.
  if (visitsAll) {
    const numbers = route.map((/** @type {number} */ point) => names?.[point] ?? point + 1);
    find("#order", HTMLElement).textContent = isClosed
      ? `From any start, either way round: ${numbers.join(", ")}, and back to ${numbers[0]}.`
      : `In order, or in reverse: ${numbers.join(", ")}.`;
  } else if (names && has_route) {
    const towns = route.map((/** @type {number} */ town) => names[town]);
    find("#order", HTMLElement).textContent = `By way of: ${towns.join(", ")}.`;
  } else if (charges) {
    /** @type {[number, number][]} */
    const cells = route.filter((/** @type {number[]} */ cell) => charges.opens(toSite(cell)));
    const places = cells.map(([x, y]) => `column ${x + 1}, row ${y + 1}`).join("; ");
    find("#order", HTMLElement).textContent = places && `Its charges open ${places}.`;
  }
  const picture = find("img", HTMLImageElement, key);
  picture.src = address(`boards/${board.id}/answer_key.svg`);
  await picture.decode();
  hasKey = true;
}

async function showChosenSheet() {
  trouble.textContent = "";
  if (wantsKey.checked && !hasKey) {
    printButton.disabled = true;
    status.textContent = "Working out the answer…";
    await fillKey().catch((error) => {
      trouble.textContent = explain(error);
      find("[value=worksheet]", HTMLInputElement).checked = true;
    });
  }
  showAnswerPrice(board);
  printButton.disabled = false;
  status.textContent = "";
  worksheet.hidden = wantsKey.checked;
  key.hidden = !wantsKey.checked;
}

function showTitle() {
  for (const heading of document.querySelectorAll(".title")) heading.textContent = title.value;
}

find("fieldset", HTMLElement).onchange = showChosenSheet;
title.oninput = showTitle;
printButton.onclick = () => print();
showAnswerPrice(board);
find(".choices", HTMLElement).inert = false;
