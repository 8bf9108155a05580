/**
 * A student's page: getting a seat, and then the class, their home or a board of their choice.
 * @import { Round, Stored, StoredSteps } from "../net/room-state.js"
 */
import { find } from "../lib/dom.js";
import { address } from "../net/http.js";
import { RoomLink } from "../net/room.js";
import { isFinal, Outbox } from "../net/outbox.js";
import { Reading } from "../net/reading.js";
import { askToConfirm } from "../components/classroom/confirm.js";
import { runClock } from "../components/classroom/countdown.js";
import {
  byId,
  followRoom,
  on,
  roomCode,
  showFailure,
  showPanel,
  write,
  writeAll,
} from "../components/classroom/page.js";
import { puzzlesLoaded } from "../components/classroom/picture.js";
import { boardName } from "../components/classroom/words.js";
import { Answers } from "./join/answers.js";
import { Claim } from "./join/claim.js";
import { DrawingPanel } from "./join/drawing-panel.js";
import { ExercisePanel } from "./join/exercise/panel.js";
import { MarksPanel } from "./join/exercise/result.js";
import { Steps } from "./join/exercise/steps.js";
import { Home } from "./join/home.js";
import {
  chosenRound,
  ClassWatch,
  hasHomework,
  hasHomeworkDue,
  HOME,
  replacePlace,
} from "./join/places.js";
import { Question } from "./join/question.js";
import { ResultPanel } from "./join/result-panel.js";
import { offerSeatCode } from "./join/seat-code.js";
import { askForCode, getSeat, giveUpSeat, seatName } from "./join/seat.js";

const closeMenu = () => find("#menu", HTMLDialogElement).close();

class Student {
  #link;
  #answers;
  #steps;
  #class;
  #claim;
  #home;
  #question;
  /** @type {Reading<Round>} The board that the address names. */ #chosen;
  #resultPanel = new ResultPanel();
  #marksPanel = new MarksPanel();
  /** @type {DrawingPanel | ExercisePanel | null} */ #workPanel = null;

