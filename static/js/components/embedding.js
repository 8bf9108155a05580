/**
 * A page that a course may frame imports this. A `data-embeds` button then offers the snippet to
 * copy, and inside a frame the page never leads to one that would refuse to be there.
 */
import { copy } from "../lib/clipboard.js";
import { make } from "../lib/dom.js";
import { address } from "../net/http.js";

// The same pages as in the server's web/security.py.
const MAY_BE_FRAMED = ["play/", "watch/", "exercise/"].map(address);
// What else an address holds, such as a draft or a challenge, is one visitor's own.
const SETTINGS = ["algorithm", "race", "mode", "puzzle"];

function snippet() {
  const source = new URL(location.pathname, location.href);
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (SETTINGS.includes(name)) source.searchParams.set(name, value);
  }
  const size = { width: "100%", height: "600" };
  return make("iframe", { src: source.href, title: document.title, ...size }).outerHTML;
}

function obstacle() {
  if (/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) {
    return "This address works only on this computer. Copy the snippet from one that students use.";
  }
  return location.protocol === "http:"
    ? "This server is on plain HTTP, so a course page on HTTPS will not show it."
    : "";
}

function offerSnippet() {
  const field = make("textarea", { value: snippet(), readOnly: true, rows: 4 });
  const output = make("output");
  const copier = make("button", { className: "primary" }, "Copy the snippet");
  const heading = make("h2", { id: "embed-heading" }, "Embed in a course page");
  const closer = make("button", { className: "quiet" }, "Close");
  const parts = [
    make("form", { method: "dialog", className: "row spread" }, heading, closer),
    make("label", {}, "Paste this into the page’s HTML", field),
    make("p", { className: "muted" }, "Work done there earns no grade. ", obstacle()),
    copier,
    output,
  ];
  const dialog = make("dialog", {}, make("div", { className: "stack" }, ...parts));
  dialog.setAttribute("aria-labelledby", heading.id);
  field.onfocus = () => field.select();
  copier.onclick = () => {
    output.textContent = copy(field.value) ? "The snippet is copied." : "Copy it from its box.";
  };
  dialog.onclose = () => dialog.remove();
  // Of two open dialogs, only the upper one could be copied from.
  for (const menu of document.querySelectorAll("dialog")) menu.close();
  document.body.append(dialog);
  dialog.showModal();
  copier.focus();
}

/** Links are made and changed all the time, so each is looked at as it is pressed. */
function settleInFrame() {
  document.documentElement.classList.add("framed");
  for (const control of document.querySelectorAll("[data-embeds], [data-unframed]")) {
    control.toggleAttribute("hidden", true);
  }
  addEventListener("click", ({ target }) => {
    const link = target instanceof Element && target.closest("a[href]:not([download])");
    if (!(link instanceof HTMLAnchorElement)) return;
    link.target = MAY_BE_FRAMED.some((page) => link.href.startsWith(page)) ? "" : "_blank";
  }, true);
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("[data-embeds]")) offerSnippet();
});
if (parent !== self) settleInFrame();
