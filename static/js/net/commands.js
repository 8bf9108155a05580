/** A host's commands. Each is sent under one request id until it is answered, so it acts once. */
import { ServerError } from "./http.js";
import { jittered, RoomLink } from "./room.js";
import { randomId } from "./room-outbox.js";

const RETRY_MS = 1000;
const PATIENCE_MS = 3000;
// After this, the same press is a new decision, made with the room's true state in view.
const SAME_PRESS_MS = 60000;

/** @type {Map<string, string>} The ids of commands that may or may not have been carried out. */
const unanswered = new Map();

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
    await new Promise((resolve) => setTimeout(resolve, jittered(RETRY_MS)));
  }
}

export class HostLink extends RoomLink {
  /**
   * @override
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  command(method, path, body) {
    return sendOnce([method, path, body], (marked) => super.command(method, marked, body));
  }
}
