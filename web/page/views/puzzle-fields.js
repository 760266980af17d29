// The settings that say which board a search starts from.

import { addressOf } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { html } from "../ui/dom.js";
import { USUAL_SIZE, createSizeField } from "../ui/typing.js";
import { counted } from "../ui/words.js";

/** @import { Params, View } from "../types.js" */
/** @import { Apply } from "../ui/typing.js" */

/**
 * The values go to the library as they are, and it words any refusal.
 * @param {View} view
 * @param {(restored?: Params) => void} changed
 */
export function createPuzzleFields(view, changed) {
  const { n = USUAL_SIZE, place, block } = view.params;
  let puzzle = /** @type {Params} */ ({ n, place, block });
  const size = createSizeField(n, view, setSize);
  const items = (/** @type {string | undefined} */ list) => (list ? list.split(",").length : 0);
  const editing = () => addressOf("play", { ...puzzle, edit: "1" });
  const offer = html(
    "a",
    {
      class: "fix",
      href: editing(),
      hidden: Boolean(place || block),
      title: "Place queens and blocks in Play, and then search from there",
    },
    "Set fixed queens",
  );
  const summary = html(
    "span",
    { class: "puzzle", hidden: !place && !block },
    html(
      "a",
      { href: editing(), title: "Edit this puzzle" },
      `${counted(items(place), "fixed queen")}, ${items(block)} blocked`,
    ),
    button(["Clear"], () => {
      view.checkpoint();
      view.undo.focus();
      setSize(puzzle.n ?? n);
    }),
  );

  /**
   * A puzzle belongs to its size, so a new size also empties the board.
   * @type {Apply}
   */
  function setSize(value, restored) {
    puzzle = { n: value, place: restored?.place, block: restored?.block };
    summary.hidden = !puzzle.place && !puzzle.block;
    offer.hidden = !summary.hidden;
    offer.href = editing();
    changed(restored);
  }

  return { elements: [size.element, offer, summary], alert: size.alert, values: () => puzzle };
}
