// Play: place queens and block squares by hand, and ask what can still be done.

import { ask } from "./api.js";
import { createContent } from "./content.js";
import { field } from "./controls.js";
import { html } from "./dom.js";
import { createGame } from "./game.js";
import { USUAL_SIZE, sizeInput } from "./puzzle-fields.js";
import { LARGEST, parseSquares } from "./squares.js";

/** @import { Params, Puzzle, Visit } from "./types.js" */

/** @param {Visit} visit */
export function playView({ params, save, signal }) {
  const { n = USUAL_SIZE, place, block } = params;
  const size = sizeInput(n);
  size.addEventListener("change", () => start({ n: size.value }));
  const content = createContent(signal);

  /** @param {Params} setup */
  function start(setup) {
    save(setup);
    content.replace(async (stale) => {
      const puzzle = puzzleFrom(setup);
      if (puzzle) return createGame(puzzle, save, stale);
      // The server has the better words for what is wrong with it.
      await ask("play", setup, stale);
      throw new Error("Write the size as a number, and squares as ROW:COLUMN with commas between.");
    });
  }

  start({ n, place, block });
  const idea = html("p", { class: "idea" }, "Place N queens so that none attacks another.");
  return [html("div", { class: "settings" }, field("Size N", size), idea), ...content.elements];
}

/**
 * @param {Params} params
 * @returns {Puzzle | undefined}
 */
function puzzleFrom(params) {
  const n = /^\d+$/.test(params.n ?? "") ? Number(params.n) : 0;
  const [fixed, blocked] = [parseSquares(params.place, n), parseSquares(params.block, n)];
  return n >= 1 && n <= LARGEST && fixed && blocked ? { n, fixed, blocked } : undefined;
}
