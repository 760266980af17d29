// Watch: one search, step by step.

import { positionFrom } from "../ui/address.js";
import { ALGORITHMS, fullName } from "../player/algorithms.js";
import { ask } from "../api/api.js";
import { createContent } from "./content.js";
import { field, select } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { createPlayer } from "../player/player.js";
import { createPuzzleFields } from "./puzzle-fields.js";
import { createTuning } from "./tuning.js";

/** @import { Source } from "../player/tape.js" */
/** @import { Params, View } from "../types.js" */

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
  const tuning = createTuning(view, start);
  const idea = html("p", { class: "idea" });
  const content = createContent(signal);

  /** @param {Params} [state] Where to take it up. */
  function start({ step } = {}) {
    const search = { ...puzzle.values(), algorithm, ...tuning.valuesFor([algorithm]) };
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
    ...tuning.elements,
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
