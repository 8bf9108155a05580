/**
 * Getting in: the room's code, a nickname, or the code that moves a seat to this device.
 * @import { Door } from "../../net/room-state.js"
 */
import { find } from "../../lib/dom.js";
import { load, save, shelf } from "../../lib/storage.js";
import { explain } from "../../lib/words.js";
import { address, request } from "../../net/http.js";
import { randomId } from "../../net/room-outbox.js";
import {
  byId,
  field,
  on,
  perform,
  roomCode,
  showPanel,
  takeFromAddress,
  tidyCode,
  write,
} from "../class/page.js";

const seats = shelf("seats", 50);

export function askForCode() {
  const last = load("last-room", "");
  if (seats.get(last)?.token) {
    const back = find("#last-room", HTMLAnchorElement);
    Object.assign(back, { hidden: false, href: address(`join/${last}`) });
    back.textContent = `Back to room ${last}`;
  }
  on("code-form", async () => {
    const { code } = await knock(tidyCode(field("room-code").value));
    location.assign(address(`join/${code}`));
  });
  showPanel("code-form");
}

/**
 * This browser's token for the room, once it has one.
 * @returns {Promise<string>}
 */
export function getSeat() {
  const moveCode = takeFromAddress("move");
  const kept = seats.get(roomCode) ?? {};
  if (kept.token && !moveCode) return Promise.resolve(kept.token);
  // Kept before it is used: a lost reply, a double tap and a second tab then all get one seat.
  const secret = kept.secret ?? randomId();
  seats.set(roomCode, { ...kept, secret });

  return new Promise((resolve) => {
    /** @type {(path: string, body: object) => Promise<void>} */
    const sit = async (path, body) => {
      const details = { body: { ...body, secret } };
      const { token } = await request("POST", `api/rooms/${roomCode}/${path}`, details);
      seats.set(roomCode, { secret, token });
      save("last-room", roomCode);
      resolve(token);
    };
    const move = () => sit("seats", { move_code: field("move-code").value });
    on("name-form", () =>
      sit("players", { name: field("nickname").value }).catch((error) => {
        // The host may have changed how names are chosen since the form was shown.
        if (error.status === 400) askForName();
        throw error;
      }));
    on("move-form", move);
    on("have-seat", () => showPanel("move-form"));
    on("no-seat", () => location.reload());
    if (!moveCode) return askForName();
    field("move-code").value = moveCode;
    showPanel("move-form");
    perform(byId("move-form"), move);
  });
}

/**
 * Another tab may hold a newer token by now, which must be left alone.
 * @param {string} token
 */
export function giveUpSeat(token) {
  if (seats.get(roomCode)?.token === token) seats.set(roomCode, null);
}

/** @type {(code: string) => Promise<Door>} */
const knock = (code) => request("GET", `api/rooms/${encodeURIComponent(code) || "-"}/door`);

async function askForName() {
  try {
    const { title, generated_names, locked } = await knock(roomCode);
    write("heading", title || `Room ${roomCode}`);
    byId("nickname-label").hidden = generated_names;
    field("nickname").required = !generated_names;
    byId("given-name").hidden = !generated_names;
    byId("is-locked").hidden = !locked;
    showPanel("name-form");
  } catch (error) {
    field("room-code").value = roomCode;
    write("code-trouble", explain(error));
    askForCode();
  }
}