  /** @param {string} token */
  constructor(token) {
    const link = this.#link = new RoomLink(roomCode, token);
    const outbox = new Outbox(link, seatName(token));
    const render = () => this.#render();
    this.#answers = new Answers(outbox, seatName(token));
    this.#steps = new Steps(outbox, seatName(token));
    this.#question = new Question(outbox, seatName(token));
    this.#class = new ClassWatch(link);
    this.#claim = new Claim(link, render);
    this.#home = new Home(link, this.#answers, this.#steps, render);
    this.#chosen = new Reading(link, render, (error) => this.#failToOpen(error));
    followRoom(link, render);
    runClock(link);
    offerSeatCode(link);
    addEventListener("hashchange", render);
    for (const work of [this.#answers, this.#steps]) {
      work.addEventListener("settled", () => this.#workPanel || render());
    }
    link.addEventListener("end", () => this.#end(outbox.isEmpty));
    outbox.addEventListener("settled", (event) => {
      const { round, route, steps, refusal, only_if_better } =
        /** @type {CustomEvent} */ (event).detail;
      if (!refusal || only_if_better) return;
      // By now the page may have moved on to another round, so the pad cannot say this.
      const what = route ? "route" : steps ? "step" : "answer";
      write("refusal", `Your last ${what} for round ${round} was not stored. ${refusal.message}`);
      find("#refused", HTMLDialogElement).showModal();
    });

    byId("to-home").onclick = closeMenu;
    on("find-me", () => {
      closeMenu();
      this.#closeWork();
      this.#claim.setGuest(false);
    });
    on("leave", async () => {
      const text = "Only its seat code or your teacher can give it back to you.";
      if (!await askToConfirm({ heading: "Leave this seat?", text, yes: "Leave it" })) return;
      if (!outbox.isEmpty) throw new Error("Some work is not stored yet. Leave once it is.");
      giveUpSeat(token);
      location.reload();
    });
  }

  #render() {
    const { state, ending } = this.#link;
    const { you, room, outline } = state;
    if (!room || ending) return;
    write("heading", room.title || `Room ${room.code}`);
    writeAll("your-name", you.name);
    byId("menu-button").hidden = false;
    byId("to-home").hidden = !outline.rounds;
    this.#claim.showListing();
    if (you.removed) return this.#show("removed");
    // A roster that arrives mid-round must not take the board from under a finger.
    const round = this.#roundInHand();
    const isWorking = this.#workPanel?.isOpen && round && round.play.status !== "closed";
    if (this.#claim.panel && !isWorking) return this.#show(this.#claim.panel);
    if (!outline.rounds) return this.#show("lobby");
    for (const stored of you.homework) this.#learn(stored.round, stored);
    if (round !== state) this.#home.refresh();
    if (round) return this.#showRound(round);
    // Leaving a board may send its drawing, which the list must then tell of.
    this.#show("homework");
    this.#home.list();
    // A personal board is made when it is first opened, which can take a few seconds.
    if (chosenRound()) write("heading", "Opening the board…");
  }

  /** @type {(round: number, stored: Stored | StoredSteps | null) => void} */
  #learn(round, stored) {
    if (stored && "steps" in stored) this.#steps.learn(round, stored);
    else this.#answers.learn(round, stored);
  }

  /** @returns {Round | null} Null for the student's home. */
  #roundInHand() {
    const [number, live] = [chosenRound(), this.#class.round];
    if (number && number !== live?.round) {
      this.#chosen.follow(`/rounds/${number}`);
      if (this.#chosen.value?.round === number) write("homework-trouble", "");
      return this.#chosen.value;
    }
    this.#chosen.forget();
    // Choosing the round of a class that is going on is following that class, to its next round too.
    if (number && this.#class.isGoingOn) replacePlace("");
    const isFollowing = this.#class.isGoingOn || !hasHomework(this.#link.state);
    return number || isFollowing && location.hash !== HOME ? live : null;
  }

  /** @param {Error} error */
  #failToOpen(error) {
    if (this.#chosen.value?.round === chosenRound()) return;
    showFailure(byId("homework-trouble"), error);
    if (isFinal(error)) replacePlace(HOME);
    this.#chosen.value = null;
    this.#render();
  }

  /** @param {Round} given */
  #showRound(given) {
    const { round: number, play, reveal } = given;
    const fetchLabels = () => this.#link.read(`/rounds/${number}/labels`);
    const round = play.personal ? { ...given, board: { ...given.board, fetchLabels } } : given;
    write("heading", `${number}. ${boardName({ ...round.board, ...play })}`);
    this.#learn(number, round.mine);
    const stored = play.exercise ? this.#steps.stored(number) : this.#answers.counting(number);
    this.#question.show(round, stored !== null);
    // A merge of seats has brought another personal board, which is still on its way.
    if (round.mine?.board_of !== stored?.board_of) return this.#show("homework");
    const draftKey = play.exercise ? this.#steps.key(number) : this.#answers.draftKey(number);
    if (reveal?.optimum) {
      this.#show(play.exercise ? "marks" : "result", number);
      return play.exercise ? this.#marksPanel.show(round) : this.#resultPanel.show(round, draftKey);
    }
    const panel = play.exercise ? "exercise" : "drawing";
    if (this.#workPanel?.draftKey !== draftKey) {
      this.#show(panel, number);
      this.#workPanel = play.exercise
        ? new ExercisePanel(this.#link, this.#steps, round, draftKey)
        : new DrawingPanel(this.#link, this.#answers, round, draftKey);
    }
    this.#showWays(panel, number);
    const isLive = number === this.#class.round?.round;
    this.#workPanel.update(round, isLive ? "" : this.#home.closingWords(number));
  }

  /** @type {(panel: string, round?: number) => void} */
  #show(panel, round) {
    this.#closeWork();
    if (!round) this.#question.hide();
    showPanel(panel);
    byId("how-to-draw").hidden = panel !== "drawing";
    this.#showWays(panel, round);
  }

  /** The bar's links, to the home and to the class. @type {(panel: string, round?: number) => void} */
  #showWays(panel, round) {
    const [{ state }, { isOpen, isGoingOn, round: live }] = [this.#link, this.#class];
    const isInClass = round !== undefined && round === live?.round;
    const isAway = panel === "homework" || round !== undefined && !isInClass;
    byId("all-boards").hidden = !round || isInClass && !hasHomework(state);
    byId("clock").hidden = isAway;
    const toClass = find("#to-class", HTMLAnchorElement);
    toClass.hidden = !isAway || !(isOpen || isGoingOn && panel === "homework");
    toClass.href = `#round=${live?.round}`;
    toClass.classList.toggle("primary", isOpen);
    write("to-class", isOpen ? "Live round" : "Back to class");
    const isResult = panel === "result" || panel === "marks";
    byId("to-homework").hidden = !(isInClass && isResult && hasHomeworkDue(state));
  }

  #closeWork() {
    this.#workPanel?.close();
    this.#workPanel = null;
  }

  /** @param {boolean} isAllSent */
  #end(isAllSent) {
    const hasMoved = this.#link.ending?.status === 401;
    if (hasMoved) giveUpSeat(this.#link.token);
    const unsent = isAllSent ? "" : " Your last answer may not be stored, so check it there.";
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
