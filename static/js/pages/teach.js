/**
 * The instructor's page: making rooms, and finding them again. `?board=` is handed on to the room,
 * and `?room=` names one to go back to once the key is known. `?then=home` goes on to the home
 * page, which is how the browser that the server opens comes to have the key.
 *
 * @typedef {{code: string, title: string, created_at: number, players: number,
 *   rounds: number}} PastRoom
 */
import { make } from "../lib/dom.js";
import { counted, explain } from "../lib/words.js";
import { address, request, ServerError } from "../net/http.js";
import { hostToken, hostTokens, instructorKey, keepInstructorKey } from "./class/keys.js";
import { LessonForm } from "./class/lesson-form.js";
import { byId, field, on, showPanel, takeFromAddress, tidyCode, write } from "./class/page.js";
import { offerToLetPhonesIn } from "./class/phones.js";
import { moment } from "./class/words.js";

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
  const wanted = tidyCode(asked.get("room") ?? "");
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

async function makeRoom() {
  const body = { title: field("title").value.trim() || lessonForm.title };
  const { code, token } = await request("POST", "api/rooms", { token: key, body });
  /** @type {import("./class/lesson-form.js").Command} */
  const command = (method, path, body) =>
    request(method, `api/rooms/${code}${path}`, { token, body });
  try {
    await lessonForm.apply(command);
  } catch (error) {
    await command("DELETE", "", undefined);
    throw error;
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

try {
  if (key) await unlock();
  else showPanel("key-form");
} catch (error) {
  if (error instanceof ServerError && error.status === 401) keepInstructorKey(null);
  write("key-trouble", explain(error));
  showPanel("key-form");
}
