/**
 * "Add a device": the seat's code and its QR. The server keeps only a digest, and a new code ends
 * the last, which the student may have written down. So the browser keeps it, to show it again.
 * @import { RoomLink } from "../../net/room.js"
 *
 * @typedef {{seat_code: string, url: string, qr: string, tag: string}} SeatCode
 */
import { find } from "../../lib/dom.js";
import { load, save } from "../../lib/storage.js";
import { byId, on, onOpen, write } from "../../components/classroom/page.js";
import { seatName } from "./seat.js";

/** @param {RoomLink} link */
export function offerSeatCode(link) {
  const key = `seat-code.${seatName(link.token)}`;

  async function makeCode() {
    const made = await link.command("POST", "/seat-code");
    save(key, made);
    show(made);
  }

  onOpen("devices", () => {
    find("#menu", HTMLDialogElement).close();
    const kept = load(key, /** @type {SeatCode | null} */ (null));
    // The state may not yet tell of a code that was only just made.
    const tag = link.state.you.seat_code_tag ?? kept?.tag;
    show(kept?.tag === tag ? kept : null);
    byId("code-elsewhere").hidden = !tag || kept?.tag === tag;
    if (!tag) return makeCode();
  });
  on("new-seat-code", makeCode);
}

/** @param {SeatCode | null} code */
function show(code) {
  byId("seat-offer").hidden = !code;
  byId("code-elsewhere").hidden = true;
  if (!code) return;
  write("seat-code", code.seat_code.replace(/^.{5}/, "$& "));
  write("seat-address", code.url.replace(/^https?:\/\/|#.*/g, ""));
  find("#seat-qr", HTMLImageElement).src = `data:image/svg+xml,${encodeURIComponent(code.qr)}`;
}
