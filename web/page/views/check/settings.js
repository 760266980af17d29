// What Check demands of a text, and how it reads one.

import { checkbox, choice, field, numberInput, select } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";

/** @import { Params } from "../../types.js" */

const DEMANDS = {
  complete: "Every solution",
  ordered: "Every solution, in order",
  unique: "One of each symmetry class",
};

const RARER = {
  count: "The number of solutions",
  "allow-repeats": "Allow repeats",
  "by-column": "Lists go by column",
};

/**
 * @param {Params} params
 * @param {(isTyping: boolean) => void} changed
 */
export function createSettings(params, changed) {
  /** @type {[name: string, input: HTMLInputElement][]} */
  const ticks = [];

  /** @param {Record<string, string>} labels */
  function choicesOf(labels) {
    return Object.entries(labels).map(([name, label]) => {
      const input = checkbox(params[name] === "1");
      ticks.push([name, input]);
      return choice(label, input);
    });
  }

  const size = numberInput(params.size, { min: 1, placeholder: "any" });
  const base = select(
    [
      ["", "Work it out"],
      ["0", "From 0"],
      ["1", "From 1"],
    ],
    params.base ?? "",
  );
  const demands = { class: "choices", role: "group", "aria-label": "What to demand" };
  const element = html(
    "div",
    { class: "actions" },
    html("div", demands, ...choicesOf(DEMANDS)),
    field("Size N", size),
    field("Numbering", base),
    html(
      "details",
      { class: "more", open: Object.keys(RARER).some((name) => params[name] === "1") },
      html("summary", {}, "More options"),
      html("div", { class: "choices" }, ...choicesOf(RARER)),
    ),
  );
  element.addEventListener("input", ({ target }) => changed(target === size));

  return {
    element,
    values() {
      /** @type {Params} */
      const values = { size: size.value || undefined, base: base.value || undefined };
      for (const [name, input] of ticks) values[name] = input.checked ? "1" : undefined;
      return values;
    },
  };
}
