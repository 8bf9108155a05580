/** Buttons that show an icon, for components that make their own markup. */
import { make } from "./dom.js";

const SVG = "http://www.w3.org/2000/svg";
const ICONS = {
  "Play": "M8 5v14l11-7z",
  "Pause": "M7 5h3v14H7zM14 5h3v14h-3z",
  "Step back": "m15 6-6 6 6 6",
  "Step forward": "m9 6 6 6-6 6",
  "To the start": "M6 6v12M18 6l-6 6 6 6",
  "To the end": "M18 6v12M6 6l6 6-6 6",
  "Zoom in": "M12 5v14M5 12h14",
  "Zoom out": "M5 12h14",
  "Close": "M6 6l12 12M18 6 6 18",
};

/** @type {(name: keyof ICONS, onclick: () => void) => HTMLButtonElement} */
export function iconButton(name, onclick) {
  const button = make("button", { type: "button", className: "quiet", onclick });
  button.toggleAttribute("data-repeats", name !== "Close");
  setIcon(button, name);
  return button;
}

/** @type {(button: HTMLButtonElement, name: keyof ICONS) => void} */
export function setIcon(button, name) {
  if (button.title === name) return;
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("class", "icon");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.setAttribute("aria-hidden", "true");
  icon.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", ICONS[name]);
  button.title = name;
  button.setAttribute("aria-label", name);
  button.replaceChildren(icon);
}
