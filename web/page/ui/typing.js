// A setting takes effect as it is typed. If it waited for the focus to leave, the view would be
// rebuilt under the very click or Tab that took the focus away.

import { createAlert, field, numberInput } from "./controls.js";
import { LARGEST } from "../board/squares.js";

/** @import { Params, View } from "../types.js" */

/**
 * Told the new value. If typing has led back to where it began, also the view's state at that time.
 * @typedef {(value: string, restored?: Params) => void} Apply
 */

export const USUAL_SIZE = "8";

/**
 * All that is typed in one go is one change for Undo and Back.
 * @param {HTMLInputElement} input
 * @param {View["checkpoint"]} checkpoint
 * @param {Apply} apply
 * @param {object} rules
 * @param {() => string | undefined} [rules.read] The value, unless the setting should stay.
 * @param {() => boolean} [rules.isUnfinished] Such a value waits until the typing has ended.
 */
export function followTyping(input, checkpoint, apply, rules) {
  const { read = () => input.value, isUnfinished = () => false } = rules;
  let applied = input.value;
  let first = applied;
  /** @type {Params} */
  let before;

  function take() {
    const value = read() ?? first;
    if (value === applied) return;
    if (applied === first) before = checkpoint();
    applied = value;
    apply(value, value === first ? before : undefined);
  }

  function finish() {
    if (isUnfinished()) take();
    first = input.value = applied;
  }

  input.addEventListener("input", () => isUnfinished() || take());
  input.addEventListener("blur", finish);
  input.addEventListener("keydown", ({ key }) => key === "Enter" && finish());
}

/**
 * A size that is out of range changes nothing.
 * @param {string} n
 * @param {View} view
 * @param {Apply} apply
 */
export function createSizeField(n, { checkpoint, signal }, apply) {
  const input = numberInput(n, { min: 1, max: LARGEST });
  const alert = createAlert();
  function read() {
    if (input.validity.valid) {
      alert.clear();
      return input.value ? String(input.valueAsNumber) : undefined;
    }
    alert.show(`N must be a whole number from 1 to ${LARGEST} here, so the board stays as it was.`);
    return undefined;
  }
  followTyping(input, checkpoint, apply, { read });
  // Not as the focus leaves, which would move things from under the click.
  document.addEventListener("click", alert.clear, { signal });
  return { input, element: field("Size N", input), alert: alert.element };
}
