/** Trying again. A request keeps one id until it is answered, so that it acts only once. */
import { ServerError } from "./http.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 3000;
// After this, the same press is a new decision, made with the room's true state in view.
const SAME_PRESS_MS = 60000;

/** @type {Map<string, string>} The ids of commands that may or may not have been carried out. */
const unanswered = new Map();

/** `crypto.randomUUID` is missing on plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Phones that lost the server together must not all come back in the same instant.
 * @param {number} milliseconds
 */
export const jittered = (milliseconds) => milliseconds * (0.6 + 0.8 * Math.random());

export const waitToRetry = () => new Promise((resolve) => setTimeout(resolve, jittered(RETRY_MS)));

/** @param {unknown} error */
const isUnanswered = (error) =>
  error instanceof ServerError && (error.status === 0 || error.status >= 429);

/**
 * Try for a few seconds. If that fails, pressing the button again is one more try.
 * @template T
 * @param {[method: string, path: string, body: unknown]} command
 * @param {(path: string) => Promise<T>} send It gets the path with the request id.
 * @returns {Promise<T>}
 */
export async function sendOnce(command, send) {
  const [, path, body] = command;
  // Two files look alike as JSON.
  const key = body instanceof Blob ? randomId() : JSON.stringify(command);
  const id = unanswered.get(key) ?? randomId();
  unanswered.delete(key);
  const giveUpAt = Date.now() + PATIENCE_MS;
  while (true) {
    try {
      return await send(`${path}${path.includes("?") ? "&" : "?"}request_id=${id}`);
    } catch (error) {
      if (!isUnanswered(error)) throw error;
      if (Date.now() > giveUpAt) {
        unanswered.set(key, id);
        setTimeout(() => unanswered.get(key) === id && unanswered.delete(key), SAME_PRESS_MS);
        throw error;
      }
    }
    await waitToRetry();
  }
}
