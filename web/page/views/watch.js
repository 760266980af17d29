// Watch: one search, step by step.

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

const SLIP_IDEA = "A backtracker with a student's slip, held against the right one.";

/** @param {View} view */
export function watchView(view) {
  const { params, save, checkpoint, signal } = view;
  let algorithm = fullName(params.algorithm || "incremental");
  let { slip, speed } = params;

  const puzzle = createPuzzleFields(view, start);
  const menu = select(
    Object.entries(ALGORITHMS).map(([name, { title }]) => [name, title]),
    algorithm,
  );
  // It stays in the menu, to be compared with the right searches.
  if (slip) {
    menu.prepend(html("option", { value: "" }, "With the slip"));
    menu.value = "";
  }
  menu.addEventListener("change", () => {
    checkpoint();
    algorithm = menu.value || "incremental";
    slip = menu.value ? undefined : params.slip;
    start();
  });
  const tuning = createTuning(view, start);
  const idea = html("p", { class: "idea" });
  const content = createContent(signal);

  /** @param {Params} [state] Where to take it up. */
  function start({ step } = {}) {
    const settings = tuning.valuesFor(slip ? [] : [algorithm]);
    const search = { ...puzzle.values(), ...(slip ? { slip } : { algorithm }), ...settings };
    idea.textContent = slip ? SLIP_IDEA : (ALGORITHMS[algorithm]?.idea ?? "");
    save({ ...search, step, speed });

    /** @param {Params} playback */
    const remember = (playback) => {
      speed = playback.speed;
      save({ ...search, ...playback });
    };
    content.replace(async (stale) => {
      // From the start, so that a step that is out of reach still leaves a player to correct it in.
      const recording = await ask("trace", search, stale);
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
    nextSlip: async (step, signal) => (await ask("next-slip", at(step), signal)).step,
  };
}
