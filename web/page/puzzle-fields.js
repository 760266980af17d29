// The settings that say which board a search starts from.

import { addressOf } from "./address.js";
import { button, field, numberInput } from "./controls.js";
import { html } from "./dom.js";
import { LARGEST } from "./squares.js";
import { counted } from "./words.js";

/** @import { Params } from "./types.js" */

export const USUAL_SIZE = "8";

/** @param {string} value */
export function sizeInput(value) {
  return numberInput(value, { min: 1, max: LARGEST });
}

/**
 * The values go to the server as they are, and it words any refusal.
 * @param {Params} params
 * @param {() => void} changed
 */
export function createPuzzleFields({ n = USUAL_SIZE, place, block }, changed) {
  let puzzle = /** @type {Params} */ ({ n, place, block });
  const size = sizeInput(n);
  const items = (/** @type {string | undefined} */ list) => (list ? list.split(",").length : 0);
  const summary = html(
    "span",
    { class: "puzzle", hidden: !place && !block },
    html(
      "a",
      { href: addressOf("play", puzzle), title: "Edit this puzzle" },
      `${counted(items(place), "fixed queen")}, ${items(block)} blocked`,
    ),
    button(["Clear"], () => {
      size.focus();
      empty();
    }),
  );

  // A puzzle belongs to its size, so a new size also empties the board.
  function empty() {
    puzzle = { n: size.value };
    summary.hidden = true;
    changed();
  }
  size.addEventListener("change", empty);

  return { elements: [field("Size N", size), summary], values: () => puzzle };
}
