/**
 * Finding oneself on the class list, or finding that one has a seat there already.
 * @import { RoomLink } from "../../net/room.js"
 */
import { load, save } from "../../lib/storage.js";
import { byId, field, on, write, writeAll } from "../../components/classroom/page.js";
import { hasStatus, replaceSeat, seatName } from "./seat.js";

const UNLISTED = "You get no grade until you find yourself on the class list, in the menu.";

export class Claim {
  #link;
  #onChange;
  #guestKey;
  #isGuest;
  #isRowTaken = false;

  /**
   * @param {RoomLink} link
   * @param {() => void} onChange
   */
  constructor(link, onChange) {
    this.#link = link;
    this.#onChange = onChange;
    this.#guestKey = `guest.${seatName(link.token)}`;
    this.#isGuest = load(this.#guestKey, false);
    on("claim", () => this.#claim(field("identifier").value.trim()));
    for (const id of ["skip-claim", "skip-taken"]) on(id, () => this.setGuest(true));
    on("claim-again", () => this.setGuest(false));
    on("taken", async () => {
      await replaceSeat(field("taken-code").value);
      location.reload();
    });
  }

  /** The panel that the student must deal with first, if there is one. */
  get panel() {
    if (!this.#isUnmatched || this.#isGuest) return null;
    return this.#isRowTaken ? "taken" : "claim";
  }

  /** @param {boolean} isGuest */
  setGuest(isGuest) {
    this.#isGuest = isGuest;
    this.#isRowTaken = false;
    save(this.#guestKey, isGuest || null);
    this.#onChange();
  }

  /** A slip of one digit can match a classmate, so the student is shown what they typed. */
  showListing() {
    const [{ claimed_as: typed, has_answered }, isUnmatched] = [
      this.#link.state.you,
      this.#isUnmatched,
    ];
    const listed = `You are on the class list as ${typed}. If that is wrong, tell your teacher.`;
    writeAll("listing", isUnmatched ? UNLISTED : typed ? listed : "");
    write("unlisted", isUnmatched ? UNLISTED : "");
    byId("find-me").hidden = !isUnmatched;
    byId("stray-answers").hidden = !has_answered;
  }

  get #isUnmatched() {
    const { room, you } = this.#link.state;
    return room.roster && !you.claimed;
  }

  /** @param {string} identifier */
  async #claim(identifier) {
    try {
      await this.#link.command("POST", "/claim", { identifier });
    } catch (error) {
      if (!hasStatus(error, 409)) throw error;
      write("taken-identifier", identifier);
      this.#isRowTaken = true;
    }
    this.#onChange();
  }
}
