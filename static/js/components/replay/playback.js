/**
 * Play, pause, step, scrub and speed, by button and by key.
 * @import { Clock } from "./clock.js"
 */
import { make } from "../../lib/dom.js";
import { iconButton, setIcon } from "../../lib/icon-button.js";
import { figure } from "../../lib/words.js";
import { SPEEDS } from "./clock.js";

export class Playback {
  #slider = make("input", { type: "range", min: "0", ariaLabel: "Position in the replay" });
  #place = make("p", { className: "place" });
  #speed = make(
    "select",
    { ariaLabel: "Speed, in steps a second" },
    ...SPEEDS.map((speed) => new Option(`${figure(speed)}/s`, `${speed}`)),
  );
  #clock;
  #play;
  #backwards;
  #forwards;
  /** @type {Record<string, () => void>} */ #keys;

  /** @param {() => Clock} clock The one that is running now. */
  constructor(clock) {
    this.#clock = clock;
    const keys = this.#keys = {
      Home: () => clock().stopAt(0),
      ArrowLeft: () => clock().stopAt(clock().position - 1),
      " ": () => clock().toggle(),
      ArrowRight: () => clock().stopAt(clock().position + 1),
      End: () => clock().stopAt(clock().last),
    };
    this.#play = iconButton("Play", keys[" "]);
    this.#play.className = "primary";
    this.#backwards = [
      iconButton("To the start", keys.Home),
      iconButton("Step back", keys.ArrowLeft),
    ];
    this.#forwards = [
      iconButton("Step forward", keys.ArrowRight),
      iconButton("To the end", keys.End),
    ];
    this.#slider.oninput = () => clock().stopAt(this.#slider.valueAsNumber);
    // A screen reader reads out every move of a slider that has the focus.
    this.#slider.onfocus = () => clock().stopAt(clock().position);
    this.#speed.onchange = () => clock().chosenSpeed = Number(this.#speed.value);
    this.element = make(
      "div",
      { className: "playback" },
      make("div", { className: "scrubber" }, this.#slider, this.#place),
      make("div", { className: "buttons" }, ...this.#backwards, this.#play, ...this.#forwards),
      this.#speed,
    );
  }

  show() {
    const { position, last, now, speed, isPlaying, isWhole } = this.#clock();
    const step = `Step ${figure(position + 1)} of ${figure(last + 1)}${isWhole ? "" : "+"}`;
    this.#place.textContent = now.shown.length > 1 ? `Work ${figure(now.work)}` : step;
    this.#slider.max = `${last}`;
    this.#slider.valueAsNumber = position;
    this.#slider.ariaValueText = step;
    // Setting the value of an open list would move the choice from under the viewer's hand.
    if (this.#speed.value !== `${speed}`) this.#speed.value = `${speed}`;
    setIcon(this.#play, isPlaying ? "Pause" : "Play");
    for (const button of this.#backwards) button.ariaDisabled = `${position === 0}`;
    for (const button of this.#forwards) button.ariaDisabled = `${position === last}`;
  }

  /**
   * Take a key, unless the control that has the focus has a use for it.
   * @param {KeyboardEvent} event
   */
  press(event) {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const owners = key === " " ? "dialog, select, button" : "dialog, select, input";
    const isOwned = event.target instanceof Element && event.target.closest(owners);
    if (isOwned || shiftKey || altKey || ctrlKey || metaKey || !(key in this.#keys)) return;
    event.preventDefault();
    event.stopPropagation();
    this.#keys[key]();
  }
}
