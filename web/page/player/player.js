// Plays one search. Watch and the handout differ only in where the steps come from.

import { positionFrom } from "../ui/address.js";
import { ALGORITHMS, isLocalKind } from "./algorithms.js";
import { createBoard } from "../board/board.js";
import { checkbox, choice, createAlert, field, numberInput } from "../ui/controls.js";
import { DEFINITIONS, createCounters } from "./counters.js";
import { createDisplays } from "./displays.js";
import { html } from "../ui/dom.js";
import { isTypingIn } from "../ui/keys.js";
import { Latest } from "../api/latest.js";
import { boardKey } from "./legend.js";
import { createNarration } from "./narration.js";
import { sceneOf } from "./scene.js";
import { keep, recall } from "../ui/storage.js";
import { Tape } from "./tape.js";
import { Transport } from "./transport.js";

/** @import { Source } from "./tape.js" */
/** @import { Recording, Step, Stretch, Visit } from "../types.js" */

/**
 * A part of the player that shows something about the step in view.
 * @typedef {{element: HTMLElement, draw: (step: Step, history: Stretch) => void}} Display
 */

/** While playing, the step this far ahead is fetched, so that it is there in time. */
const LOOKAHEAD = 1_500;

/** The displays of a local search look back so many steps at most. */
const LOOKBACK = 1_000;

/**
 * @param {Recording} recording
 * @param {Visit} visit Its parameters are `step` and `speed`. A slip with no step opens where
 *   it first shows.
 * @param {Source} [source]
 */
export function createPlayer(recording, { params, save, signal }, source) {
  const { kind } = ALGORITHMS[recording.algorithm];
  const tape = new Tape(recording, source, isLocalKind(kind) ? LOOKBACK : 0);
  let position = recording.steps[0].step;
  let readingAhead = false;

  const alert = createAlert();
  const seeking = new Latest(signal, fail);
  const reading = new Latest(signal, fail);
  const board = createBoard(recording);
  const narration = createNarration(signal);
  const counters = createCounters();
  const counts = recording.counts[0].toLowerCase() + recording.counts.slice(1);
  const displays = [narration, ...createDisplays(recording, { jump, seekSlip }, signal)];
  const stepInput = numberInput("0", { class: "wide" });
  // What is no step leaves the search where it is.
  stepInput.addEventListener("change", () => jump(positionFrom(stepInput.value, position)));
  stepInput.addEventListener("input", () => transport.pause());
  stepInput.addEventListener("blur", showPosition);
  const stopAtSolutions = checkbox(recall("sessionStorage", "stop") !== "false");
  stopAtSolutions.addEventListener("change", () =>
    keep("sessionStorage", "stop", String(stopAtSolutions.checked)),
  );
  const transport = new Transport(
    {
      unit: "step",
      seek: jump,
      advance,
      settled,
      skip: {
        label: "Next solution",
        key: "N",
        action: () => seek((stale) => tape.nextSolution(position, stale)),
      },
    },
    { speed: params.speed, usualSpeed: 4, signal },
    field("Step", stepInput),
    choice("Stop at solutions", stopAtSolutions),
  );
  const element = html(
    "div",
    { class: "player", "data-kind": kind },
    html("div", { class: "stage" }, board.element),
    html("div", { class: "deck" }, transport.element, alert.element),
    html(
      "div",
      { class: "footing" },
      boardKey([kind], recording, { slipping: Boolean(recording.slip) }),
      counters.element,
      html("p", { class: "note counts" }, `“Squares tried” ${counts} ${DEFINITIONS}`),
    ),
    html("div", { class: "displays" }, ...displays.map((display) => display.element)),
  );

  /** @param {number} target */
  function jump(target) {
    transport.pause();
    // A step that is already here shows at once, so that quick key presses each count.
    if (tape.at(target)) show(target);
    seek(async () => target);
  }

  function seekSlip() {
    transport.pause();
    seek(async (stale) => {
      const target = await tape.nextSlip(position, stale);
      if (target !== undefined) return target;
      throw new Error(`On this board the slip does not show${position > 0 ? " again" : ""}.`);
    });
  }

  /** @param {(stale: AbortSignal) => Promise<number>} findTarget */
  function seek(findTarget) {
    alert.clear();
    reading.cancel();
    element.ariaBusy = "true";
    seeking.run(async (stale) => {
      const target = await tape.load(await findTarget(stale), stale);
      if (stale.aborted) return;
      alert.clear();
      element.ariaBusy = "false";
      show(target);
      settled();
    });
  }

  /** @param {number} count */
  function advance(count) {
    if (element.ariaBusy === "true") return;
    // A jump that failed and waits for another try is no longer wanted.
    seeking.cancel();
    let target = position;
    let found = false;
    while (!found && target < position + count && tape.at(target + 1)) {
      target += 1;
      found = stopAtSolutions.checked && tape.at(target)?.event === "solution";
    }
    if (target > position) show(target);
    remember();
    if (found) transport.pause();
    else readAhead();
  }

  async function readAhead() {
    if (readingAhead) return;
    readingAhead = true;
    const wanted = tape.at(position + 1) ? position + LOOKAHEAD : position + 1;
    await reading.run(async (stale) => {
      await tape.load(wanted, stale);
      alert.clear();
    });
    readingAhead = false;
  }

  /** @param {number} target */
  function show(target) {
    const step = tape.at(target);
    if (!step) return;
    position = target;
    tape.keepAround(position);
    const history = tape.history(position);
    board.draw(sceneOf(step, kind));
    counters.draw(step);
    for (const display of displays) display.draw(step, history);
    showPosition();
    // Until the end is known, the slider reaches one step into what has not been seen.
    transport.show(position, tape.furthest + (tape.ended ? 0 : 1));
  }

  function showPosition() {
    if (!isTypingIn(stepInput)) stepInput.value = String(position);
  }

  function settled() {
    if (!transport.playing) narration.announce();
    remember();
  }

  function remember() {
    const isUsual = position === 0 && !recording.slip;
    save({ step: isUsual ? undefined : String(position), speed: transport.speed });
  }

  /** @param {string} message */
  function fail(message) {
    element.ariaBusy = "false";
    showPosition();
    transport.pause();
    alert.show(message);
  }

  show(position);
  if (recording.slip && params.step === undefined) seekSlip();
  else jump(positionFrom(params.step));
  return element;
}
