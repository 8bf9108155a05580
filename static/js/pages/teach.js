/**
 * The instructor's page: making rooms, and finding them again. `?board=` is handed on to the room,
 * and `?room=` names one to go back to once the key is known. `?then=home` goes on to the home
 * page, which is how the browser that the server opens comes to have the key, and `?then=lesson` to
 * the builder. `?instructors` offers their keys before there is any room.
 * @import { Command } from "../components/classroom/lesson-form.js"
 * @import { PastRoom } from "./teach/room-list.js"
 */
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
import { lessonService } from "../components/classroom/lessons.js";
import { enterRoom, makeRoom, titleFrom } from "../components/classroom/rooms.js";
import { bindInstructors } from "./teach/instructors.js";
import { RoomList } from "./teach/room-list.js";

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

const forRoom = board ? `?${new URLSearchParams({ board })}` : "";
const roomList = new RoomList(() => key, forRoom);

async function unlock() {
  const [{ rooms, you }] = await Promise.all([
    request("GET", "api/rooms", { token: key }),
    lessonForm.listShipped(),
  ]);
  keepInstructorKey(key);
  if (asked.get("then") === "home") return location.replace(address(""));
  if (asked.get("then") === "lesson") return location.replace(address("lesson"));
  const wanted = normalizeCode(asked.get("room") ?? "");
  if (rooms.some((/** @type {PastRoom} */ room) => room.code === wanted)) {
    const token = await hostToken(wanted, key);
    return location.replace(address(`host/${wanted}${forRoom}#token=${token}`));
  }
  roomList.show(rooms, you);
  if (!you) await offerToLetPhonesIn(key);
  // A laptop's first class has no use for other instructors. Behind a proxy, no phones are offered.
  const mayBeShared = rooms.length || byId("phones").hidden || asked.has("instructors");
  byId("to-instructors").hidden = Boolean(you) || !mayBeShared;
  showPanel("rooms");
}

async function begunRoom() {
  const title = field("title").value.trim();
  const attach = lessonForm.isNone ? null : await lessonForm.command();
  const { deadline } = lessonForm;
  if (!attach || deadline === null) return makeRoom(key, title, attach);
  const lesson = await lessonIn(attach);
  const homework = { ...lesson, deadline };
  return makeRoom(key, title || titleFrom(lesson), ["POST", "/assignments", homework]);
}

/** @param {Command} attach It brings a file, or the name of a shipped lesson. */
function lessonIn([, , body]) {
  const { read, shipped } = lessonService(key);
  return body instanceof Blob ? read(body) : shipped(/** @type {{name: string}} */ (body).name);
}

on("key-form", () => {
  // The whole of the printed link will do as well as the key at its end.
  const [typed, fromLink] = field("key").value.trim().split("#key=");
  key = asBytes(fromLink ? decodeURIComponent(fromLink) : typed);
  return unlock();
});
on("new-room", async () => enterRoom(await begunRoom(), forRoom));
bindInstructors(() => key);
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
