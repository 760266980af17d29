// Play: solve a puzzle by hand or set one, and ask what can still be done.

import { ask } from "../../api/api.js";
import { createContent } from "../content.js";
import { html } from "../../ui/dom.js";
import { createGame } from "./game.js";
import { positionOf } from "./position.js";
import { USUAL_SIZE, createSizeField } from "../../ui/typing.js";

/** @import { Params, View } from "../../types.js" */

/** @param {View} view */
export function playView(view) {
  const { n = USUAL_SIZE, place, block, moves, edit, was } = view.params;
  /** @type {Params} */
  let state;
  const size = createSizeField(n, view, (value, restored) =>
    start(restored ?? { n: value, edit: state.edit }),
  );
  const content = createContent(view.signal);

  /** @param {Params} params */
  function save(params) {
    state = params;
    view.save(params);
  }

  /** @param {Params} setup */
  function start(setup) {
    save(setup);
    content.replace(async (stale) => {
      const position = positionOf(setup);
      if (position) return createGame(position, { ...view, save, signal: stale });
      // The library has the better words for what is wrong with a puzzle.
      await ask("play", setup, stale);
      throw new Error(
        "Write the size as a number, and squares as ROW:COLUMN with commas between. " +
          "Each move needs a free square of its own.",
      );
    });
  }

  start({ n, place, block, moves, edit, was });
  const idea = html("p", { class: "idea" }, "Place N queens so that none attacks another.");
  const settings = html("div", { class: "settings" }, size.element, view.undo, idea);
  return [settings, size.alert, ...content.elements];
}
