/**
 * Making a room, and going to it as its host.
 * @import { Command } from "./lesson-form.js"
 */
import { address, request } from "../../net/http.js";
import { sendOnce } from "../../net/retries.js";
import { hostTokens } from "./tokens.js";

/** @type {(token: string, ...command: Command) => Promise<any>} */
export const command = (token, method, path, body) =>
  sendOnce([method, path, body], (marked) => request(method, marked, { token, body }));

/**
 * @param {string} key
 * @param {string} title
 * @param {Command | null} first If the room refuses this, there is no room.
 * @returns {Promise<{code: string, token: string}>}
 */
export async function makeRoom(key, title, first) {
  const { code, token } = await command(key, "POST", "api/rooms", { title });
  if (first) {
    const [method, path, body] = first;
    try {
      await command(token, method, `api/rooms/${code}${path}`, body);
    } catch (error) {
      await command(token, "DELETE", `api/rooms/${code}`, undefined);
      throw error;
    }
  }
  return { code, token };
}

/**
 * A room's title is one line, which a lesson's need not be.
 * @param {{title: string}} lesson
 */
export const titleFrom = ({ title }) => title.replace(/\p{Cc}+/gu, " ").trim();

/**
 * Resolves as the page is left, so that the button that asked stays busy until then. A browser that
 * keeps nothing still gets in, since the token travels in the fragment too.
 * @param {{code: string, token: string}} room
 * @param {string} query
 */
export function enterRoom({ code, token }, query = "") {
  hostTokens.set(code, token);
  location.assign(address(`host/${code}${query}#token=${token}`));
  return new Promise((resolve) => addEventListener("pagehide", resolve, { once: true }));
}
