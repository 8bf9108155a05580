/**
 * A student's page: getting a seat, and then whatever the room is doing.
 * @import { Round } from "../net/room-state.js"
 */
import { drafts } from "../board/drafts.js";
import { find } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { address } from "../net/http.js";
import { RoomLink } from "../net/room.js";
import { Outbox } from "../net/outbox.js";
import { askToConfirm } from "../components/classroom/confirm.js";
import { runClock } from "../components/classroom/countdown.js";
import {
  byId,
  field,
  followRoom,
  on,
  roomCode,
  showPanel,
  write,
  writeAll,
} from "../components/classroom/page.js";
import { puzzlesLoaded } from "../components/classroom/picture.js";
import { boardName } from "../components/classroom/words.js";
import { Answers } from "./join/answers.js";
import { DrawingPanel } from "./join/drawing-panel.js";
import { askForCode, getSeat, giveUpSeat, seatName } from "./join/seat.js";
import { Homework } from "./join/homework.js";
import { ResultPanel } from "./join/result-panel.js";

const UNLISTED = "You get no grade until you find yourself on the class list, in the menu.";

class Student {
  #link;
  #seatName;
  #answers;
  #homework;
  #resultPanel = new ResultPanel();
  /** @type {DrawingPanel | null} */ #drawingPanel = null;
  #isGuest;

  /** @param {string} token */
  constructor(token) {
    const link = this.#link = new RoomLink(roomCode, token);
    this.#seatName = seatName(token);
    const outbox = new Outbox(link, this.#seatName);
    this.#answers = new Answers(outbox);
    const draftOf = (/** @type {number} */ round) => drafts.get(this.#draftKey(round)) ?? [];
    this.#homework = new Homework(link, this.#answers, draftOf, () => this.#render());
    this.#isGuest = load(`guest.${this.#seatName}`, false);
    followRoom(link, () => this.#render());
    runClock(link);
    link.addEventListener("end", () => this.#end(outbox.isEmpty));
    outbox.addEventListener("settled", (event) => {
      const { round, refusal, only_if_better } = /** @type {CustomEvent} */ (event).detail;
      if (!refusal || only_if_better) return;
      // By now the page may have moved on to another round, so the pad cannot say this.
      write("refusal", `Your last route for round ${round} was not stored. ${refusal.message}`);
      find("#refused", HTMLDialogElement).showModal();
    });

    on("claim", () => this.#claim(field("identifier").value.trim()));
    on("skip-claim", () => this.#setGuest(true));
    on("find-me", () => {
      find("#menu", HTMLDialogElement).close();
      this.#closeDrawing();
      this.#setGuest(false);
    });
    on("leave", async () => {
      const text = "Only your teacher can give it back to you.";
      if (!await askToConfirm({ heading: "Leave this seat?", text, yes: "Leave it" })) return;
      if (!outbox.isEmpty) throw new Error("A route is not stored yet. Leave once it is.");
      giveUpSeat(token);
      location.reload();
    });
  }

  #render() {
    const { state } = this.#link;
    const { you, room } = state;
    write("heading", room.title || `Room ${room.code}`);
    writeAll("your-name", you.name);
    byId("menu-button").hidden = false;
    const isUnmatched = room.roster && !you.claimed;
    this.#showListing(isUnmatched);
    if (you.removed) return this.#show("removed");
    // A roster that arrives mid-round must not take the board from under a finger.
    const isDrawing = this.#drawingPanel?.isOpen && state.play?.status !== "closed";
    if (isUnmatched && !this.#isGuest && !isDrawing) return this.#show("claim");
    if (state.round === null) return this.#show("lobby");
    for (const stored of you.homework) this.#answers.learn(stored.round, stored);
    const round = room.homework ? this.#homework.inHand() : state;
    if (round) return this.#showRound(round);
    // Leaving a board may send its drawing, which the list must then tell of.
    this.#show("homework");
    this.#homework.list();
  }

  /** @param {number} round */
  #draftKey(round) {
    return `${this.#seatName}-${round}`;
  }

  /** @param {string} identifier */
  async #claim(identifier) {
    await this.#link.command("POST", "/claim", { identifier });
    this.#render();
  }

  /**
   * A slip of one digit can match a classmate, so the student is shown what they typed.
   * @param {boolean} isUnmatched
   */
  #showListing(isUnmatched) {
    const typed = this.#link.state.you.claimed_as;
    const listed = `You are on the class list as ${typed}. If that is wrong, tell your teacher.`;
    writeAll("listing", isUnmatched ? UNLISTED : typed ? listed : "");
    write("unlisted", isUnmatched ? UNLISTED : "");
    byId("find-me").hidden = !isUnmatched;
  }

  /** @param {Round} round */
  #showRound(round) {
    const { board, play, reveal } = round;
    write("heading", `${round.round}. ${boardName({ ...board, title: play.title })}`);
    write("question-text", play.question);
    const draftKey = this.#draftKey(round.round);
    this.#answers.learn(round.round, round.mine);
    if (reveal?.optimum) {
      this.#show("result");
      return this.#resultPanel.show(round, draftKey);
    }
    if (this.#drawingPanel?.number !== round.round) {
      this.#show("drawing");
      this.#drawingPanel = new DrawingPanel(this.#link, this.#answers, round, draftKey);
    }
    this.#drawingPanel.update(round);
  }

  /** @param {string} panel */
  #show(panel) {
    this.#closeDrawing();
    showPanel(panel);
    byId("how-to-draw").hidden = panel !== "drawing";
    const isOnBoard = panel === "drawing" || panel === "result";
    byId("all-boards").hidden = !isOnBoard || !this.#link.state.room?.homework;
  }

  #closeDrawing() {
    this.#drawingPanel?.close();
    this.#drawingPanel = null;
  }

  /** @param {boolean} isGuest */
  #setGuest(isGuest) {
    this.#isGuest = isGuest;
    save(`guest.${this.#seatName}`, isGuest || null);
    this.#render();
  }

  /** @param {boolean} isAllSent */
  #end(isAllSent) {
    const hasMoved = this.#link.ending?.status === 401;
    if (hasMoved) giveUpSeat(this.#link.token);
    const unsent = isAllSent ? "" : " Your last route may not be stored, so check it there.";
    const moved = `Your seat has moved to another device.${unsent}`;
    write("gone-reason", hasMoved ? moved : "This room is gone.");
    find("#gone a", HTMLAnchorElement).href = address(hasMoved ? `join/${roomCode}` : "join");
    byId("menu-button").hidden = true;
    this.#show("gone");
  }
}

await puzzlesLoaded;
if (roomCode) new Student(await getSeat());
else askForCode();
