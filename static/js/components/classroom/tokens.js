/** The instructor's key and each room's host token, as this browser keeps them. */
import { load, save, shelf } from "../../lib/storage.js";
import { request } from "../../net/http.js";

export const hostTokens = shelf("hosts", 100);

export const instructorKey = () => load("instructor-key", "");

/** @param {string | null} key */
export const keepInstructorKey = (key) => save("instructor-key", key);

/**
 * This browser's host token for a room, or a new one in return for the key.
 * @param {string} code
 * @param {string} key
 * @returns {Promise<string>}
 */
export async function hostToken(code, key) {
  const token = hostTokens.get(code) ??
    (await request("POST", `api/rooms/${code}/hosts`, { token: key })).token;
  hostTokens.set(code, token);
  return token;
}
