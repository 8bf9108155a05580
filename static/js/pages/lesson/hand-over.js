/**
 * Giving the lesson to a room as an assignment, with no file in between.
 * @import { Command } from "../../components/classroom/lesson-form.js"
 * @import { Lesson } from "../../components/classroom/lessons.js"
 * @import { LessonDraft } from "./draft.js"
 */
import { setTime, timeIn } from "../../components/classroom/lesson-form.js";
import { byId, field, on, onOpen, write } from "../../components/classroom/page.js";
import { command, enterRoom, makeRoom, titleFrom } from "../../components/classroom/rooms.js";
import { hostToken, instructorKey } from "../../components/classroom/tokens.js";
import { zoneName } from "../../components/classroom/words.js";
import { find } from "../../lib/dom.js";
import { request } from "../../net/http.js";

const NEW_ROOM = "(new)";
const rooms = find("#room", HTMLSelectElement);

/**
 * @param {LessonDraft} draft
 * @param {string} from The code of the room whose page led here, if one did.
 * @param {() => Lesson} wholeLesson
 */
export function bindHandOver(draft, from, wholeLesson) {
  const origin = () => draft.version.origin?.code === rooms.value ? draft.version.origin : null;

  function offerUpdate() {
    write("update-words", `The boards of its draft “${origin()?.title}”`);
    showField("as-update", Boolean(origin()));
    if (origin()) field("as-update").checked = true;
    else if (field("as-update").checked) field("as-live").checked = true;
    arrange();
  }

  async function use() {
    const [{ version }, lesson, updated] = [draft, wholeLesson(), origin()];
    /** @type {Command} */
    const [method, path, body] = updated && field("as-update").checked
      ? ["PATCH", `/assignments/${updated.id}`, { notes: "", ...lesson }]
      : ["POST", "/assignments", { ...lesson, ...timing() }];
    const [code, key] = [rooms.value, instructorKey()];
    const room = code === NEW_ROOM
      ? await makeRoom(key, titleFrom(lesson), [method, path, body])
      : { code, token: await hostToken(code, key) };
    if (code !== NEW_ROOM) await command(room.token, method, `api/rooms/${code}${path}`, body);
    draft.noteSaved(version);
    await enterRoom(room);
  }

  const due = new Date();
  due.setDate(due.getDate() + 7);
  due.setHours(23, 59);
  setTime("due", due);
  write("zone", zoneName());
  onOpen("use", async () => {
    offerUpdate();
    await listRooms(from || draft.version.origin?.code);
    offerUpdate();
  });
  rooms.addEventListener("change", offerUpdate);
  byId("use-form").addEventListener("change", arrange);
  on("use-form", use);
}

/** @param {string} [wanted] A host with no key has only this room. */
async function listRooms(wanted) {
  const key = instructorKey();
  /** @type {{code: string, title: string}[]} */
  const listed = key
    ? (await request("GET", "api/rooms", { token: key })).rooms
    : [{ code: wanted, title: "This room" }];
  rooms.replaceChildren(
    ...(key ? [new Option("A new room", NEW_ROOM)] : []),
    ...listed.map(({ code, title }) =>
      new Option(`${title || "Room"} (${code})`, code, false, code === wanted)
    ),
  );
}

function timing() {
  const [live, draft] = [field("as-live").checked, field("for-later").checked];
  return { live, draft, deadline: live || draft ? null : timeIn("due") };
}

/** @type {(id: string, isShown: boolean) => void} */
function showField(id, isShown) {
  field(id).closest("label")?.toggleAttribute("hidden", !isShown);
}

function arrange() {
  const [isUpdate, { live, draft }] = [field("as-update").checked, timing()];
  showField("for-later", !isUpdate);
  showField("due", field("due").required = !isUpdate && !live && !draft);
  const now = live
    ? "It begins a new class, in place of any lesson that the room has. You open each round."
    : "Students can start at once, and it counts in their grades.";
  write("use-effect", isUpdate || draft ? "Students see nothing until you open it." : now);
}
