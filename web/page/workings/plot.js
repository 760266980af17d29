// A drawing that fills its box. It works in pixels, so that lines and text are never stretched.

import { fill, html, svg } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * The room to draw in, and the size of the page's text, all in pixels.
 * @typedef {{width: number, height: number, em: number}} Room
 */

/** @param {AbortSignal} signal */
export function createPlot(signal) {
  const picture = svg("svg", { role: "img" });
  const element = html("div", { class: "plot" }, picture);
  /** @type {Room | undefined} */
  let room;
  /** @type {(room: Room) => Child[]} */
  let paint = () => [];

  const observer = new ResizeObserver(([{ contentRect }]) => {
    const em = parseFloat(getComputedStyle(element).fontSize);
    room = { width: contentRect.width, height: contentRect.height, em };
    fill(picture, ...paint(room));
  });
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    element,
    /**
     * @param {string} description
     * @param {typeof paint} painter Called again whenever the box changes size.
     */
    draw(description, painter) {
      paint = painter;
      picture.setAttribute("aria-label", description);
      if (room) fill(picture, ...paint(room));
    },
  };
}
