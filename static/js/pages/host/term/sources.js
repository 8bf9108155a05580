/**
 * Where a new assignment's boards come from.
 * @import { RoomLink } from "../../../net/room.js"
 * @import { Lesson } from "../../../components/classroom/lessons.js"
 */
import { find } from "../../../lib/dom.js";
import { takeFile } from "../../../lib/files.js";
import { counted } from "../../../lib/words.js";
import { request } from "../../../net/http.js";
import { asFile, builtLesson, lessonService } from "../../../components/classroom/lessons.js";
import { byId, field } from "../../../components/classroom/page.js";
import { BoardChoice } from "../board-choice.js";

export class Sources {
  #link;
  #choice = find("#new-source", HTMLSelectElement);
  #board = new BoardChoice("new-");
  /** @type {Map<string, () => Lesson | Promise<Lesson>>} By the option's value. */
  #readers = new Map();

  /** @param {RoomLink} link */
  constructor(link) {
    this.#link = link;
    this.#choice.onchange = () => this.#arrange();
  }

  /** @param {boolean} isHomework */
  async list(isHomework) {
    const link = this.#link;
    /** @type {{lessons: {name: string, title: string, boards: number}[]}} */
    const { lessons } = await request("GET", "api/lessons");
    const [{ lesson }, built] = [link.state, builtLesson()];
    const service = lessonService(link.token, link.code);
    this.#choice.replaceChildren();
    if (isHomework) {
      this.#offer("(made)", "New boards of one puzzle", () => madeBoards(this.#board));
    } else this.#offer("(none)", "None: I pick each board", () => ({ title: "", boards: [] }));
    if (lesson) this.#offer("(room)", `This room’s lesson: ${lesson.title}`, () => asFile(lesson));
    if (built) this.#offer("(built)", `From the lesson builder: ${built.title}`, () => built);
    for (const { name, title, boards } of lessons) {
      const read = () => service.shipped(name);
      this.#offer(name, `${title} (${counted(boards, "boards")})`, read);
    }
    this.#offer(
      "(upload)",
      "From a file of my own…",
      async () => service.read(await takeFile(field("new-file")) ?? new Blob()),
    );
    field("new-file").value = "";
    this.#board.arrange();
    this.#arrange();
  }

  read() {
    const read = this.#readers.get(this.#choice.value);
    if (!read) throw new Error("Choose where the boards come from.");
    return read();
  }

  /** @type {(value: string, label: string, read: () => Lesson | Promise<Lesson>) => void} */
  #offer(value, label, read) {
    this.#readers.set(value, read);
    this.#choice.append(new Option(label, value));
  }

  #arrange() {
    const { value } = this.#choice;
    byId("new-made").hidden = field("new-count").disabled = value !== "(made)";
    byId("new-file-label").hidden = field("new-file").disabled = value !== "(upload)";
  }
}

/** @type {(choice: BoardChoice) => Lesson} */
function madeBoards(choice) {
  const board = {
    ...choice.value,
    personal: field("new-personal").checked,
    verdicts: field("new-verdicts").checked,
    hints: field("new-hints").checked,
  };
  return { title: "", boards: Array(field("new-count").valueAsNumber).fill(board) };
}
