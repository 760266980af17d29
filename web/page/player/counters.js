// The work that a search has done so far.

import { html } from "../ui/dom.js";
import { grouped } from "../ui/words.js";

/** @import { Counters, Step } from "../types.js" */

const LABELS = {
  squares: "Squares tried",
  nodes: "Nodes",
  boards: "Boards tested",
  solutions: "Solutions",
};

/** What the counters count that are the same for every search. */
export const DEFINITIONS =
  "Nodes are the boards that a search has stood on. Boards tested are full ones, judged as a whole.";

/** @param {(keyof Counters)[]} [names] */
export function createCounters(names = ["squares", "nodes", "boards", "solutions"]) {
  const values = names.map((name) => html("dd", { "data-counter": name }));
  const items = names.map((name, i) => html("div", {}, html("dt", {}, LABELS[name]), values[i]));
  return {
    element: html("dl", { class: "counters" }, ...items),
    /** @param {Step} step */
    draw({ counters }) {
      names.forEach((name, i) => (values[i].textContent = grouped(counters[name])));
    },
  };
}
