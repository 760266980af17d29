// Play, pause, step and speed, by button and by key, for anything with numbered positions.

import { button, field, select } from "../ui/controls.js";
import { fill, html } from "../ui/dom.js";
import { takeKeys } from "../ui/keys.js";
import { icon } from "../ui/shapes.js";
import { grouped } from "../ui/words.js";

/** @import { Icon } from "../ui/shapes.js" */

/** Positions a second. */
const SPEEDS = [1, 2, 4, 8, 15, 30, 60, 250, 1000, 5000];

/** A tab that was hidden carries on where it was, without catching up. */
const LONGEST_FRAME_MS = 100;

/**
 * What a transport drives. It answers each move by calling `show`.
 * @typedef {object} Reel
 * @property {string} unit What a position is called.
 * @property {(position: number) => void} seek
 * @property {(count: number) => void} advance Plays up to so many positions on.
 * @property {() => void} settled Called when play stops or the speed changes.
 * @property {{label: string, key: string, action: () => void}} skip The long jump forward.
 */

export class Transport {
  playing = false;
  #reel;
  #position = 0;
  #atEnd = false;
  #frame = 0;
  #toggle = button([], () => this.#playOrPause(), { class: "primary toggle", title: "Key: Space" });
  #slider;
  #speed;

  /** @type {Map<string, () => void>} */
  #keys = new Map([
    [" ", () => this.#playOrPause()],
    ["+", () => this.#shiftSpeed(1)],
    ["=", () => this.#shiftSpeed(1)],
    ["-", () => this.#shiftSpeed(-1)],
  ]);

  /**
   * @param {Reel} reel
   * @param {{speed: string | undefined, usualSpeed: number, signal: AbortSignal}} options
   * @param {HTMLElement[]} extras
   */
  constructor(reel, { speed, usualSpeed, signal }, ...extras) {
    this.#reel = reel;
    this.#speed = select(
      SPEEDS.map((value) => [String(value), `${grouped(value)} / s`]),
      String(SPEEDS.find((value) => String(value) === speed) ?? usualSpeed),
    );
    this.#speed.title = "Keys: + and −";
    this.#speed.addEventListener("change", reel.settled);
    this.#slider = html("input", { type: "range", min: 0, "aria-label": "Timeline" });
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber));

    const { unit, skip } = reel;
    const skipAhead = () => {
      this.pause();
      skip.action();
    };
    this.#keys.set(skip.key.toLowerCase(), skipAhead);
    const buttons = html(
      "div",
      { class: "buttons" },
      this.#mover("start", "Back to the start", "Home", () => 0),
      this.#mover("back", `Previous ${unit}`, "ArrowLeft", () => this.#position - 1),
      this.#toggle,
      this.#mover("forward", `Next ${unit}`, "ArrowRight", () => this.#position + 1),
      button([icon("solution"), skip.label], skipAhead, { title: `Key: ${skip.key}` }),
    );
    this.element = html(
      "div",
      { class: "panel transport", role: "group", "aria-label": "Playback" },
      buttons,
      html("div", { class: "timeline" }, this.#slider, ...extras, field("Speed", this.#speed)),
    );

    this.#setPlaying(false);
    takeKeys(this.#keys, signal);
    signal.addEventListener("abort", () => this.#setPlaying(false));
  }

  get speed() {
    return this.#speed.value;
  }

  /**
   * @param {number} position
   * @param {number} furthest The right end of the slider.
   */
  show(position, furthest) {
    this.#position = position;
    this.#atEnd = position >= furthest;
    this.#slider.max = String(furthest);
    this.#slider.value = String(position);
    if (this.#atEnd) this.pause();
  }

  pause() {
    if (!this.playing) return;
    this.#setPlaying(false);
    this.#reel.settled();
  }

  #playOrPause() {
    if (this.playing) {
      this.pause();
      return;
    }
    if (this.#atEnd) this.#reel.seek(0);
    this.#setPlaying(true);

    let before = performance.now();
    // The first move comes at once, even at the slowest speed.
    let owed = 1;
    const tick = () => {
      const now = performance.now();
      owed += (Math.min(now - before, LONGEST_FRAME_MS) * Number(this.speed)) / 1000;
      before = now;
      this.#frame = requestAnimationFrame(tick);
      if (owed >= 1) this.#reel.advance(Math.floor(owed));
      owed %= 1;
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    this.playing = playing;
    cancelAnimationFrame(this.#frame);
    fill(this.#toggle, icon(playing ? "pause" : "play"), playing ? "Pause" : "Play");
  }

  /** @param {number} position */
  #seek(position) {
    this.pause();
    this.#reel.seek(Math.max(0, position));
  }

  /** @param {number} by */
  #shiftSpeed(by) {
    const speed = SPEEDS[this.#speed.selectedIndex + by];
    if (speed === undefined) return;
    this.#speed.value = String(speed);
    this.#reel.settled();
  }

  /**
   * A button and a key that go to the same position.
   * @param {Icon} shape
   * @param {string} label
   * @param {string} key
   * @param {() => number} target
   */
  #mover(shape, label, key, target) {
    const action = () => this.#seek(target());
    this.#keys.set(key.toLowerCase(), action);
    return button([icon(shape)], action, {
      "aria-label": label,
      "aria-keyshortcuts": key,
      title: `${label}. Key: ${key.replace("Arrow", "")}`,
    });
  }
}
