// Decides whether a key is for the view, or for the control that has the focus. A control that was
// merely clicked keeps the focus, and must not keep the keys with it.

/** Whether the focus came by pointer, and not by Tab. */
let pointed = false;
/** @type {EventTarget | null} The field or menu whose value has just been settled. */
let settled = null;

addEventListener("pointerdown", () => ([pointed, settled] = [true, null]), true);
addEventListener("focusin", () => (settled = null), true);
addEventListener("input", () => (settled = null), true);
addEventListener("change", ({ target }) => (settled = target), true);
addEventListener("keydown", noteKey, true);

/** @param {KeyboardEvent} event */
function noteKey({ key, target }) {
  if (key === "Tab") pointed = false;
  if (key === "Enter") settled = target;
}

/** @param {Element} input */
export function isTypingIn(input) {
  return input === document.activeElement && input !== settled;
}

/**
 * Hands a view the keys that it has a use for, unless a control has a better claim.
 * @param {Map<string, () => void>} actions By the key's name in lower case.
 * @param {AbortSignal} signal
 */
export function takeKeys(actions, signal) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { target, key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const action = actions.get(key?.toLowerCase());
    if (!action || ctrlKey || metaKey || altKey || defaultPrevented) return;
    if (target instanceof HTMLElement) {
      if (claims(target, key)) return;
      // Some browsers would work the control all the same.
      if (pointed) target.blur();
    }
    settled = target;
    event.preventDefault();
    action();
  }
  document.addEventListener("keydown", press, { signal });
}

/**
 * @param {Element} control
 * @param {string} key
 */
function claims(control, key) {
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  if (control.matches("[type=number]")) {
    return key === "ArrowUp" || key === "ArrowDown" || (key !== " " && isTypingIn(control));
  }
  if (control.matches("[type=text]")) return true;
  if (pointed) return false;
  if (control.matches("select")) return !isSideways && !(key === " " && control === settled);
  if (control.matches("[type=radio]")) return true;
  return key === " " && control.matches("button, summary, [type=checkbox]");
}
