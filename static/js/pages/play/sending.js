/**
 * The win card's two ways to tell a friend: the result, and a link that asks them to beat it.
 * @import { Board } from "../../net/boards.js"
 */
import { streak } from "../../components/progress/days.js";
import { recordOf } from "../../components/progress/records.js";
import { standingOf } from "../../components/progress/standing.js";
import { find } from "../../lib/dom.js";
import { whileBusy } from "../../lib/presses.js";
import { share } from "../../lib/sharing.js";
import { load, save } from "../../lib/storage.js";
import { counted } from "../../lib/words.js";
import { address } from "../../net/http.js";
import { inWords, writeChallenge } from "./results.js";

/** @type {(board: Board, card: HTMLDialogElement) => void} */
export function bindSending(board, card) {
  const output = find("output", HTMLElement, card);
  const form = find("#challenge-form", HTMLFormElement);
  const name = find("input", HTMLInputElement, form);
  const ways = find(".ways-to-send", HTMLElement, card);
  const heading = `Crowflies · ${find("h1", HTMLElement).textContent}`;
  const link = address(`play/${board.id}`);

  /** @type {(button: Element, lines: string[], what: string) => Promise<void>} */
  const send = (button, lines, what) =>
    whileBusy(button, async () => {
      output.textContent = "";
      const text = [heading, ...lines].join("\n");
      const outcome = await share(text);
      if (outcome === "copied") output.textContent = `${what} is copied. Paste it to a friend.`;
      if (outcome === "refused") output.textContent = text;
      output.classList.toggle("to-copy", outcome === "refused");
    });

  const result = find("#share-result", HTMLElement);
  result.onclick = () => {
    const [record, date] = [recordOf(board), standingOf(board)?.date];
    const run = date && streak() ? ` · streak: ${counted(streak(), "days")}` : "";
    const score = `${inWords(record)}, ${record.help ? "with" : "no"} hints${run}`;
    send(result, [score, date ? address(`daily/${date}`) : link], "Your result");
  };

  /** @param {boolean} isOpen */
  function showForm(isOpen) {
    [form.hidden, ways.hidden] = [!isOpen, isOpen];
    output.textContent = "";
  }
  find("#challenge-friend", HTMLElement).onclick = () => {
    name.value = load("challenger", "");
    showForm(true);
    // The name is optional, so it should not bring up a phone's keyboard.
    find("button", HTMLElement, form).focus();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    save("challenger", name.value);
    const record = recordOf(board);
    const challenge = `${link}#${writeChallenge({ ...record, name: name.value })}`;
    const button = find("button", HTMLElement, form);
    send(button, [`Beat my score: ${inWords(record)}`, challenge], "Your challenge");
  };
  card.addEventListener("close", () => showForm(false));
}
