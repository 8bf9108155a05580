/** Every algorithm that a player can carry out, with what they have mastered. */
import { exerciseAddress, EXERCISES } from "../components/exercise/catalogue.js";
import { boardInHand, MASTERED, mastery } from "../components/exercise/mastery.js";
import { find, make } from "../lib/dom.js";
import { onOutsideChange } from "../lib/storage.js";
import { address } from "../net/http.js";

/** By the first of an exercise's puzzles. */
const HEADINGS = {
  maze: "Through a maze or a minefield",
  roads: "Along the roads",
  tour: "Round all the points",
};
const STANDINGS = ["", "☆ Finished", "★ Mastered"];
const names = Object.keys(EXERCISES);

/** @type {(algorithm: string, level: number) => HTMLElement} */
function card(algorithm, level) {
  const { title, summary, replay } = EXERCISES[algorithm];
  /** @type {(words: string, href: string, isNext?: boolean) => HTMLElement} */
  function button(words, href, isNext) {
    const className = isNext ? "button primary" : "button";
    return make("a", { href, className, ariaLabel: `${words}: ${title}` }, words);
  }
  /** @type {(mode: string, words: string, isNext: boolean) => HTMLElement} */
  function start(mode, words, isNext) {
    const id = boardInHand(algorithm, mode);
    return button(
      id ? `${words} (resume)` : words,
      exerciseAddress(algorithm, { id, mode }),
      isNext,
    );
  }
  return make(
    "li",
    { className: level === MASTERED ? "card mastered" : "card" },
    make(
      "div",
      { className: "row spread" },
      make("h3", {}, title),
      make("b", { className: "stars" }, STANDINGS[level]),
    ),
    make("p", {}, summary),
    make(
      "div",
      { className: "ways" },
      button("Watch", address(`algorithms/${algorithm}${replay ? `?replay=${replay}` : ""}`)),
      start("practise", "Practise", !level),
      start("test", "Test", level > 0 && level < MASTERED),
    ),
  );
}

let shown = "";

function show() {
  const levels = mastery();
  const mastered = names.filter((name) => levels[name] === MASTERED).length;
  const sections = Object.entries(HEADINGS).map(([puzzle, heading]) => {
    const cards = names.filter((name) => EXERCISES[name].puzzles[0] === puzzle)
      .map((name) => card(name, levels[name] ?? 0));
    return make(
      "section",
      { className: "stack" },
      make("h2", {}, heading),
      make("ul", { className: "algorithms" }, ...cards),
    );
  });
  // To rebuild the same list would lose the keyboard's place.
  const fresh = sections.map(({ outerHTML }) => outerHTML).join("");
  if (fresh === shown) return;
  shown = fresh;
  find("#mastered", HTMLElement).textContent = `${mastered} of ${names.length} mastered`;
  Object.assign(find("progress", HTMLProgressElement), { max: names.length, value: mastered });
  find("#families", HTMLElement).replaceChildren(...sections);
}

show();
onOutsideChange(show);
