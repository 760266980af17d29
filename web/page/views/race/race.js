// Race: several searches on the same board and the same clock, to the first solution.

import { positionFrom } from "../../ui/address.js";
import { ALGORITHMS, fullName } from "../../player/algorithms.js";
import { ask } from "../../api/api.js";
import { createContent } from "../content.js";
import { checkbox, choice, showVerdict } from "../../ui/controls.js";
import { DEFINITIONS } from "../../player/counters.js";
import { html } from "../../ui/dom.js";
import { createLane, leadersAt, lengthOf } from "./lane.js";
import { boardKey } from "../../player/legend.js";
import { createPuzzleFields } from "../puzzle-fields.js";
import { Transport } from "../../player/transport.js";
import { createTuning } from "../tuning.js";
import { counted } from "../../ui/words.js";

/** @import { Params, Race, View, Visit } from "../../types.js" */

const USUAL_RUNNERS = "generate-and-test,permutation,incremental,forward-checking,first-fail";

/** On a smaller screen the list of runners would push the race out of sight. */
const ROOMY = "(min-width: 700px) and (min-height: 600px)";

/** @param {View} view */
export function raceView(view) {
  const { params, save, checkpoint, signal } = view;
  let names = (params.algorithms ?? USUAL_RUNNERS).split(",").filter(Boolean).map(fullName);
  let speed = params.speed;

  const puzzle = createPuzzleFields(view, start);
  const entries = Object.entries(ALGORITHMS).map(([name, { title }]) => {
    const input = checkbox(names.includes(name));
    return { name, input, element: choice(title, input) };
  });
  const choices = html("div", { class: "choices" }, ...entries.map(({ element }) => element));
  const tuning = createTuning(view, start, { restarts: "1000" });
  const runners = html(
    "details",
    { class: "runners", open: matchMedia(ROOMY).matches },
    html("summary", {}, "Runners and their settings"),
    choices,
    html("div", { class: "actions" }, ...tuning.elements),
  );
  choices.addEventListener("change", () => {
    checkpoint();
    names = entries.filter(({ input }) => input.checked).map(({ name }) => name);
    start();
  });
  const content = createContent(signal);

  /** @param {Params} [state] Where to take it up. */
  function start({ tick } = {}) {
    const setup = { ...puzzle.values(), algorithms: names.join(","), ...tuning.valuesFor(names) };
    save({ ...setup, tick, speed });

    /** @param {Params} playback */
    const remember = (playback) => {
      speed = playback.speed;
      save({ ...setup, ...playback });
    };
    content.replace(async (stale) => {
      if (names.length === 0) throw new Error("Choose at least one algorithm to race.");
      const race = await ask("race", setup, stale);
      return createTrack(race, { params: { tick, speed }, save: remember, signal: stale });
    });
  }

  start(params);
  const settings = [...puzzle.elements, view.undo, runners];
  return [html("div", { class: "settings" }, ...settings), puzzle.alert, ...content.elements];
}

/**
 * @param {Race} race
 * @param {Visit} visit Its parameters are `tick` and `speed`.
 */
function createTrack(race, { params, save, signal }) {
  const last = race.clock.length - 1;
  const lanes = race.runners.map((runner) => createLane(race, runner));
  const clock = html("strong");
  const winner = html("p", { class: "winner" });
  const results = html("p", { class: "unseen", role: "status" });
  let tick = 0;

  const transport = new Transport(
    {
      unit: "tick",
      seek,
      advance(count) {
        show(tick + count);
        remember();
      },
      settled,
      skip: { label: "Finish", key: "End", action: () => seek(last) },
    },
    { speed: params.speed, usualSpeed: 30, signal },
  );

  /** @param {number} target */
  function show(target) {
    tick = Math.min(target, last);
    // The last tick can overshoot the last runner.
    clock.textContent = `${counted(Math.min(race.clock[tick], lengthOf(race)), "square")} tried`;
    for (const lane of lanes) lane.draw(tick);
    showVerdict(winner, ...leadersAt(race, tick));
    transport.show(tick, last);
  }

  /** @param {number} target */
  function seek(target) {
    show(target);
    settled();
  }

  function settled() {
    results.textContent = lanes.map((lane) => lane.summary(tick)).join(" ");
    remember();
  }

  function remember() {
    save({ tick: tick > 0 ? String(tick) : undefined, speed: transport.speed });
  }

  seek(positionFrom(params.tick));
  const grid = html("div", { class: "lanes" }, ...lanes.map((lane) => lane.element));
  // One row of up to six boards, or two even rows.
  const columns = lanes.length > 6 ? Math.ceil(lanes.length / 2) : lanes.length;
  grid.style.setProperty("--columns", String(columns));
  grid.classList.toggle("two-rows", columns < lanes.length);
  const rule =
    `Each has an allowance of ${counted(race.allowance, "square")}, on one clock that speeds up. ` +
    `The bars are on a log scale. ${DEFINITIONS}`;
  const kinds = race.runners.map(({ algorithm }) => ALGORITHMS[algorithm].kind);
  return html(
    "div",
    { class: "track" },
    html("div", { class: "clock" }, clock, winner),
    grid,
    html("div", { class: "rule" }, boardKey(kinds, race, { racing: true }), html("p", {}, rule)),
    transport.element,
    results,
  );
}
