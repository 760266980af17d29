// Race: several searches on the same board and the same clock, to the first solution.

import { positionFrom } from "./address.js";
import { ALGORITHMS, fullName, isLocal } from "./algorithms.js";
import { ask } from "./api.js";
import { createContent } from "./content.js";
import { checkbox, choice, field, numberInput } from "./controls.js";
import { html } from "./dom.js";
import { createLane, lengthOf } from "./lane.js";
import { createPuzzleFields } from "./puzzle-fields.js";
import { Transport } from "./transport.js";
import { counted } from "./words.js";

/** @import { Params, Race, Visit } from "./types.js" */

const USUAL_RUNNERS = "generate-and-test,permutation,incremental,forward-checking,first-fail";

/** @param {Visit} visit */
export function raceView({ params, save, signal }) {
  let names = (params.algorithms ?? USUAL_RUNNERS).split(",").filter(Boolean).map(fullName);
  let speed = params.speed;

  const puzzle = createPuzzleFields(params, start);
  const entries = Object.entries(ALGORITHMS).map(([name, { title }]) => {
    const input = checkbox(names.includes(name));
    return { name, input, element: choice(title, input) };
  });
  const runners = html(
    "div",
    { class: "choices", role: "group", "aria-label": "Runners" },
    ...entries.map(({ element }) => element),
  );
  runners.addEventListener("change", () => {
    names = entries.filter(({ input }) => input.checked).map(({ name }) => name);
    start();
  });
  const seed = numberInput(params.seed ?? "0");
  seed.addEventListener("change", () => start());
  const seedField = field("Seed", seed);
  const content = createContent(signal);

  /** @param {string} [tick] */
  function start(tick) {
    seedField.hidden = !names.some(isLocal);
    const setup = {
      ...puzzle.values(),
      algorithms: names.join(","),
      seed: (!seedField.hidden && seed.value) || undefined,
    };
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

  start(params.tick);
  const settings = html("div", { class: "settings" }, ...puzzle.elements, runners, seedField);
  return [settings, ...content.elements];
}

/**
 * @param {Race} race
 * @param {Visit} visit Its parameters are `tick` and `speed`.
 */
function createTrack(race, { params, save, signal }) {
  const last = race.clock.length - 1;
  const lanes = race.runners.map((runner) => createLane(race, runner));
  const clock = html("strong");
  const results = html("p", { class: "unseen", role: "status" });
  let tick = 0;

  const transport = new Transport(
    {
      unit: "tick",
      seek,
      advance: (count) => show(tick + count),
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
    transport.show(tick, last);
  }

  /** @param {number} target */
  function seek(target) {
    show(target);
    settled();
  }

  function settled() {
    results.textContent = lanes.map((lane) => lane.summary(tick)).join(" ");
    save({ tick: tick > 0 ? String(tick) : undefined, speed: transport.speed });
  }

  seek(positionFrom(params.tick));
  const grid = html("div", { class: "lanes" }, ...lanes.map((lane) => lane.element));
  // One row of up to five boards, or two even rows.
  const columns = lanes.length > 5 ? Math.ceil(lanes.length / 2) : lanes.length;
  grid.style.setProperty("--columns", String(columns));
  grid.classList.toggle("two-rows", columns < lanes.length);
  const rule = "One clock for all, which speeds up. The bars are on a log scale.";
  return html(
    "div",
    { class: "track" },
    html("p", { class: "clock" }, clock, html("span", { class: "idea" }, rule)),
    grid,
    transport.element,
    results,
  );
}
