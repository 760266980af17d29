// Text that changes all the time must show whole, and yet not shake what is below it.

/**
 * Gives a function to call before each change to a box, which then may grow and never shrinks.
 * @param {HTMLElement} box
 * @param {AbortSignal} signal
 */
export function keepSteady(box, signal) {
  let width = innerWidth;
  // A phone changes its height as it scrolls, which wraps nothing anew.
  function release() {
    if (width !== innerWidth) box.style.minHeight = "";
    width = innerWidth;
  }
  addEventListener("resize", release, { signal });

  return () => {
    const { height } = box.getBoundingClientRect();
    if (height > 0) box.style.minHeight = `${height}px`;
  };
}
