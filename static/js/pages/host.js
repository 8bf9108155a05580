/**
 * The host's page: one room, and the step that comes next in it.
 * @import { RoomLink } from "../net/room.js"
 * @import { Round } from "../net/room-state.js"
 * @import { Step } from "./host/steps.js"
 */
import { make } from "../lib/dom.js";
import { explain } from "../lib/words.js";
import { HostLink } from "../net/commands.js";
import { address, ServerError } from "../net/http.js";
import { runClock, TICK_MS } from "../components/classroom/countdown.js";
import { hostToken, hostTokens, instructorKey } from "../components/classroom/keys.js";
import {
  byId,
  follow,
  perform,
  roomCode,
  showPanel,
  takeFromAddress,
  write,
} from "../components/classroom/page.js";
import { puzzlesLoaded } from "../components/classroom/picture.js";
import { RevealView, showProgress } from "../components/classroom/reveal.js";
import { roundName } from "../components/classroom/words.js";
import { DropButton } from "./host/dropping.js";
import { bindExports } from "./host/exports.js";
import { bindLesson, showNotes } from "./host/lesson.js";
import { Planner } from "./host/planner.js";
import { bindRejoining } from "./host/rejoining.js";
import { bindResults } from "./host/results.js";
import { bindRoster } from "./host/roster.js";
import { bindSettings } from "./host/settings.js";
import { nextSteps, STAGES } from "./host/steps.js";
import { bindStudents } from "./host/students.js";

class Controls {
  #link;
  #planner;
  #revealView = new RevealView(byId("reveal"));
  /** @type {Step[]} */ #steps = [];
  #drop;

  /** @param {RoomLink} link */
  constructor(link) {
    this.#link = link;
    this.#planner = new Planner(link, () => this.render());
    this.#drop = new DropButton(link);
    byId("counting").append(this.#drop.element);
    byId("next").onclick = () => this.#take(0);
    // The last seconds of a round change what can be done, though no message says so.
    setInterval(() => link.state.play && this.#showSteps(), TICK_MS);
  }

  render() {
    const { state } = this.#link;
    const isPlanning = this.#planner.show();
    const isHomework = !isPlanning && Boolean(state.room.homework);
    byId("planner").hidden = !isPlanning;
    byId("homework").hidden = !isHomework;
    byId("round").hidden = isPlanning || isHomework;
    byId("clock").hidden = isPlanning;
    if (isPlanning || state.round === null) {
      write("now", `Round ${state.rounds.length + 1}`);
      showNotes(this.#planner.lessonBoard);
    } else if (isHomework) {
      write("now", state.room.homework?.open ? "Homework is open" : "Homework has ended");
      showNotes(null);
    } else {
      this.#showRound(state);
    }
    this.#showSteps();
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
      stage.setAttribute("aria-current", index === reached ? "step" : "false");
    });
    const boards = this.#link.state.lesson?.boards ?? [];
    showNotes(boards.find((board) => board.round === round.round) ?? { ...play, notes: "" });
  }

  #showSteps() {
    const { advice, caution = "", steps } = nextSteps(this.#link, this.#planner);
    const labels = (/** @type {Step[]} */ some) => some.map((step) => step.label).join();
    const isSame = labels(steps.slice(1)) === labels(this.#steps.slice(1));
    this.#steps = steps;
    write("advice", advice);
    write("caution", caution);
    write("next", steps[0].label);
    if (isSame) return;
    if (byId("others").contains(document.activeElement)) byId("next").focus();
    const buttons = steps.slice(1).map(({ label }, index) =>
      make("button", { onclick: () => this.#take(index + 1) }, label)
    );
    byId("others").replaceChildren(...buttons);
  }

  /** @param {number} index */
  #take(index) {
    perform(byId("steps"), this.#steps[index].take);
  }
}

/** @param {string} token */
function host(token) {
  hostTokens.set(roomCode, token);
  const link = new HostLink(roomCode, token);
  const parts = [
    bindSettings,
    bindStudents,
    bindRejoining,
    bindRoster,
    bindLesson,
    bindResults,
    bindExports,
  ];
  for (const bind of parts) bind(link);
  const controls = new Controls(link);
  follow(link, () => controls.render());
  runClock(link);
  link.addEventListener("end", () => giveUp(link.ending));
}

/** @param {unknown} error */
function giveUp(error) {
  if (error instanceof ServerError && error.status === 401) {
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
  host(takeFromAddress("token") ?? await hostToken(roomCode, instructorKey()));
} catch (error) {
  giveUp(error);
}
