/**
 * One press takes one step. The second half of a double tap and the repeats of a held key never
 * reach the next step, whatever has appeared under the finger or the focus meanwhile.
 * A control that is meant to be pressed many times, such as Undo, is marked `data-repeats`.
 */
import { make } from "./dom.js";

const CONTROLS = "button, a[href]";
// The usual limit of a double click.
const SHIELD_MS = 500;
// How far a second press may stray from the first, in pixels.
const STRAY = { mouse: 6, finger: 24 };

/**
 * Do what a control asks, once however often it is pressed meanwhile.
 * @template T
 * @param {Element} control It is `aria-busy` until the action ends.
 * @param {() => T} action
 * @returns {Promise<Awaited<T> | undefined>}
 */
export async function whileBusy(control, action) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    return await action();
  } finally {
    control.removeAttribute("aria-busy");
  }
}

export function guardPresses() {
  guardTaps();
  guardHeldKeys();
}

/** @param {EventTarget | null | undefined} target */
const controlOf = (target) => target instanceof Element ? target.closest(CONTROLS) : null;

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * An invisible shield covers the spot of a press for a moment. It comes back whenever the control
 * at that spot changes, since a slow answer can arrive just before an impatient second tap.
 */
function guardTaps() {
  const shield = make("div");
  /** @type {{x: number, y: number, control: Element | null, label?: string | null} | null} */
  let spot = null;
  let stray = STRAY.mouse;
  let timer = 0;

  function holdShield() {
    clearTimeout(timer);
    timer = setTimeout(() => shield.remove(), SHIELD_MS);
  }

  /** @param {{x: number, y: number}} centre */
  function raiseShield({ x, y }) {
    shield.style.cssText = `position: fixed; z-index: 1000; left: ${x - stray}px;
      top: ${y - stray}px; padding: ${stray}px; cursor: pointer; touch-action: none;
      -webkit-tap-highlight-color: transparent`;
    // An open dialog lies above everything outside it.
    const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
    if (shield.parentNode !== layer) layer.append(shield);
    holdShield();
  }

  const watcher = new MutationObserver(() => {
    if (!spot) return;
    const top = document.elementsFromPoint(spot.x, spot.y).find((element) => element !== shield);
    const control = controlOf(top);
    const label = control?.textContent;
    if (control === spot.control && label === spot.label) return;
    spot = { ...spot, control, label };
    raiseShield(spot);
  });

  addEventListener("pointerdown", (event) => {
    if (event.target === shield) return holdShield();
    stray = event.pointerType === "mouse" ? STRAY.mouse : STRAY.finger;
    if (controlOf(event.target)) return;
    spot = null;
    watcher.disconnect();
  }, true);
  // The focus stays where the first press left it.
  shield.addEventListener("mousedown", swallow);

  addEventListener("click", (event) => {
    if (event.target === shield) return swallow(event);
    const control = controlOf(event.target);
    // A click made by a key or a script has a count of 0.
    if (!control || !event.detail) return;
    const repeats = control.hasAttribute("data-repeats");
    // The player's system may allow a slower double click than the shield does.
    if (spot && event.detail > 1 && !repeats) return swallow(event);
    spot = { x: event.clientX, y: event.clientY, control, label: control.textContent };
    if (!repeats) raiseShield(spot);
    watcher.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["hidden", "open"],
    });
  }, true);
}

/** A held Enter or Space repeats only where it went down, and only if that is typing or wanted. */
function guardHeldKeys() {
  /** @type {EventTarget | null} */
  let first = null;
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (key !== "Enter" && key !== " ") return;
    if (!event.repeat) first = target;
    const takers = key === "Enter" ? "[data-repeats], textarea" : ":not(button), [data-repeats]";
    const isWanted = target === first && target instanceof Element && target.matches(takers);
    if (event.repeat && !isWanted) swallow(event);
  }, true);
}
