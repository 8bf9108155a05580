/**
 * What the four pages of a class do alike.
 * @import { RoomLink } from "../../net/room.js"
 */
import { copy } from "../../lib/clipboard.js";
import { find, pageData } from "../../lib/dom.js";
import { whileBusy } from "../../lib/presses.js";
import { explain } from "../../lib/words.js";
import { ServerError } from "../../net/http.js";

/** @param {string} typed */
export const normalizeCode = (typed) => typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();

export const roomCode = normalizeCode(pageData.code ?? "");

/** @param {string} id */
export const byId = (id) => find(`#${id}`, HTMLElement);

/** @param {string} id */
export const field = (id) => find(`#${id}`, HTMLInputElement);

/**
 * Writing the same words again would make a screen reader repeat them.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @type {(className: string, text: string) => void} */
export function writeAll(className, text) {
  for (const place of document.getElementsByClassName(className)) place.textContent = text;
}

/**
 * Show one of the page's panels in place of another, and hand it the focus.
 * @param {string} id
 */
export function showPanel(id) {
  const wanted = byId(id);
  if (!wanted.hidden) return;
  const isChange = document.querySelector(".panel:not([hidden])");
  for (const panel of document.querySelectorAll(".panel")) {
    panel.toggleAttribute("hidden", panel !== wanted);
  }
  document.body.dataset.panel = id;
  const first = wanted.querySelector(":is([data-first], #board):not([hidden] *)");
  if (first instanceof HTMLElement) first.focus();
  else if (isChange) wanted.focus();
}

/** @param {unknown} error */
export const isUnreached = (error) => error instanceof ServerError && error.status === 0;

/**
 * Tell of a failure. If the server was out of reach, `noteReached` takes the words away again.
 * @param {HTMLElement} trouble
 * @param {unknown} error
 */
export function showFailure(trouble, error) {
  trouble.textContent = explain(error);
  trouble.toggleAttribute("data-unreached", isUnreached(error));
}

export function noteReached() {
  for (const trouble of document.querySelectorAll("[data-unreached]")) {
    trouble.textContent = "";
    trouble.removeAttribute("data-unreached");
  }
}

/**
 * Do what a control asks, once however often it is pressed meanwhile, and put any failure in the
 * nearest `.trouble`.
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
export function perform(control, action) {
  let scope = control;
  while (!scope.querySelector(".trouble")) scope = scope.parentElement ?? document.body;
  const trouble = find(".trouble", HTMLElement, scope);
  return whileBusy(control, async () => {
    trouble.textContent = "";
    try {
      await action();
    } catch (error) {
      showFailure(trouble, error);
    }
  });
}

/**
 * Wire a button's click, a form's submission or a field's change.
 * @param {string} id
 * @param {() => unknown} action
 */
export function on(id, action) {
  const control = byId(id);
  const type = { BUTTON: "click", FORM: "submit" }[control.tagName] ?? "change";
  control.addEventListener(type, (event) => {
    event.preventDefault();
    perform(control, action);
  });
}

/**
 * Fill a dialog as it opens.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onOpen(id, action) {
  const opener = find(`[data-opens="${id}"]`, HTMLElement);
  opener.addEventListener("click", () => perform(byId(id), action));
}

/**
 * Render at each change, and say so while the server is out of reach.
 * @param {RoomLink} link
 * @param {() => void} render
 */
export function followRoom(link, render) {
  link.addEventListener("state", render);
  link.addEventListener("reach", () => {
    write("reach", link.isReached ? "" : "Reconnecting…");
    document.body.classList.toggle("out-of-reach", !link.isReached);
    if (link.isReached) noteReached();
  });
}

/**
 * A secret from the address's fragment, which is then wiped from the address bar.
 * @param {string} name
 */
export function takeFromAddress(name) {
  const value = new URLSearchParams(location.hash.slice(1)).get(name);
  if (value) history.replaceState(null, "", location.pathname + location.search);
  // A link that differs only in its fragment does not load the page again by itself.
  addEventListener("hashchange", () => location.hash.includes(`${name}=`) && location.reload());
  return value;
}

/**
 * @param {string} link
 * @param {string} outputId
 */
export const copyLink = (link, outputId) => write(outputId, copy(link) ? `Copied: ${link}` : link);
