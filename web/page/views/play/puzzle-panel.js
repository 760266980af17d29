// Gets a new puzzle, switches between setting and playing it, and gives a link to it.

import { addressOf, linkTo } from "../../ui/address.js";
import { ask } from "../../api/api.js";
import { button, panel } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { Latest } from "../../api/latest.js";
import { adopted, isAltered, puzzleParams, restored } from "./position.js";

/** @import { Position } from "./position.js" */

const PLAYING = "Framed queens and filled blocks are the puzzle. Your own moves are blue.";
const EDITING = "You are setting the puzzle. What you put on the board stays fixed for the player.";
const ASIDE = " Your own pieces are not part of it, unless you make them givens.";
const LOCAL_HOSTS = ["", "localhost", "127.0.0.1", "[::1]"];

/**
 * @param {(next: Position) => void} change
 * @param {AbortSignal} signal
 */
export function createPuzzlePanel(change, signal) {
  /** @type {Position} */
  let position;
  const status = html("p", { class: "idea", role: "status" });
  const link = html("input", { type: "text", readonly: true, "aria-label": "Link to the puzzle" });
  const mode = button([], () => change({ ...position, editing: !position.editing }));
  const adopt = button(["Make my pieces givens"], () => change(adopted(position)));
  const altered = html(
    "div",
    { class: "actions" },
    html("span", { class: "note" }, "This is no longer the puzzle that you opened."),
    button(["Go back to that"], () => change(restored(position))),
  );
  const aside = () => (position.moves.length > 0 ? ASIDE : "");
  const making = new Latest(signal, (message) => (status.textContent = message));

  function makePuzzle() {
    status.textContent = "Making a puzzle…";
    const seed = String(Math.floor(Math.random() * 2 ** 32));
    making.run(async (stale) => {
      const puzzle = await ask("generate", { n: String(position.puzzle.n), seed }, stale);
      change({ puzzle, original: puzzle, moves: [], editing: false });
    });
  }

  async function copyLink() {
    const reach = LOCAL_HOSTS.includes(location.hostname)
      ? " The link opens only on this computer."
      : "";
    try {
      await navigator.clipboard.writeText(link.value);
      status.textContent = `Copied the puzzle.${aside()}${reach}`;
    } catch {
      link.focus();
      link.select();
      status.textContent = `The link is selected: copy it from there.${aside()}${reach}`;
    }
  }

  return {
    element: panel(
      "setting",
      "The puzzle",
      html("div", { class: "actions" }, button(["New puzzle"], makePuzzle), mode, adopt),
      altered,
      html("div", { class: "actions" }, link, button(["Copy link"], copyLink)),
      status,
    ),
    /** @param {Position} next */
    show(next) {
      position = next;
      making.cancel();
      mode.textContent = position.editing ? "Play the puzzle" : "Edit the puzzle";
      mode.classList.toggle("primary", position.editing);
      status.textContent = position.editing ? EDITING + aside() : PLAYING;
      adopt.hidden = position.moves.length === 0;
      altered.hidden = !isAltered(position);
      link.value = linkTo(addressOf("play", puzzleParams(position.puzzle)));
    },
  };
}
