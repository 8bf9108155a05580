/** How a question collects answers. The `collect_fields` macro of the templates makes the fields. */
import { find } from "../../lib/dom.js";

/** @param {string} text */
export const linesOf = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);

/**
 * Offer each field once the one before it calls for it.
 * @param {HTMLElement} root
 * @param {string} question
 */
export function arrangeCollecting(root, question) {
  const collect = find("[name=collect]", HTMLSelectElement, root);
  const choices = find("[name=choices]", HTMLTextAreaElement, root);
  const isAsked = question.trim() !== "";
  collect.parentElement?.toggleAttribute("hidden", !isAsked);
  choices.parentElement?.toggleAttribute("hidden", !isAsked || collect.value !== "choice");
}

/**
 * A board's settings without what the hidden fields hold.
 * @template {Record<string, any>} T
 * @param {T} setup
 */
export function withoutHiddenCollecting({ collect, choices, ...setup }) {
  if (!collect || !setup.question?.trim()) return setup;
  return collect === "choice" ? { ...setup, collect, choices } : { ...setup, collect };
}
