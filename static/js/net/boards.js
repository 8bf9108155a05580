/** Asking the server about a board. */

import { newSocket, request, send, ServerError, unreachable } from "./http.js";
import { explainNoHint, orOwnVerdict } from "./offline/standing-in.js";

/**
 * @typedef {{id: string, puzzle: string, width: number, height: number, level: string | null,
 *   [field: string]: any}} Board
 * @typedef {number | [number, number]} Stop
 * @typedef {{x: number, y: number, width: number, height: number}} Region
 * @typedef {{type: string, [field: string]: any}} Message
 */

const OPENING_MS = 2500;
const STREAMED = ["prove", "replay"];
const NOT_FINAL = ["steps", "progress"];
let socketsAreBlocked = false;

/**
 * @param {Record<string, unknown>} wanted
 * @returns {Promise<Board>}
 */
export const makeBoard = (wanted) => request("POST", "api/boards", { body: wanted });

/**
 * Send one command and return its final answer. One that streams has a socket of its own, where the
 * network allows it: aborting closes it, which stops the server's work. The rest are one request.
 * @param {string} boardId
 * @param {Message} command
 * @param {{onMessage?: (message: Message) => void, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function ask(boardId, command, { onMessage = () => {}, signal } = {}) {
  const path = `api/boards/${boardId}/${command.type}`;
  if (!STREAMED.includes(command.type)) {
    const asking = request("POST", path, { body: command, signal });
    if (command.type === "check") return orOwnVerdict(asking, boardId, command.route);
    return command.type === "hint" ? asking.catch(explainNoHint) : asking;
  }
  const socket = socketsAreBlocked ? null : await open(`ws/boards/${boardId}`);
  const last = socket
    ? await overSocket(socket, command, onMessage, signal)
    : await overHttp(path, command, onMessage, signal);
  if (last.type === "error") throw new ServerError(last.error, last.status);
  return last;
}

/**
 * @param {string} path
 * @returns {Promise<WebSocket | null>}
 */
function open(path) {
  return new Promise((resolve) => {
    const socket = newSocket(path);
    if (!socket) return resolve(null);
    const timer = setTimeout(() => socket.close(), OPENING_MS);
    socket.onclose = () => resolve(null);
    socket.onopen = () => {
      clearTimeout(timer);
      resolve(socket);
    };
  });
}

/**
 * @param {WebSocket} socket
 * @param {Message} command
 * @param {(message: Message) => void} onMessage
 * @param {AbortSignal} [signal]
 * @returns {Promise<Message>}
 */
function overSocket(socket, command, onMessage, signal) {
  return new Promise((resolve, reject) => {
    socket.onclose = () => reject(unreachable());
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (NOT_FINAL.includes(message.type)) return onMessage(message);
      resolve(message);
      socket.close();
    };
    signal?.addEventListener("abort", () => socket.close());
    if (signal?.aborted) socket.close();
    else socket.send(JSON.stringify(command));
  });
}

/**
 * The reply holds one message a line.
 * @param {string} path
 * @param {Message} command
 * @param {(message: Message) => void} onMessage
 * @param {AbortSignal} [signal]
 * @returns {Promise<Message>}
 */
async function overHttp(path, command, onMessage, signal) {
  const { body } = await send("POST", path, { body: command, signal });
  // The server is there, so it was the network that refused the socket.
  socketsAreBlocked = true;
  if (!body) throw unreachable();
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let partial = "";
  while (true) {
    const { done, value } = await reader.read().catch(() => Promise.reject(unreachable()));
    const lines = (partial + (value ?? "\n")).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) {
      const message = JSON.parse(line);
      if (!NOT_FINAL.includes(message.type)) return message;
      onMessage(message);
    }
    if (done) throw unreachable();
  }
}
