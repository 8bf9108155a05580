/**
 * The screen that the whole class sees. Its token can change nothing.
 * @import { Play, Round, State } from "../net/room-state.js"
 */
import { make } from "../lib/dom.js";
import { shelf } from "../lib/storage.js";
import { counted } from "../lib/words.js";
import { RoomLink } from "../net/room.js";
import { isolated, tallyChart } from "../components/classroom/charts.js";
import { runClock } from "../components/classroom/countdown.js";
import { fitText } from "../components/classroom/fit-text.js";
import {
  byId,
  followRoom,
  roomCode,
  showPanel,
  takeFromAddress,
  write,
  writeAll,
} from "../components/classroom/page.js";
import { puzzlesLoaded } from "../components/classroom/picture.js";
import { RevealView, showProgress } from "../components/classroom/reveal.js";
import { moment, roundName, taskWords } from "../components/classroom/words.js";
import { openReplay } from "../components/replay/viewer.js";

const LONG_QUESTION = 280;
const LARGEST_ANSWERS = 1.6;

const tokens = shelf("projectors", 20);
const revealView = new RevealView(byId("reveal"), { replays: true });
let pictured = "";
let watched = "";
let answersShown = "";
/** @type {Promise<{close: () => void}> | null} */
let replay = null;

/** @param {RoomLink} link */
function render(link) {
  const { state } = link;
  const isLive = state.round !== null && !state.play.homework && !isBetweenClasses(state);
  showJoining(link);
  write("heading", isLive ? roundName(state) : state.room.title || "Crowflies");
  byId("bar-code").hidden = !isLive;
  if (isLive) showRound(state);
  else showLobby(state);
  showReplay(isLive ? state : null);
}

/**
 * A new class has begun, and the last one's standings should not greet it.
 * @param {State} state
 */
const isBetweenClasses = ({ play, current_class }) =>
  play?.status === "closed" && Boolean(current_class) && current_class !== play.assignment;

/** @param {RoomLink} link */
async function showJoining(link) {
  const { join, room } = link.state;
  const shortAddress = join.url.replace(/^http:\/\/|\/\w+$/g, "");
  writeAll("join-address", shortAddress);
  document.body.classList.toggle("locked", room.locked);
  document.body.classList.toggle("unreachable", Boolean(join.warning));
  writeAll("warning", join.warning ?? "");
  if (pictured === join.url) return;
  pictured = join.url;
  try {
    const source = URL.createObjectURL(await link.file("/qr.svg"));
    for (const image of document.querySelectorAll(".qr")) image.setAttribute("src", source);
  } catch {
    // The next change to the room tries again.
    pictured = "";
  }
}

/** @param {State} state */
function showLobby({ counts, names, assignments, room }) {
  const deadlines = assignments.flatMap((it) => it.open && it.deadline ? [it.deadline] : []);
  const which = deadlines.length > 1 ? "Next homework" : "Homework";
  const ended = room.homework ? "Homework has ended" : "";
  write("due", deadlines.length ? `${which}, due ${moment(Math.min(...deadlines))}` : ended);
  write(
    "present",
    counts.players ? `${counted(counts.players, "students")} in` : "Nobody is in yet",
  );
  const newestFirst = [...names].reverse();
  byId("names").replaceChildren(...newestFirst.map((name) => make("li", {}, isolated(name))));
  showPanel("lobby");
}

/** @param {Round} round */
function showRound(round) {
  const { board, play } = round;
  const hasAnswers = play.shown.tally !== null || play.shown.texts.length > 0;
  showPanel(hasAnswers ? "answers-shown" : replayOf(round) ? "replay" : "round");
  if (hasAnswers) showAnswers(play);
  revealView.show(round);
  showProgress(round);
  const again = play.attempt === 2 ? "Second attempt. " : "";
  const isClosed = play.status === "closed";
  write("task", isClosed ? "The round is closed." : again + taskWords(board, play.exercise));
  for (const id of ["question", "answered-question"]) {
    byId(id).classList.toggle("long", play.question.length > LONG_QUESTION);
  }
  const { answers, players } = round.counts;
  const turnout = play.collecting ? ` Answer on your phone: ${answers} of ${players} have.` : "";
  // An exercise's mistake has words of its own, and its board needs the room.
  const hasRoom = play.exercise ? !round.reveal?.optimum : play.stage !== "standings";
  write("question", play.stage && hasRoom ? play.question + turnout : "");
}

/** @param {Play} play */
function showAnswers(play) {
  const { tally, texts } = play.shown;
  const wanted = JSON.stringify([play.question, play.choices, play.shown]);
  if (wanted === answersShown) return;
  answersShown = wanted;
  write("answered-question", play.question);
  const list = make("ul", {}, ...texts.map((text) => make("li", {}, isolated(text))));
  const root = byId("shown-answers");
  root.replaceChildren(...tally ? tallyChart(tally, play) : [list]);
  fitText(root, LARGEST_ANSWERS);
}

/** An exercise's own run is played within its reveal. @param {Round} round */
const replayOf = ({ play }) => play.watching === play.exercise ? null : play.watching;

/** @param {Round | null} round */
function showReplay(round) {
  const algorithm = round && replayOf(round);
  const wanted = algorithm ? `${round.round} ${algorithm}` : "";
  if (wanted === watched) return;
  watched = wanted;
  replay?.then((viewer) => viewer.close());
  replay = algorithm ? openReplay(byId("replay"), round.board, { algorithm, large: true }) : null;
}

/** @param {string} reason */
function stop(reason) {
  showReplay(null);
  write("gone-reason", reason);
  showPanel("gone");
}

await puzzlesLoaded;
const token = takeFromAddress("token") ?? tokens.get(roomCode);
const howToOpen = "Open this page with “Open the projector” on the host’s page.";
writeAll("code", roomCode);
if (token) {
  tokens.set(roomCode, token);
  const link = new RoomLink(roomCode, token);
  followRoom(link, () => render(link));
  link.followJoinLink();
  runClock(link);
  link.addEventListener(
    "end",
    () => stop(link.ending?.status === 404 ? link.ending.message : howToOpen),
  );
} else {
  stop(howToOpen);
}

addEventListener("resize", () => fitText(byId("shown-answers"), LARGEST_ANSWERS));
byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").onclick = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
