/**
 * The form for a step's numbers.
 * @import { Entry } from "./family.js"
 */
import { make } from "../../lib/dom.js";
import { readNumber } from "../../lib/typed-number.js";

/**
 * @param {Entry} entry
 * @param {Record<string, string>} typed
 * @param {object} on
 * @param {(typed: Record<string, string>) => void} on.type
 * @param {(words: string) => void} on.refuse
 * @param {(() => void) | null} on.cancel
 */
export function entryForm({ title, fields, offers = [], verb = "OK", submit }, typed, on) {
  const inputs = fields.map(({ name }) =>
    make("input", { name, inputMode: "decimal", autocomplete: "off", value: typed[name] ?? "" })
  );
  const labels = fields.map(({ label, help = "" }, at) =>
    make("label", {}, make("b", {}, label), inputs[at], make("small", {}, help))
  );
  const offered = offers.map((value) =>
    make("button", { type: "button", tabIndex: -1, onclick: () => submit({ value }) }, `${value}`)
  );
  const { cancel } = on;
  const buttons = make(
    "div",
    { className: "verbs" },
    ...cancel ? [make("button", { type: "button", onclick: cancel }, "Cancel")] : [],
    make("button", { className: "primary" }, verb),
  );
  const form = make(
    "form",
    { className: "entry" },
    make("p", {}, title),
    make("div", { className: "offers" }, ...offered),
    make("div", { className: "step-fields" }, ...labels, buttons),
  );
  form.setAttribute("aria-label", title);

  form.oninput = () => on.type(Object.fromEntries(inputs.map((it) => [it.name, it.value])));
  form.onkeydown = ({ key }) => void (key === "Escape" && cancel?.());
  form.onsubmit = (event) => {
    event.preventDefault();
    /** @type {Record<string, number>} */
    const numbers = {};
    for (const [at, { name, label, isOptional }] of fields.entries()) {
      if (isOptional && !inputs[at].value.trim()) continue;
      const { number, fault } = readNumber(inputs[at].value);
      if (number === undefined) {
        inputs[at].focus();
        return on.refuse(`“${label}” ${fault}`);
      }
      numbers[name] = number;
    }
    submit(numbers);
  };
  return form;
}

/** Scroll a form that is being typed in to just above a phone's keyboard. @param {Element} form */
export function keepInSight(form) {
  const sight = globalThis.visualViewport;
  // One who zooms in has chosen what to look at.
  if (!sight || sight.scale > 1 || !form.querySelector("input:focus")) return;
  const covered = form.getBoundingClientRect().bottom - sight.offsetTop - sight.height;
  if (covered > 0) scrollBy(0, Math.ceil(covered));
}
