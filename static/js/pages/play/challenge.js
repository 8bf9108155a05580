/**
 * A friend's score to beat, which comes in the board's link.
 * @import { Challenge, Result } from "./results.js"
 */
import { find, make } from "../../lib/dom.js";
import { inWords, readChallenge, winner } from "./results.js";

/** @param {Challenge} challenge */
const nameOf = ({ name }, unnamed = "Your friend") => make("bdi", {}, name || unnamed);

const banner = make("span", { id: "challenge" });

/** Above the instruction. */
export function showChallenge() {
  const challenge = readChallenge(location.hash);
  find("#instruction", HTMLElement).prepend(banner);
  banner.hidden = !challenge;
  if (challenge === "damaged") {
    banner.textContent = "The score in this link is damaged, but the board is whole.";
  } else if (challenge) {
    const who = make("strong", {}, "Beat ", nameOf(challenge, "your friend"), ":");
    banner.replaceChildren(who, ` ${inWords(challenge)}`);
  }
}

/**
 * On the win card.
 * @type {(element: HTMLElement, mine: Result) => void}
 */
export function showWinner(element, mine) {
  const challenge = readChallenge(location.hash);
  element.hidden = !challenge || challenge === "damaged";
  if (!challenge || challenge === "damaged") return;
  const [won, them] = [winner(mine, challenge), nameOf(challenge, "your friend")];
  const outcome = !won
    ? ["A draw with ", them, "."]
    : won.isMine
    ? ["You beat ", them, ` on ${won.by}!`]
    : [nameOf(challenge), ` wins on ${won.by}.`];
  const theirs = make("small", {}, `Their score: ${inWords(challenge)}`);
  element.replaceChildren(make("strong", {}, ...outcome), " ", theirs);
}
