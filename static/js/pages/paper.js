/** An exercise's sheets, or its keys. The address always names the set that is on show. */
import { find, pageData } from "../lib/dom.js";
import { counted, explain } from "../lib/words.js";
import { laidOut } from "./paper/layout.js";
import { VersionSet } from "./paper/version-set.js";

const { algorithm, puzzle, board, batch } = /** @type {any} */ (pageData).paper;
const form = find("form", HTMLFormElement);
const [status, trouble, pages, retry] = ["output", ".trouble", "#pages", "#retry"]
  .map((part) => find(part, HTMLElement));
const meter = find("progress", HTMLProgressElement);
const printButton = find("#print", HTMLButtonElement);
const here = new URL(location.href);
const asked = here.searchParams;

/** @type {(text: string, number: number) => string} */
const inLetters = (text, number) => text + number.toString(36);
const newName = () => crypto.getRandomValues(new Uint32Array(2)).reduce(inLetters, "");
let set = new VersionSet({ algorithm, puzzle, board, batch, name: asked.get("set") || newName() });
let making = new AbortController();
let shown = "";

/** Only the latest choice is worked on, and what the server has sent is never asked for again. */
async function showChoice() {
  if (!form.reportValidity()) return;
  const choice = new FormData(form);
  const [count, keys] = [Number(choice.get("versions") ?? 1), choice.get("show") === "keys"];
  const kind = String(choice.get("puzzle") ?? puzzle);
  if (kind !== set.wanted.puzzle) set = new VersionSet({ ...set.wanted, puzzle: kind });
  if (!board) {
    const settings = { puzzle: kind, set: set.wanted.name, versions: String(count) };
    for (const [name, value] of Object.entries(settings)) asked.set(name, value);
  }
  asked.set("show", keys ? "keys" : "sheets");
  if (here.href === shown) return;
  shown = here.href;
  history.replaceState(null, "", here);
  making.abort();
  making = new AbortController();
  await fill(count, keys, making.signal);
}

/** @type {(count: number, keys: boolean, signal: AbortSignal) => Promise<void>} */
async function fill(count, keys, signal) {
  const amount = counted(count, keys ? "keys" : "sheets");
  pages.replaceChildren();
  trouble.textContent = "";
  retry.hidden = true;
  status.textContent = `Making ${amount}…`;
  Object.assign(meter, { hidden: false, max: count, value: 0 });
  printButton.disabled = true;
  try {
    for await (const versions of set.pages(count, keys, signal)) {
      const made = await Promise.all(versions.map((it) => laidOut(it, set.wanted, keys)));
      if (signal.aborted) return;
      pages.append(...made);
      meter.value += made.length;
    }
    const again = board ? "" : " Print on one side. This address gives the same set again.";
    status.textContent = `Ready: ${amount}.${again}`;
    printButton.disabled = false;
  } catch (error) {
    if (signal.aborted) return;
    shown = status.textContent = "";
    trouble.textContent = explain(error);
    retry.hidden = false;
  }
  meter.hidden = true;
}

form.onchange = retry.onclick = showChoice;
form.addEventListener("submit", (event) => {
  event.preventDefault();
  showChoice();
});
form.querySelector("#another")?.addEventListener("click", () => {
  set = new VersionSet({ ...set.wanted, name: newName() });
  showChoice();
});
printButton.onclick = () => print();
if (asked.get("show") === "keys") find("[value=keys]", HTMLInputElement).checked = true;
form.inert = false;
showChoice();
