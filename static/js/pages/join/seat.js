/**
 * Getting in: the room's code, a nickname, or a code that brings a seat to this device.
 * @import { RouteSender } from "../../net/outbox.js"
 * @import { OwnWork, RoomInfo, State } from "../../net/room-state.js"
 */
import { drafts } from "../../board/drafts.js";
import { find } from "../../lib/dom.js";
import { load, save, shelf } from "../../lib/storage.js";
import { address, request, ServerError } from "../../net/http.js";
import { isFinal, Outbox } from "../../net/outbox.js";
import { jittered, randomId } from "../../net/retries.js";
import { postRoute } from "../../net/room.js";
import {
  byId,
  field,
  isUnreached,
  normalizeCode,
  noteReached,
  on,
  perform,
  roomCode,
  showFailure,
  showPanel,
  takeFromAddress,
  write,
} from "../../components/classroom/page.js";
import { draftKey } from "./answers.js";

/** @type {Record<number, string>} A student's own code, and a teacher's, by their lengths. */
const CODE_KINDS = { 10: "seat_code", 8: "move_code" };
const LOOK_MS = 3000;
const LOCKED = "This room is locked. Ask your teacher to let you in.";

const seats = shelf("seats", 50);
const secret = seats.get(roomCode)?.secret ?? randomId();
let nextLook = 0;

/** What tells a seat's routes and drawings from others in this browser. @param {string} token */
export const seatName = (token) => `${roomCode}-${token.slice(0, 6)}`;

/**
 * The codes in what a student typed, which may be a whole link.
 * @param {string} typed
 */
