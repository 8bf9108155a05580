/**
 * Moving progress between devices. It travels in a file, or in a link's fragment, which a browser
 * never sends to a server.
 * @import { Progress } from "./progress/merge.js"
 */
import { copy } from "../lib/clipboard.js";
import { find, make } from "../lib/dom.js";
import { download } from "../lib/files.js";
import { onOutsideChange } from "../lib/storage.js";
import { counted, explain } from "../lib/words.js";
import { address } from "../net/http.js";
import { today } from "../components/progress/days.js";
import { dateEarlyRecords } from "../components/progress/early-days.js";
import { isKeptForGood } from "../components/progress/records.js";
import { add, NOTHING, ownProgress } from "./progress/device.js";
import { fromFile, fromLink, toFragment, toText } from "./progress/format.js";
import { merge } from "./progress/merge.js";

// Every browser opens a link of this length.
const LONGEST_LINK = 30_000;
const preview = find("#preview", HTMLDialogElement);
const [sent, brought] = ["#sent", "#brought"].map((id) => find(id, HTMLElement));
const trouble = find("#trouble", HTMLElement);
const fileInput = find("#file", HTMLInputElement);
const linkInput = find("#link", HTMLInputElement);

/**
 * What `after` has that `before` lacks, as lines of a list.
 * @type {(before: Progress, after: Progress) => string[]}
 */
function gains(before, after) {
  /** @param {"boards" | "levels" | "mastery"} table */
  const changed = (table) =>
    Object.entries(after[table]).filter(([name, value]) =>
      JSON.stringify(value) !== JSON.stringify(before[table][name])
    );
  const boards = changed("boards");
  const newWins = boards.filter(([key, { won }]) => won && !before.boards[key]?.won);
  const onJourney = newWins.filter(([, { journey }]) => journey).length;
  const others = boards.length - newWins.filter(([, record]) => isKeptForGood(record)).length;
  const days = after.days.length - before.days.length;
  const [levels, algorithms] = [changed("levels").length, changed("mastery").length];
  return [
    onJourney && `${counted(onJourney, "journey boards")} won`,
    days && `${counted(days, "daily boards")} won`,
    others && `Results on ${counted(others, "other boards")}`,
    levels && `Stars and wins at ${counted(levels, "levels")}`,
    algorithms && `Exercises done for ${counted(algorithms, "algorithms")}`,
  ].flatMap((line) => line || []);
}

/** @type {(selector: string, lines: string[]) => void} */
function showList(selector, lines) {
  find(selector, HTMLElement).replaceChildren(...lines.map((line) => make("li", {}, line)));
}

function showOwn() {
  const lines = gains(NOTHING, ownProgress());
  showList("#own", lines.length ? lines : ["Nothing yet. Win a board, and it will be here."]);
  find("#ways-out", HTMLElement).hidden = !lines.length;
}

/** @param {() => Progress | Promise<Progress>} read */
async function offerToAdd(read) {
  preview.close();
  brought.textContent = trouble.textContent = "";
  try {
    const progress = await read();
    const own = ownProgress();
    const lines = gains(own, merge(own, progress));
    if (!lines.length) return say(brought, "This device has all of that already.");
    showList("#gains", lines);
    find("#add", HTMLElement).onclick = () => finish(add(progress));
    if (!preview.open) preview.showModal();
  } catch (error) {
    say(trouble, `${explain(error)} Nothing has changed here.`);
  }
}

/** @param {boolean} isKept */
function finish(isKept) {
  preview.close();
  linkInput.value = "";
  showOwn();
  if (isKept) say(brought, "Added to this device.");
  else say(trouble, "This browser would not keep it all. Its storage may be full, or turned off.");
}

/** @type {(element: HTMLElement, words: string) => void} */
function say(element, words) {
  element.textContent = words;
  element.scrollIntoView({ block: "nearest" });
}

/** The fragment leaves the address at once, so that it is not passed on with this page. */
function followAddress() {
  const { hash } = location;
  if (!hash) return;
  history.replaceState(null, "", location.pathname);
  offerToAdd(() => fromLink(hash));
}

find("#copy", HTMLElement).onclick = () => {
  const own = ownProgress();
  const kept = Object.entries(own.boards).filter(([, record]) => isKeptForGood(record));
  const link = address(`progress#${toFragment({ ...own, boards: Object.fromEntries(kept) })}`);
  if (link.length > LONGEST_LINK) return say(sent, "This is too much for a link. Save a file.");
  say(sent, copy(link) ? "The link is copied. Open it on your other device." : link);
};
find("#save", HTMLElement).onclick = () => {
  const file = new Blob([toText(ownProgress())], { type: "application/json" });
  download(file, `crowflies-progress-${today()}.json`);
  say(sent, "Choose that file on this page, on your other device.");
};
fileInput.onchange = () => {
  const file = fileInput.files?.[0];
  // Emptied, so that choosing the same file again is a change too.
  if (file) offerToAdd(() => fromFile(file)).then(() => fileInput.value = "");
};
find("#paste", HTMLFormElement).onsubmit = (event) => {
  event.preventDefault();
  offerToAdd(() => fromLink(linkInput.value));
};
dateEarlyRecords();
showOwn();
followAddress();
addEventListener("hashchange", followAddress);
onOutsideChange(showOwn);
