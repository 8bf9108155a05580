/**
 * The lesson builder. `?room=` names the room whose page led here, and `?assignment=` one of its
 * drafts to edit. The editor comes back with `?board=`, for the place that `?slot=` names.
 * @import { Lesson, Setup } from "../components/classroom/lessons.js"
 * @import { Origin } from "./lesson/draft.js"
 */
import { askToConfirm } from "../components/classroom/confirm.js";
import { lessonService } from "../components/classroom/lessons.js";
import {
  byId,
  field,
  normalizeCode,
  on,
  onOpen,
  perform,
  showPanel,
  write,
} from "../components/classroom/page.js";
import { puzzlesLoaded } from "../components/classroom/picture.js";
import { hostToken, hostTokens, instructorKey } from "../components/classroom/tokens.js";
import { find, make, pageData } from "../lib/dom.js";
import { download, takeFile } from "../lib/files.js";
import { address, request } from "../net/http.js";
import { randomId } from "../net/retries.js";
import { BoardForm } from "./lesson/board-form.js";
import { LessonDraft } from "./lesson/draft.js";
import { fill, onEdit } from "./lesson/fields.js";
import { bindHandOver } from "./lesson/hand-over.js";
import { Preview } from "./lesson/preview.js";
import { puzzleOf, rememberBoards, withSource } from "./lesson/setups.js";
import { SlotList } from "./lesson/slot-list.js";

const MOST_BOARDS = 200;
const NOT_KEPT = "This browser cannot keep your draft. Save it as a file before you leave.";

const asked = new URLSearchParams(location.search);
const room = normalizeCode(asked.get("room") ?? "");
const roomToken = room && hostTokens.get(room);
const service = roomToken ? lessonService(roomToken, room) : lessonService(instructorKey());
const boardOf = rememberBoards(service.board);

const draft = new LessonDraft();
const list = new SlotList(draft);
const form = new BoardForm(draft, list, boardOf);
const preview = new Preview(boardOf);

/** @param {string} id */
const close = (id) => find(`#${id}`, HTMLDialogElement).close();

function show() {
  const { lesson, isSaved } = draft.version;
  fill(byId("about"), lesson);
  byId("undo").setAttribute("aria-disabled", `${!draft.canTravel(-1)}`);
  byId("redo").setAttribute("aria-disabled", `${!draft.canTravel(1)}`);
  const kept = isSaved ? "" : " Its latest changes are in no file or room.";
  write("kept", draft.isKept ? `This browser keeps your draft.${kept}` : NOT_KEPT);
  byId("kept").className = draft.isKept ? "muted" : "trouble";
}

function wholeLesson() {
  if (!draft.slots.length) throw new Error("Add a board first.");
  return draft.lesson;
}

/**
 * @param {Lesson} lesson It has been read already, so a wrong file never gets this far.
 * @param {Origin | null} origin
 */
async function open(lesson, origin = null) {
  close("open");
  const isAgreed = draft.version.isSaved || await askToConfirm({
    heading: "Replace your draft?",
    text: `“${draft.lesson.title}” has changes that are in no file or room. ` +
      "Undo brings it back only until you leave this page.",
    yes: "Replace the draft",
  });
  if (!isAgreed) return;
  draft.open(lesson, origin);
  list.tell(lesson.title && `“${lesson.title}” is open.`);
}

function checkRoomForMore() {
  if (draft.slots.length >= MOST_BOARDS) throw new Error(`A lesson holds ${MOST_BOARDS} boards.`);
}

/** @param {Setup} source It is checked, and made if it is a level. */
async function add(source) {
  checkRoomForMore();
  place(randomId(), (await service.board(source)).id);
}

/** @type {(id: string, link: string) => void} */
function place(id, link) {
  const setup = draft.setupOf(id);
  draft.put(id, withSource(setup ?? {}, { link }));
  list.choose(id);
  list.tell(`Board ${draft.indexOf(id) + 1} is ${setup ? "changed" : "added"}.`, Boolean(setup));
}

/** @type {(path: string, slot: string) => void} */
function goToEditor(path, slot) {
  if (!draft.isKept) throw new Error(`${NOT_KEPT} A board from the editor can come as a link.`);
  const back = new URLSearchParams(room ? { room, slot } : { slot });
  location.assign(address(`${path}?${new URLSearchParams({ lesson: `${back}` })}`));
}

/** What the address asks for is done once, and not again by a reload. */
async function takeUpAddress() {
  const [board, assignment] = [asked.get("board"), Number(asked.get("assignment"))];
  if (board) place(asked.get("slot") ?? randomId(), (await boardOf({ link: board })).id);
  const { origin, isSaved } = draft.version;
  if (assignment && (isSaved || origin?.code !== room || origin.id !== assignment)) {
    const token = await hostToken(room, instructorKey());
    const path = `api/rooms/${room}/assignments/${assignment}`;
    const { title, notes, boards, draft: isDraft } = await request("GET", path, { token });
    await open({ title, notes, boards }, isDraft ? { code: room, id: assignment, title } : null);
  }
  history.replaceState(null, "", location.pathname + (room ? `?room=${room}` : ""));
}

draft.addEventListener("change", show);
onEdit(byId("about"), (edit, name) => {
  draft.change({ lesson: { title: "", ...edit(draft.version.lesson) } }, name);
});
byId("undo").onclick = () => draft.travel(-1);
byId("redo").onclick = () => draft.travel(1);

onOpen("open", async () => {
  /** @type {{lessons: {name: string, title: string}[]}} */
  const { lessons } = await request("GET", "api/lessons");
  byId("shipped").replaceChildren(...lessons.map(({ name, title }) => {
    const button = make("button", {}, title);
    button.onclick = () => perform(button, async () => open(await service.shipped(name)));
    return button;
  }));
});
on("start-empty", () => open({ title: "", boards: [] }));
on("open-file", async () => {
  const file = await takeFile(field("open-file"));
  field("open-file").value = "";
  if (file) await open(await service.read(file));
});

on("add-level", async () => {
  const like = list.chosen?.setup;
  await add({ puzzle: like ? puzzleOf(like) : pageData.puzzles[0].name, level: "easy" });
  byId("chosen-heading").focus();
});
on("add-link", async () => {
  await add({ link: field("pasted").value });
  field("pasted").value = "";
  close("link");
  byId("chosen-heading").focus();
});
on("add-drawn", () => {
  checkRoomForMore();
  goToEditor("edit", randomId());
});
on("to-editor", async () => {
  const slot = list.chosen;
  if (slot) goToEditor(`edit/${(await boardOf(slot.setup)).id}`, slot.id);
});

on(
  "start-preview",
  () => preview.start(wholeLesson().boards, draft.indexOf(list.chosen?.id ?? "")),
);
on("save", async () => {
  const [{ version }, lesson] = [draft, wholeLesson()];
  const name = lesson.title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "lesson";
  download(await service.write(lesson), `${name}.toml`);
  draft.noteSaved(version);
});
bindHandOver(draft, room, wholeLesson);

if (roomToken || instructorKey()) {
  await puzzlesLoaded;
  showPanel("building");
  show();
  list.show();
  form.show();
  await perform(byId("building"), takeUpAddress);
} else showPanel("no-key");
