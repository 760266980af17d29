// Watch: one search, step by step.

import { positionFrom } from "./address.js";
import { ALGORITHMS, fullName, isLocal } from "./algorithms.js";
import { ask } from "./api.js";
import { createContent } from "./content.js";
import { field, numberInput, select } from "./controls.js";
import { html } from "./dom.js";
import { createPlayer } from "./player.js";
import { createPuzzleFields } from "./puzzle-fields.js";
import { followTyping } from "./typing.js";

/** @import { Source } from "./tape.js" */
/** @import { Params, View } from "./types.js" */

/** @param {View} view */
export function watchView(view) {
  const { params, save, checkpoint, signal } = view;
  let algorithm = fullName(params.algorithm || "incremental");
  let speed = params.speed;

  const puzzle = createPuzzleFields(view, start);
  const menu = select(
    Object.entries(ALGORITHMS).map(([name, { title }]) => [name, title]),
    algorithm,
  );
  menu.addEventListener("change", () => {
    checkpoint();
    algorithm = menu.value;
    start();
  });
  const tuning = [
    // Always a seed, or a bookmark would not bring the same search back.
    option("seed", "Seed", params.seed ?? "0", isLocal),
    option("restarts", "Restarts", params.restarts, isLocal),
    option("sideways", "Sideways moves", params.sideways, (name) => name === "hill-climbing"),
  ];
  const idea = html("p", { class: "idea" });
  const content = createContent(signal);

  /**
   * A setting that only some algorithms take.
   * @param {string} name
   * @param {string} label
   * @param {string | undefined} value
   * @param {(algorithm: string) => boolean} appliesTo
   */
  function option(name, label, value, appliesTo) {
    const input = numberInput(value, { placeholder: "default" });
    followTyping(input, checkpoint, (_, restored) => start(restored));
    return { name, input, appliesTo, element: field(label, input) };
  }

  /** @param {Params} [state] Where to take it up. */
  function start({ step } = {}) {
    /** @type {Params} */
    const search = { ...puzzle.values(), algorithm };
    for (const { name, input, appliesTo, element } of tuning) {
      element.hidden = !appliesTo(algorithm);
      if (!element.hidden && input.value) search[name] = input.value;
    }
    idea.textContent = ALGORITHMS[algorithm]?.idea ?? "";
    save({ ...search, step, speed });

    /** @param {Params} playback */
    const remember = (playback) => {
      speed = playback.speed;
      save({ ...search, ...playback });
    };
    content.replace(async (stale) => {
      const recording = await ask("trace", { ...search, step: String(positionFrom(step)) }, stale);
      const visit = { params: { step, speed }, save: remember, signal: stale };
      return createPlayer(recording, visit, sourceOf(search));
    });
  }

  start(params);
  const settings = html(
    "div",
    { class: "settings" },
    ...puzzle.elements,
    field("Algorithm", menu),
    ...tuning.map(({ element }) => element),
    view.undo,
    idea,
  );
  return [settings, puzzle.alert, ...content.elements];
}

/**
 * @param {Params} search
 * @returns {Source}
 */
function sourceOf(search) {
  const at = (/** @type {number} */ step) => ({ ...search, step: String(step) });
  return {
    stretch: (step, signal) => ask("trace", at(step), signal),
    nextSolution: async (step, signal) => (await ask("next-solution", at(step), signal)).step,
  };
}
