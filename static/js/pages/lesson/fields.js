/** Fields that are named as the keys of a lesson's file. Keys with no field are left alone. */
import { linesOf } from "../../components/classroom/question-fields.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/** @type {(field: Field) => field is HTMLInputElement} */
const isBox = (field) => field.type === "checkbox";

/** @param {Field} field */
function valueOf(field) {
  if (isBox(field)) return field.checked;
  if ("lines" in field.dataset) return linesOf(field.value);
  return field.type === "number" && field.value ? Number(field.value) : field.value;
}

/** @param {unknown} value */
const asText = (value) => Array.isArray(value) ? value.join("\n") : `${value}`;

/** @type {(root: HTMLElement, values: Record<string, any>) => void} */
export function fill(root, values) {
  for (const field of /** @type {NodeListOf<Field>} */ (root.querySelectorAll("[name]"))) {
    const value = values[field.name] ?? "";
    if (isBox(field)) field.checked = Boolean(value);
    // Writing the same value again would move the caret.
    else if (asText(valueOf(field)) !== asText(value)) field.value = asText(value);
  }
}

/**
 * @param {HTMLElement} root
 * @param {(edit: (values: object) => any, typingIn: string) => void} onEdit `edit` gives new values
 *   from old, without the key of a field that is empty.
 */
export function onEdit(root, onEdit) {
  root.addEventListener("input", ({ target }) => {
    const field = /** @type {Field} */ (target);
    const value = valueOf(field);
    onEdit((values) => {
      const edited = { ...values, [field.name]: value };
      if (value === "" || value === false) Reflect.deleteProperty(edited, field.name);
      return edited;
    }, isBox(field) ? "" : field.name);
  });
}
