import { copy } from "./clipboard.js";

/**
 * Hand text to the device's share sheet, or copy it where there is none, as on plain HTTP.
 * @param {string} text
 * @returns {Promise<"shared" | "cancelled" | "copied" | "refused">}
 */
export async function share(text) {
  try {
    if (navigator.share) return await navigator.share({ text }).then(() => "shared");
  } catch (error) {
    if (error instanceof Error && error.name === "AbortError") return "cancelled";
  }
  return copy(text) ? "copied" : "refused";
}
