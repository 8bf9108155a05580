/**
 * The buttons that boards and tables are made of, how the keyboard moves among them, and the
 * trail of steps.
 * @import { Board } from "../../net/boards.js"
 * @import { SiteView } from "./family.js"
 */
import { ARROWS, lowest } from "../../board/geometry.js";
import { make } from "../../lib/dom.js";
import { counted } from "../../lib/words.js";

/** @type {(cell: string, view: SiteView, ...children: (Node | string)[]) => HTMLButtonElement} */
export function cellButton(cell, { words, look = "", press }, ...children) {
  const properties = { type: /** @type {const} */ ("button"), className: look, onclick: press };
  const button = make("button", properties, ...children);
  button.setAttribute("aria-label", words);
  button.dataset.cell = cell;
  return button;
}

/**
 * Buttons that are one stop for Tab, and that the arrow keys move among.
 * @type {(className: string, name: string, ...children: Node[]) => HTMLElement}
 */
export function group(className, name, ...children) {
  const element = make("div", { className: `cells ${className}` }, ...children);
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", name);
  element.addEventListener("focusin", ({ target }) => setTabStop(element, target));
  element.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (!way || event.altKey || !(event.target instanceof Element)) return;
    event.preventDefault();
    const here = centreOf(event.target);
    lowest(element.querySelectorAll("button"), (button) => {
      const [x, y] = centreOf(button).map((at, axis) => at - here[axis]);
      const [ahead, aside] = [x * way[0] + y * way[1], Math.abs(x * way[1] - y * way[0])];
      return ahead > 1 ? ahead + 2 * aside : Infinity;
    })?.focus();
  });
  setTabStop(element, element.querySelector("button"));
  return element;
}

/**
 * A list of legs or points, each with a length of up to so many characters.
 * @type {(board: Board, name: string, buttons: Node[], characters: number) => HTMLElement}
 */
export function chips(board, name, buttons, characters) {
  const element = group(board.names ? "chips named" : "chips", name, ...buttons);
  element.style.setProperty("--characters", `${characters}`);
  return element;
}

/** @type {(element: Element, stop: EventTarget | null) => void} */
function setTabStop(element, stop) {
  for (const button of element.querySelectorAll("button")) {
    button.tabIndex = button === stop ? 0 : -1;
  }
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Give an element these children, but keep those that it has where they are alike. The focus, the
 * scrolling and a tap that is under way then outlast the change.
 * @type {(parent: Element, children: Node[]) => void}
 */
export function updateChildren(parent, children) {
  const olds = [...parent.childNodes];
  /** @type {(fresh: Node, at: number) => boolean} */
  const isAlike = (fresh, at) => fresh.nodeName === olds[at].nodeName;
  if (olds.length !== children.length || !children.every(isAlike)) {
    return parent.replaceChildren(...children);
  }
  children.forEach((fresh, at) => {
    const old = olds[at];
    if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
      if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
      return;
    }
    for (const name of ["class", "aria-label", "data-cell"]) {
      const value = fresh.getAttribute(name);
      if (value !== null && value !== old.getAttribute(name)) old.setAttribute(name, value);
    }
    old.onclick = fresh.onclick;
    updateChildren(old, [...fresh.childNodes]);
  });
}

/**
 * A bead for each step, which shows its mark if it has one.
 * @type {(trail: Element, steps: number, marks: {message: string | null}[]) => void}
 */
export function showTrail(trail, steps, marks) {
  const beads = Array.from(
    { length: steps },
    (_, at) => make("i", { className: !marks[at] ? "" : marks[at].message ? "wrong" : "right" }),
  );
  updateChildren(trail, beads);
  const wrong = marks.filter(({ message }) => message).length;
  trail.setAttribute("aria-label", `${counted(steps, "steps")}${wrong ? `, ${wrong} wrong` : ""}`);
}
