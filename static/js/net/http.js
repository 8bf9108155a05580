/** Requests to the server, wherever it is mounted. */

const ROOT = new URL("../../../", import.meta.url);

/** A refusal in the server's own words. Status 0 means that the server was not reached. */
export class ServerError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   * @param {Record<string, any>} details The refusal's whole body.
   */
  constructor(message, status, details = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

export const unreachable = () =>
  new ServerError("The server cannot be reached just now. Nothing is lost: try again.", 0);

/** @param {string} path With no leading slash. */
export const address = (path) => new URL(path, ROOT).href;

/**
 * Where a policy forbids a socket, most browsers close it, but Safari throws.
 * @param {string} path
 * @returns {WebSocket | null}
 */
export function newSocket(path) {
  try {
    return new WebSocket(address(path).replace(/^http/, "ws"));
  } catch {
    return null;
  }
}

/** @typedef {{body?: unknown, token?: string, signal?: AbortSignal}} RequestOptions */

/**
 * The response, if it is a success. A Blob is sent as it is, and any other body as JSON.
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} details
 */
export async function send(method, path, { body, token, signal } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const isFile = body instanceof Blob;
  if (body !== undefined && !isFile) headers.set("Content-Type", "application/json");
  const response = await fetch(address(path), {
    method,
    headers,
    signal,
    body: isFile ? body : JSON.stringify(body),
  }).catch(() => Promise.reject(unreachable()));
  if (response.ok) return response;
  // A refusal with no `error` is a proxy's or a Wi-Fi portal's, so the server was not reached.
  const reply = await response.json().catch(() => null);
  if (reply?.error) throw new ServerError(reply.error, response.status, reply);
  throw new ServerError(`Something on the way to the server answered ${response.status}.`, 0);
}

/**
 * @param {string} method
 * @param {string} path
 * @param {RequestOptions} [details]
 * @returns {Promise<any>}
 */
export async function request(method, path, details) {
  const response = await send(method, path, details);
  return response.json().catch(() => Promise.reject(unreachable()));
}
