// Says whether a board can still be completed and in how many ways, and gives hints.

import { ask } from "../../api/api.js";
import { button, panel, showVerdict } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { Latest } from "../../api/latest.js";
import { counted } from "../../ui/words.js";

/** @import { Hint, Params } from "../../types.js" */

/**
 * @param {{point: (hint?: Hint) => void, follow: (hint: Hint) => void}} board
 * @param {AbortSignal} signal
 */
export function createAdviser({ point, follow }, signal) {
  const verdict = html("p", { class: "verdict" });
  const ways = html("p", { class: "ways" });
  const hintText = html("p", { class: "hint", role: "status" });
  const hintButton = button([], pressHint, { class: "primary" });
  const asking = new Latest(signal, (message) => {
    showVerdict(verdict, false, message);
    ways.textContent = "";
  });
  /** @type {Hint | null} */
  let hint = null;
  let revealed = false;

  /** @param {Hint | null} next */
  function offer(next) {
    hint = next;
    revealed = false;
    hintText.textContent = "";
    hintButton.textContent = "Hint";
    hintButton.ariaDisabled = String(hint === null);
  }

  // The first press shows the hint, and the second carries it out.
  function pressHint() {
    if (!hint) return;
    if (revealed) {
      follow(hint);
      return;
    }
    revealed = true;
    hintText.textContent = hint.text;
    hintButton.textContent = "Do it";
    point(hint);
  }

  /** @param {string} remark Takes the place of a hint that is shown. */
  function say(remark) {
    offer(hint);
    point();
    hintText.textContent = remark;
  }

  /** @param {Params} puzzle */
  function consider(puzzle) {
    offer(null);
    showVerdict(verdict, null, "Thinking…");
    ways.textContent = "";
    asking.run(async (stale) => {
      const advice = await ask("play", puzzle, stale);
      showVerdict(verdict, advice.completable, advice.text);
      offer(advice.hint);
      ways.textContent = "Counting the ways…";
      const { count } =
        advice.completable === false ? { count: "0" } : await ask("count", puzzle, stale);
      // The count may settle what the search could not.
      if (advice.completable === null && count !== null) {
        const can = count !== "0";
        showVerdict(verdict, can, `This board ${can ? "can" : "cannot"} be completed.`);
      }
      ways.textContent =
        count === null
          ? "The ways cannot be counted in a few seconds"
          : `${counted(count, "way")} to complete it`;
    });
  }

  const element = panel(
    "advice",
    "Can it be completed?",
    html("div", { role: "status" }, verdict, ways),
    html("div", { class: "actions" }, hintButton, hintText),
  );
  return { element, consider, say };
}
