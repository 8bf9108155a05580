/**
 * The host's page: one room, and the action that comes next in it.
 * @import { RoomLink } from "../net/room.js"
 * @import { Round } from "../net/room-state.js"
 * @import { Action } from "./host/actions.js"
 */
import { make, setText } from "../lib/dom.js";
import { explain } from "../lib/words.js";
import { HostLink } from "../net/room.js";
import { address, ServerError } from "../net/http.js";
import { runClock, TICK_MS } from "../components/classroom/countdown.js";
import { shelf } from "../lib/storage.js";
import { hostToken, hostTokens, instructorKey } from "../components/classroom/tokens.js";
import {
  byId,
  followRoom,
  perform,
  roomCode,
  showPanel,
  takeFromAddress,
  write,
} from "../components/classroom/page.js";
import { puzzlesLoaded } from "../components/classroom/picture.js";
import { RevealView, showProgress } from "../components/classroom/reveal.js";
import { roundName } from "../components/classroom/words.js";
import { AnswersBox } from "./host/answers.js";
import { bindAssistants } from "./host/assistants.js";
import { bindExports } from "./host/exports.js";
import { bindLesson, showNotes } from "./host/lesson.js";
import { RoundForm } from "./host/round-form.js";
import { bindResults, DropButton } from "./host/results.js";
import { bindRoster } from "./host/roster.js";
import { bindSettings } from "./host/settings.js";
import { nextActions, STAGES, stageWords } from "./host/actions.js";
import { bindStudents } from "./host/students.js";
import { bindTerm } from "./host/term.js";
import { homeworkInView } from "./host/term/list.js";

// Apart from the host's, so that a host who tries an assistant's link stays the host.
const assistantTokens = shelf("assistants", 100);

class Controls {
  #link;
  #roundForm;
  #revealView = new RevealView(byId("reveal"));
  /** @type {Action[]} */ #actions = [];
  #drop;
  #answers;
  #openAssignment;

  /** @param {RoomLink} link */
  constructor(link) {
    this.#link = link;
    this.#openAssignment = bindTerm(link);
    this.#roundForm = new RoundForm(link, () => this.render());
    this.#answers = new AnswersBox(link, byId("live-answers"), true);
    this.#drop = new DropButton(link);
    byId("counting").append(this.#drop.element);
    byId("next").onclick = () => this.#take(0);
    // The last seconds of a round change what can be done, though no message says so.
    setInterval(() => link.state.play && this.#showActions(), TICK_MS);
  }

  render() {
    const { state } = this.#link;
    const isChoosing = this.#roundForm.show();
    const homework = isChoosing ? undefined : homeworkInView(state);
    byId("round-form").hidden = !isChoosing;
    document.body.dataset.role = state.role;
    byId("copied").hidden = !homework;
    byId("round").hidden = isChoosing || Boolean(homework);
    byId("clock").hidden = isChoosing;
    if (homework) {
      write("now", homework.open ? "Homework is open" : "Homework has ended");
      showNotes(null);
    } else if (isChoosing || state.round === null) {
      write("now", `Round ${state.rounds.length + 1}`);
      showNotes(this.#roundForm.lessonBoard);
    } else {
      this.#showRound(state);
    }
    this.#answers.show(isChoosing || homework || state.round === null ? null : state);
    this.#showActions();
    showPanel("room");
  }

  /** @param {Round} round */
  #showRound(round) {
    const { play } = round;
    write("now", roundName(round) + (play.attempt === 2 ? ", second attempt" : ""));
    write("dropped", play.counts ? "" : "This round is left out of totals and grades.");
    this.#drop.show(round.round, play.counts);
    showProgress(round);
    this.#revealView.show(round);
    const reached = play.stage ? STAGES.indexOf(play.stage) + 1 : 0;
    [...byId("stages").children].forEach((stage, index) => {
      setText(/** @type {HTMLElement} */ (stage), stageWords(play).short[index]);
      stage.setAttribute("aria-current", index === reached ? "step" : "false");
    });
    const boards = this.#link.state.lesson?.boards ?? [];
    showNotes(boards.find((board) => board.round === round.round) ?? { ...play, notes: "" });
  }

  #showActions() {
    const { advice, caution = "", actions } = nextActions(
      this.#link,
      this.#roundForm,
      this.#openAssignment,
    );
    const labels = (/** @type {Action[]} */ some) => some.map((action) => action.label).join();
    const isSame = labels(actions.slice(1)) === labels(this.#actions.slice(1));
    this.#actions = actions;
    write("advice", advice);
    write("caution", caution);
    write("next", actions[0].label);
    if (isSame) return;
    if (byId("others").contains(document.activeElement)) byId("next").focus();
    const buttons = actions.slice(1).map(({ label }, index) =>
      make("button", { onclick: () => this.#take(index + 1) }, label)
    );
    byId("others").replaceChildren(...buttons);
  }

  /** @param {number} index */
  #take(index) {
    perform(byId("actions"), this.#actions[index].take);
  }
}

/** @param {string} token */
function host(token) {
  const link = new HostLink(roomCode, token);
  const parts = [
    bindSettings,
    bindStudents,
    bindRoster,
    bindLesson,
    bindResults,
    bindExports,
    bindAssistants,
  ];
  for (const bind of parts) bind(link);
  const controls = new Controls(link);
  followRoom(link, () => controls.render());
  runClock(link);
  link.addEventListener("end", () => giveUp(link.ending, token));
}

/** A token in the address is kept for the next visit. */
async function findToken() {
  const [own, lent] = [takeFromAddress("token"), takeFromAddress("assistant")];
  if (own) hostTokens.set(roomCode, own);
  if (lent) assistantTokens.set(roomCode, lent);
  return own ?? lent ?? hostTokens.get(roomCode) ?? assistantTokens.get(roomCode) ??
    await hostToken(roomCode, instructorKey());
}

/** @type {(error: unknown, token?: string) => void} */
function giveUp(error, token) {
  const isRefused = error instanceof ServerError && error.status === 401;
  if (isRefused && token && token === assistantTokens.get(roomCode)) {
    assistantTokens.set(roomCode, null);
    error = new Error("This assistant’s link has been revoked. Ask the room’s host for a new one.");
  } else if (isRefused) {
    hostTokens.set(roomCode, null);
    const asked = new URLSearchParams(location.search);
    asked.set("room", roomCode);
    return location.replace(address(`teach?${asked}`));
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  write("gone-reason", explain(error));
  showPanel("gone");
}

await puzzlesLoaded;
try {
  host(await findToken());
} catch (error) {
  giveUp(error);
}
