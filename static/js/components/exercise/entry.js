/**
 * The form for a step's numbers.
 * @import { Entry } from "./family.js"
 */
import { make } from "../../lib/dom.js";

// A phone's number pad has a comma in place of the point in many countries.
const NUMBER = /^(\d{1,15}([.,]\d*)?|[.,]\d+)$/;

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
    const texts = inputs.map(({ value }) => value.normalize("NFKC").trim());
    const bad = texts.findIndex((text, at) => text ? !NUMBER.test(text) : !fields[at].isOptional);
    if (bad >= 0) {
      inputs[bad].focus();
      return on.refuse(`“${fields[bad].label}” needs a number, such as 12 or 7.5.`);
    }
    const numbers = fields.map(({ name }, at) => [name, Number(texts[at].replace(",", "."))]);
    submit(Object.fromEntries(numbers.filter((_, at) => texts[at])));
  };
  return form;
}