function codesIn(typed) {
  const room = typed.match(/\bjoin\/([^\s/?#]+)/i)?.[1];
  const seat = typed.match(/#(?:seat|move)=(\S+)/i)?.[1];
  return { room: normalizeCode(room ?? typed), seat: seat && normalizeCode(seat) };
}

/** @type {(error: unknown, ...statuses: number[]) => boolean} */
export const hasStatus = (error, ...statuses) =>
  error instanceof ServerError && statuses.includes(error.status);

export function askForCode() {
  on("code-form", async () => {
    const { room, seat } = codesIn(field("room-code").value);
    const { code } = await fetchRoomInfo(room);
    location.assign(address(`join/${code}${seat ? `#seat=${seat}` : ""}`));
  });
  showPanel("code-form");
  offerLastRoom();
}

async function offerLastRoom() {
  const last = load("last-room", "");
  if (!seats.get(last)?.token) return;
  const isGone = await fetchRoomInfo(last).then(() => false, (error) => hasStatus(error, 404));
  const back = find("#last-room", HTMLAnchorElement);
  Object.assign(back, { hidden: isGone, href: address(`join/${last}`) });
  back.textContent = `Back to room ${last}`;
}

/**
 * This browser's token for the room, once it has one.
 * @returns {Promise<string>}
 */
export function getSeat() {
  const linkedCode = takeFromAddress("seat") ?? takeFromAddress("move");
  const kept = seats.get(roomCode) ?? {};
  if (kept.token && !linkedCode) return Promise.resolve(kept.token);
  // Kept before it is used: a lost reply, a double tap and a second tab then all get one seat.
  seats.set(roomCode, { ...kept, secret });

  return new Promise((resolve) => {
    const move = () => replaceSeat(field("move-code").value).then(resolve);
    const askOrMove = async () => {
      const state = await stateOfKeptSeat();
      if (!state) return move();
      write("seated-as", state.you.name);
      byId("stray-seat").hidden = !isStray(state);
      showPanel("other-seat");
    };
    on("name-form", async () => {
      // Another tab may have taken a seat since this form was shown.
      if (seats.get(roomCode)?.token) return location.reload();
      await takeSeat("players", { name: field("nickname").value }).then(resolve, async (error) => {
        // The host may have locked the room or changed how names are chosen, and the form says so.
        if (hasStatus(error, 0, 400, 403)) await refreshNameForm();
        if (!byId("is-locked").textContent) throw error;
      });
    });
    on("move-form", askOrMove);
    on("replace-seat", move);
    on("have-seat", () => showPanel("move-form"));
    for (const back of ["no-seat", "keep-seat"]) on(back, () => location.reload());
    if (!linkedCode) return askForName();
    field("move-code").value = linkedCode;
    showPanel("move-form");
    perform(byId("move-form"), askOrMove);
  });
}

/** @type {(path: string, body: object) => Promise<string>} */
async function takeSeat(path, body) {
  const details = { body: { ...body, secret } };
  const { token } = await request("POST", `api/rooms/${roomCode}/${path}`, details);
  clearTimeout(nextLook);
  seats.set(roomCode, { secret, token });
  save("last-room", roomCode);
  return token;
}

/** A seat that is on no row of the class list may be a student's second. @param {State} state */
const isStray = ({ room, you }) => room.roster && !you.claimed && !you.removed;

/**
 * Take the seat that a code stands for. The work of a stray seat in this browser follows.
 * @param {string} typed
 */
export async function replaceSeat(typed) {
  const code = codesIn(typed).seat ?? normalizeCode(typed);
  const kind = CODE_KINDS[code.length];
  if (!kind) throw new Error("A seat code has 10 characters, and one from your teacher has 8.");
  await emptyOutbox();
  const state = await stateOfKeptSeat();
  if (!state || !isStray(state)) return takeSeat("seats", { [kind]: code });

  const stray = seats.get(roomCode).token;
  /** @type {OwnWork} */
  const home = await request("GET", `api/rooms/${roomCode}/home`, { token: stray });
  const token = await takeSeat("seats", { [kind]: code, stray_token: stray });
  for (const { round, personal, answered } of home.assignments.flatMap((it) => it.rounds)) {
    const drawing = drafts.get(draftKey(seatName(stray), round));
    if (drawing && !personal && !answered) drafts.set(draftKey(seatName(token), round), drawing);
  }
  return token;
}

/**
 * Another tab may hold a newer token by now, which must be left alone.
 * @param {string} token
 */
export function giveUpSeat(token) {
  if (seats.get(roomCode)?.token === token) seats.set(roomCode, null);
}

/** Only the kept seat's token can send its waiting routes, so they go before it is replaced. */
async function emptyOutbox() {
  const token = seats.get(roomCode)?.token;
  if (!token) return;
  /** @type {RouteSender} */
  const sender = {
    ending: null,
    sendRoute: (submission) =>
      postRoute({ code: roomCode, token }, submission).catch((error) => {
        if (!isFinal(error)) sender.ending = error;
        throw error;
      }),
  };
  await new Outbox(sender, seatName(token)).caughtUp;
  if (sender.ending && !hasStatus(sender.ending, 401)) {
    throw new Error("This seat has work that is not stored yet. Try again in a moment.");
  }
}

/** @returns {Promise<State | null>} Null where this browser has no seat that still works. */
async function stateOfKeptSeat() {
  const token = seats.get(roomCode)?.token;
  if (!token) return null;
  try {
    return await request("GET", `api/rooms/${roomCode}`, { token });
  } catch (error) {
    if (hasStatus(error, 401)) return null;
    throw error;
  }
}

/** @type {(code: string) => Promise<RoomInfo>} */
const fetchRoomInfo = (code) => request("GET", `api/rooms/${encodeURIComponent(code) || "-"}/door`);

async function askForName() {
  const error = await refreshNameForm();
  if (!error || isUnreached(error)) return showPanel("name-form");
  field("room-code").value = roomCode;
  showFailure(byId("code-trouble"), error);
  askForCode();
}

/**
 * Fit the name form to the room, and ask again for as long as something keeps the student out.
 * @returns {Promise<unknown>} What went wrong, if anything did.
 */
async function refreshNameForm() {
  const room = await fetchRoomInfo(roomCode).catch((/** @type {Error} */ error) => error);
  clearTimeout(nextLook);
  if (room instanceof Error ? isUnreached(room) : room.locked) {
    nextLook = setTimeout(refreshNameForm, jittered(LOOK_MS));
  }
  if (room instanceof Error) {
    write("is-locked", "");
    showFailure(byId("name-trouble"), room);
    return room;
  }
  noteReached();
  write("heading", room.title || `Room ${roomCode}`);
  byId("nickname-label").hidden = room.generated_names;
  field("nickname").required = !room.generated_names;
  byId("given-name").hidden = !room.generated_names;
  write("is-locked", room.locked ? LOCKED : "");
}
