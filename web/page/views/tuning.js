// The settings that only some algorithms take. The library judges their values.

import { ALGORITHMS, isLocal } from "../player/algorithms.js";
import { field, numberInput } from "../ui/controls.js";
import { followTyping } from "../ui/typing.js";

/** @import { Params, View } from "../types.js" */

const climbs = (/** @type {string} */ name) => ALGORITHMS[name]?.kind === "climbs";
const is = (/** @type {string} */ wanted) => (/** @type {string} */ name) => name === wanted;

/**
 * `usual` is what the library takes for an empty field, and it refuses any value up to `floor`,
 * which more digits may yet cure. Tests hold both to the library.
 */
const SETTINGS = [
  { name: "seed", label: "Seed", usual: "0", takenBy: isLocal, help: "Picks the random numbers" },
  {
    name: "restarts",
    label: "Restarts",
    usual: "0",
    takenBy: climbs,
    help: "How often a search that is stuck at a local optimum may start again",
  },
  {
    name: "sideways",
    label: "Sideways moves",
    usual: "0",
    takenBy: is("hill-climbing"),
    help: "How many moves in a row may leave the board no better",
  },
  {
    name: "temperature",
    label: "Temperature",
    usual: "1",
    floor: 0.01,
    isDecimal: true,
    takenBy: is("annealing"),
    help: "The temperature at the start, above 0.01",
  },
  {
    name: "cooling",
    label: "Cooling",
    usual: "0.999",
    floor: 0,
    isDecimal: true,
    takenBy: is("annealing"),
    help: "Multiplies the temperature after each try. Above 0 and below 1",
  },
  {
    name: "population",
    label: "Population",
    usual: "20",
    floor: 1,
    takenBy: is("genetic"),
    help: "The boards in each generation",
  },
  {
    name: "mutation",
    label: "Mutation",
    usual: "0.8",
    isDecimal: true,
    takenBy: is("genetic"),
    help: "The chance that a child has one queen moved, from 0 to 1",
  },
  {
    name: "generations",
    label: "Generations",
    usual: "1000",
    takenBy: is("genetic"),
    help: "How many are bred before it gives up",
  },
];

/**
 * @param {View} view
 * @param {(restored?: Params) => void} changed
 * @param {Params} [usualHere] Where this view's route takes other values for empty fields.
 */
export function createTuning({ params, checkpoint }, changed, usualHere = {}) {
  // Always a seed, so that a bookmark says which search it is.
  const given = /** @type {Params} */ ({ seed: "0", ...params });
  const fields = SETTINGS.map(({ name, label, usual, floor, isDecimal, takenBy, help }) => {
    const input = numberInput(given[name], {
      placeholder: usualHere[name] ?? usual,
      step: isDecimal && "any",
      title: help,
    });
    const isUnfinished = () => floor !== undefined && input.valueAsNumber <= floor;
    followTyping(input, checkpoint, (_, restored) => changed(restored), { isUnfinished });
    return { name, input, takenBy, element: field(label, input) };
  });

  return {
    elements: fields.map(({ element }) => element),
    /**
     * Shows only the fields that these algorithms take, and gives their values.
     * @param {string[]} algorithms
     */
    valuesFor(algorithms) {
      /** @type {Params} */
      const values = {};
      for (const { name, input, takenBy, element } of fields) {
        element.hidden = !algorithms.some(takenBy);
        if (!element.hidden && input.value) values[name] = input.value;
      }
      return values;
    },
  };
}
