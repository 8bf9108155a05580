/**
 * One try at a room's websocket. It ends itself when the server falls silent, since a socket that
 * slept or changed network can look open for minutes.
 * @import { Message } from "./boards.js"
 */
import { newSocket, ServerError, unreachable } from "./http.js";

const PING_MS = 15000;
const SILENCE_MS = 5000;

export class RoomSocket {
  /** Whether the server has sent the state, and will go on to send each change. */
  isLive = false;
  #socket;
  #onEnd;
  #isClosed = false;
  #pings = setInterval(() => this.probe(), PING_MS);
  #silence = setTimeout(() => this.close(), 2 * SILENCE_MS);
  /** @type {Map<string, (reply: Message | null) => void>} */ #awaited = new Map();

  /**
   * @param {{code: string, token: string}} seat
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onEnd
   */
  constructor({ code, token }, onMessage, onEnd) {
    this.#onEnd = onEnd;
    const socket = this.#socket = newSocket(`ws/rooms/${code}`);
    if (!socket) {
      queueMicrotask(() => this.close());
      return;
    }
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token, brief: true }));
    socket.onclose = () => this.close();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      clearTimeout(this.#silence);
      this.#silence = 0;
      this.isLive ||= message.type === "state";
      this.#awaited.get(message.request_id)?.(message);
      onMessage(message);
    };
  }

  probe() {
    if (this.isLive) this.#send({ type: "ping" });
  }

  /**
   * @param {Message} message With a `request_id`, which its reply will repeat.
   * @returns {Promise<Message>}
   */
  async request(message) {
    // Other messages may keep coming while this one's answer does not.
    const overdue = setTimeout(() => this.close(), 2 * SILENCE_MS);
    /** @type {Message | null} */
    const reply = await new Promise((resolve) => {
      this.#awaited.set(message.request_id, resolve);
      this.#send(message);
    });
    clearTimeout(overdue);
    this.#awaited.delete(message.request_id);
    if (!reply) throw unreachable();
    if (reply.type === "error") throw new ServerError(reply.error, reply.status);
    return reply;
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (this.#socket) this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket?.close();
    this.isLive = false;
    clearInterval(this.#pings);
    clearTimeout(this.#silence);
    for (const resolve of this.#awaited.values()) resolve(null);
    this.#onEnd();
  }

  /** @param {Message} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
    this.#silence ||= setTimeout(() => this.close(), SILENCE_MS);
  }
}
