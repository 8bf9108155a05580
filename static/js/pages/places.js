/** Choosing a map of real places. The puzzle and the level stay as they were last chosen. */
import { find } from "../lib/dom.js";
import { whileBusy } from "../lib/presses.js";
import { load, save } from "../lib/storage.js";
import { explain } from "../lib/words.js";
import { makeBoard } from "../net/boards.js";
import { address } from "../net/http.js";

const trouble = find("#trouble", HTMLElement);
const [puzzle, level] = ["puzzle", "level"].map((name) => {
  const select = find(`#${name}`, HTMLSelectElement);
  select.value = load(`places.${name}`, select.value);
  select.onchange = () => save(`places.${name}`, select.value);
  return select;
});

for (const button of find("#maps", HTMLElement).querySelectorAll("button")) {
  button.onclick = () =>
    whileBusy(button, async () => {
      trouble.textContent = "";
      try {
        const wanted = { puzzle: puzzle.value, level: level.value, map: button.value };
        location.assign(address(`play/${(await makeBoard(wanted)).id}`));
      } catch (error) {
        trouble.textContent = explain(error);
        trouble.scrollIntoView({ block: "nearest" });
      }
    });
}
