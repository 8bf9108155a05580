/**
 * A fresh board of any puzzle, level and size.
 * @import { Board } from "../../net/boards.js"
 */
import { Surface } from "../../board/surface.js";
import { levelRecord } from "../../components/progress/records.js";
import { find, make, pageData, puzzleInfo } from "../../lib/dom.js";
import { whileBusy } from "../../lib/presses.js";
import { save } from "../../lib/storage.js";
import { counted, explain, starRow } from "../../lib/words.js";
import { makeBoard } from "../../net/boards.js";
import { address } from "../../net/http.js";
import { loadPuzzle } from "../../puzzles/index.js";

const sizeDialog = find("#size", HTMLDialogElement);

/**
 * @param {Element} control
 * @param {() => Promise<Board>} fetchBoard
 * @param {HTMLElement} trouble Where to say so if it does not come.
 */
function play(control, fetchBoard, trouble = find("#trouble", HTMLElement)) {
  whileBusy(control, async () => {
    trouble.textContent = "";
    try {
      location.assign(address(`play/${(await fetchBoard()).id}`));
    } catch (error) {
      trouble.textContent = explain(error);
      trouble.scrollIntoView({ block: "nearest" });
    }
  });
}

/** @param {string} puzzle */
function askForSize(puzzle) {
  const fields = puzzleInfo(puzzle).dimensions.map(
    ({ name, label, least, most, default: usual }) => {
      const input = make("input", {
        type: "number",
        name,
        min: `${least}`,
        max: `${most}`,
        value: `${usual ?? ""}`,
        required: usual !== null,
        placeholder: usual === null ? "automatic" : "",
      });
      return { input, row: make("label", {}, `${label} (${least} to ${most})`, input) };
    },
  );
  find(".fields", HTMLElement, sizeDialog).replaceChildren(...fields.map(({ row }) => row));
  // A new one, so that neither an old refusal nor a late one appears under another puzzle.
  const trouble = make("p", { className: "trouble" });
  trouble.setAttribute("role", "alert");
  find(".trouble", HTMLElement, sizeDialog).replaceWith(trouble);
  find("#size-form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const given = fields.filter(({ input }) => input.value);
    const size = Object.fromEntries(given.map(({ input }) => [input.name, input.valueAsNumber]));
    const level = find("select", HTMLSelectElement, sizeDialog).value;
    save(`any-size.${puzzle}`, level);
    play(
      find(".primary", HTMLElement, sizeDialog),
      () => makeBoard({ puzzle, level, size }),
      trouble,
    );
  };
  sizeDialog.showModal();
}

/** @param {string} puzzle */
export function showLevels(puzzle) {
  const card = find(`[data-puzzle="${puzzle}"]`, HTMLElement);
  const { levels } = pageData;
  for (const level of levels) {
    const button = find(`[data-level="${level}"]`, HTMLButtonElement, card);
    const { stars, wins } = levelRecord(puzzle, level);
    const row = find(".stars", HTMLElement, button);
    row.textContent = starRow(stars);
    row.setAttribute("aria-label", `${stars} of 3 stars`);
    button.title = counted(wins, "wins");
    button.onclick = () => play(button, () => makeBoard({ puzzle, level }));
  }
  const level = levels.find((each) => !levelRecord(puzzle, each).wins) ?? levels.at(-1);
  const start = find(".start", HTMLButtonElement, card);
  start.onclick = () => play(start, () => makeBoard({ puzzle, level }));
  find(".size", HTMLButtonElement, card).onclick = () => askForSize(puzzle);
}

/** @param {string} puzzle */
export async function showSample(puzzle) {
  const { layout, sample } = await loadPuzzle(puzzle);
  const ground = layout(/** @type {Board} */ (sample.board));
  const canvas = find(`[data-puzzle="${puzzle}"] canvas`, HTMLCanvasElement);
  // A card is small, so its points are drawn larger than a board's.
  const radius = Math.max(ground.radius, ground.width / 12);
  // Names and costs could not be read at this size.
  const surface = new Surface(canvas, { ...ground, radius, labels: [] });
  surface.setSites(sample.route.map(ground.toSite));
}
