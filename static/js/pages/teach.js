/**
 * The instructor's page: making rooms, and finding them again. `?board=` is handed on to the room,
 * and `?room=` names one to go back to once the key is known. `?then=home` goes on to the home
 * page, which is how the browser that the server opens comes to have the key.
 * @import { Command } from "../components/classroom/lesson-form.js"
 *
 * @typedef {{code: string, title: string, created_at: number, players: number,
 *   rounds: number}} PastRoom
 */
import { make } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { sendOnce } from "../net/retries.js";
import { address, request, ServerError } from "../net/http.js";
import {
  hostToken,
  hostTokens,
  instructorKey,
  keepInstructorKey,
} from "../components/classroom/tokens.js";
import { LessonForm } from "../components/classroom/lesson-form.js";
import {
  byId,
  field,
  normalizeCode,
  noteReached,
  on,
  showFailure,
  showPanel,
  takeFromAddress,
} from "../components/classroom/page.js";
import { offerToLetPhonesIn } from "../components/classroom/phones.js";
import { moment } from "../components/classroom/words.js";

const LOOK_MS = 2000;

const asked = new URLSearchParams(location.search);
const board = asked.get("board");
const lessonForm = new LessonForm();

/**
 * A header holds bytes, not letters.
 * @param {string} text
 */
const asBytes = (text) => String.fromCharCode(...new TextEncoder().encode(text));
let key = asBytes(takeFromAddress("key") ?? "") || instructorKey();

/** @param {string} code */
const roomAddress = (code) =>
  address(`host/${code}${board ? `?${new URLSearchParams({ board })}` : ""}`);

/**
 * A browser that keeps nothing still gets in, since the token travels in the fragment too.
 * @param {string} code
 */
const wayIn = async (code) => `${roomAddress(code)}#token=${await hostToken(code, key)}`;

async function unlock() {
  const [{ rooms }] = await Promise.all([
    request("GET", "api/rooms", { token: key }),
    lessonForm.listShipped(),
  ]);
  keepInstructorKey(key);
  if (asked.get("then") === "home") return location.replace(address(""));
  const wanted = normalizeCode(asked.get("room") ?? "");
  if (rooms.some((/** @type {PastRoom} */ room) => room.code === wanted)) {
    return location.replace(await wayIn(wanted));
  }
  byId("past-rooms").replaceChildren(...rooms.map(listed));
  byId("past").hidden = !rooms.length;
  await offerToLetPhonesIn(key);
  showPanel("rooms");
}

/** @param {PastRoom} room */
function listed({ code, title, created_at, players, rounds }) {
  const facts = [code, moment(created_at), counted(players, "students"), counted(rounds, "rounds")];
  const name = make("strong", {}, title || `Room ${code}`);
  const details = make("span", { className: "muted" }, facts.join(" · "));
  return make("li", {}, make("a", { className: "button", href: roomAddress(code) }, name, details));
}

/** @type {(token: string, ...command: Command) => Promise<any>} */
const command = (token, method, path, body) =>
  sendOnce([method, path, body], (marked) => request(method, marked, { token, body }));

async function makeRoom() {
  const lesson = lessonForm.isNone ? null : await lessonForm.command();
  const title = field("title").value.trim();
  const { code, token } = await command(key, "POST", "api/rooms", { title });
  if (lesson) {
    const [method, path, body] = lesson;
    try {
      await command(token, method, `api/rooms/${code}${path}`, body);
    } catch (error) {
      await command(token, "DELETE", `api/rooms/${code}`, undefined);
      throw error;
    }
  }
  hostTokens.set(code, token);
  location.assign(await wayIn(code));
}

on("key-form", () => {
  // The whole of the printed link will do as well as the key at its end.
  const [typed, fromLink] = field("key").value.trim().split("#key=");
  key = asBytes(fromLink ? decodeURIComponent(fromLink) : typed);
  return unlock();
});
on("new-room", makeRoom);
on("forget-key", () => {
  keepInstructorKey(null);
  for (const link of byId("past-rooms").querySelectorAll("a")) {
    hostTokens.set(link.pathname.split("/").at(-1) ?? "", null);
  }
  location.reload();
});
byId("own-board").hidden = !board;
byId("lesson-fields").hidden = Boolean(board);

async function begin() {
  try {
    if (key) await unlock();
    else showPanel("key-form");
  } catch (error) {
    if (error instanceof ServerError && error.status === 401) keepInstructorKey(null);
    showFailure(byId("key-trouble"), error);
    showPanel("key-form");
  }
}

/** This page has no link to a room, which would say when the server is back. */
async function lookForServer() {
  if (!document.querySelector("[data-unreached]")) return;
  if (!await request("GET", "api/lessons").catch(() => null)) return;
  noteReached();
  if (byId("rooms").hidden) await begin();
}

setInterval(lookForServer, LOOK_MS);
// A page that the Back button restores may list a room that has since been deleted.
addEventListener("pageshow", ({ persisted }) => persisted && begin());
await begin();
