/**
 * A page's link to a room. It listens on a websocket, and polls over HTTP whenever there is none,
 * so a blocked socket, a sleeping phone and a restarted server all take the same path.
 * @import { Message } from "./boards.js"
 * @import { Submission } from "./outbox.js"
 * @import { State } from "./room-state.js"
 */
import { request, send, ServerError } from "./http.js";
import { jittered, sendOnce } from "./retries.js";
import { RoomSocket } from "./room-socket.js";

const POLL_MS = 1500;
const JOIN_LINK_MS = 2000;
const PATIENCE_MS = 10000;
const RECONNECT_MS = { first: 1000, longest: 60000 };
const CLOCK_SAMPLES = 8;
const STATE_EVENTS = ["state", "round", "reveal", "update"];

/** `AbortSignal.timeout` is missing on older phones. */
function patience() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PATIENCE_MS);
  return controller.signal;
}

/** @type {(seat: {code: string, token: string}, submission: Submission) => Promise<any>} */
export function postRoute({ code, token }, submission) {
  const path = `api/rooms/${code}/rounds/${submission.round}/routes`;
  return request("POST", path, { token, body: submission, signal: patience() });
}

/** It fires "state" at each change, "reach" when `isReached` changes, and "end" for good. */
export class RoomLink extends EventTarget {
  /** @type {State} Empty until the first "state". */
  state = Object.create(null);
  isReached = true;
  /** @type {ServerError | null} Why the room or the seat is gone. */ ending = null;
  /** @type {RoomSocket | null} */ #socket = null;
  /** @type {number[]} */ #offsets = [];
  #polledVersion = "";
  #polls = 0;
  #nextPoll = 0;
  #nextConnect = 0;
  #reconnectMs = RECONNECT_MS.first;

  /**
   * @param {string} code
   * @param {string} token
   */
  constructor(code, token) {
    super();
    this.code = code;
    this.token = token;
    this.#connect();
    // Some networks neither open a socket nor refuse it.
    this.#nextPoll = setTimeout(() => this.#poll(), POLL_MS);
    for (const type of ["online", "offline"]) addEventListener(type, () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /** The server's time, in seconds. A message is never early, so the largest offset is truest. */
  now() {
    return Date.now() / 1000 + (this.#offsets.length ? Math.max(...this.#offsets) : 0);
  }

  /** @param {string} path It follows the room's own, as "/rounds" does. */
  read(path) {
    return request("GET", this.#path(path), { token: this.token, signal: patience() });
  }

  /** For the host and the projector. The address can change though the room does not. */
  async followJoinLink() {
    while (!this.ending) {
      await new Promise((resolve) => setTimeout(resolve, JOIN_LINK_MS));
      const join = await this.read("/join-link").catch(() => null);
      const known = this.state.join;
      if (!join || !known || (join.url === known.url && join.warning === known.warning)) continue;
      this.state = { ...this.state, join };
      this.dispatchEvent(new Event("state"));
    }
  }

  /** @param {string} path */
  file(path) {
    return send("GET", this.#path(path), { token: this.token }).then((reply) => reply.blob());
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   */
  async command(method, path, body) {
    const reply = await request(method, this.#path(path), { token: this.token, body });
    await this.#poll();
    return reply;
  }

  /**
   * Resolves once the route is on the server's disk.
   * @param {Submission} submission
   */
  sendRoute(submission) {
    if (!this.#socket?.isLive) return postRoute(this, submission);
    return this.#socket.request({ type: "submit", ...submission });
  }

  /** @param {string} path */
  #path(path) {
    return `api/rooms/${this.code}${path}`;
  }

  #connect() {
    clearTimeout(this.#nextConnect);
    if (this.ending || this.#socket) return;
    this.#socket = new RoomSocket(this, (message) => this.#receive(message), () => {
      this.#socket = null;
      if (this.ending) return;
      this.#nextConnect = setTimeout(() => this.#connect(), jittered(this.#reconnectMs));
      this.#reconnectMs = Math.min(2 * this.#reconnectMs, RECONNECT_MS.longest);
      // Whatever closed the socket, even a refusal, an HTTP request will tell.
      this.#poll();
    });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "state") {
      this.#reconnectMs = RECONNECT_MS.first;
      this.#polledVersion = "";
      this.#polls++;
      this.#setReached(true);
    }
    if (message.type === "pong") this.#noteTime(message.now);
    if (STATE_EVENTS.includes(message.type)) this.#take(message);
  }

  async #poll() {
    clearTimeout(this.#nextPoll);
    if (this.ending || this.#socket?.isLive) return;
    const number = ++this.#polls;
    const reply = await this.#fetchChange().catch((/** @type {Error} */ error) => error);
    // A later poll, or the socket, knows better.
    if (number !== this.#polls) return;
    this.#nextPoll = setTimeout(() => this.#poll(), jittered(POLL_MS));
    if (reply instanceof Error) return this.#fail(reply);
    if (!this.isReached) {
      this.#reconnectMs = RECONNECT_MS.first;
      this.#connect();
    }
    this.#setReached(true);
    if (!reply) return;
    this.#polledVersion = reply.version;
    this.#take(reply);
  }

  /** @returns {Promise<Message | null>} */
  async #fetchChange() {
    const path = this.#path(`?brief=true&since=${this.#polledVersion}`);
    const response = await send("GET", path, { token: this.token, signal: patience() });
    return response.status === 204 ? null : response.json();
  }

  /** @param {Error} error */
  #fail(error) {
    if (!(error instanceof ServerError) || ![401, 404].includes(error.status)) {
      return this.#setReached(false);
    }
    this.ending = error;
    this.#socket?.close();
    this.#setReached(true);
    this.dispatchEvent(new Event("end"));
  }

  /** @param {Message} changes */
  #take(changes) {
    this.#noteTime(changes.now);
    this.state = { ...this.state, ...changes };
    this.dispatchEvent(new Event("state"));
  }

  /** @param {number} serverTime */
  #noteTime(serverTime) {
    this.#offsets = [serverTime - Date.now() / 1000, ...this.#offsets].slice(0, CLOCK_SAMPLES);
  }

  /** @param {boolean} isReached */
  #setReached(isReached) {
    if (isReached === this.isReached) return;
    this.isReached = isReached;
    this.dispatchEvent(new Event("reach"));
  }

  #wake() {
    this.#socket?.probe();
    this.#connect();
    this.#poll();
  }
}

/** A host's commands are sent again until they are answered. */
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
