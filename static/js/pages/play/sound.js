/** A few plucked notes, made on the spot. They are off until the player asks for them. */
import { load, onOutsideChange, save } from "../../lib/storage.js";

const MIDDLE_C_HERTZ = 261.63;
// In semitones. Any run of these notes sounds well.
const PENTATONIC = [0, 2, 4, 7, 9];
const TUNES = { shortest: [0, 4, 7, 12, 16, 19, 24], longer: [7, 9, 11], invalid: [-5, -8] };
const BEAT_SECONDS = 0.11;
const NOTE_SECONDS = 0.4;

export class Sound {
  /** @type {AudioContext | null} */ #audio = null;
  #switch;

  /** @param {HTMLInputElement} checkbox */
  constructor(checkbox) {
    this.#switch = checkbox;
    const recall = () => checkbox.checked = load("sound", checkbox.checked);
    recall();
    onOutsideChange(recall);
    checkbox.onchange = () => {
      save("sound", checkbox.checked);
      this.#play([0, 7]);
    };
  }

  /** The notes climb as a route grows. @param {number} stops */
  step(stops) {
    const rung = (stops - 1) % (3 * PENTATONIC.length);
    this.#play([12 * Math.floor(rung / PENTATONIC.length) + PENTATONIC[rung % PENTATONIC.length]]);
  }

  /** @param {keyof TUNES} verdict */
  verdict(verdict) {
    this.#play(TUNES[verdict]);
  }

  /** @param {number[]} semitones */
  #play(semitones) {
    if (!this.#switch.checked) return;
    const audio = this.#audio ??= new AudioContext();
    // A browser keeps a page silent until it has been touched.
    if (audio.state !== "running") audio.resume();
    semitones.forEach((semitone, beat) => {
      const start = audio.currentTime + beat * BEAT_SECONDS;
      const [tone, volume] = [audio.createOscillator(), audio.createGain()];
      tone.type = "triangle";
      tone.frequency.value = MIDDLE_C_HERTZ * 2 ** (semitone / 12);
      volume.gain.setValueAtTime(0.14, start);
      volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + NOTE_SECONDS);
    });
  }
}
