// A chart of whole numbers over time, for the local searches, which have no tree.

import { panel } from "../ui/controls.js";
import { svg } from "../ui/dom.js";
import { createPlot } from "./plot.js";
import { range } from "../board/squares.js";
import { grouped } from "../ui/words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Display } from "../player/player.js" */
/** @import { Room } from "./plot.js" */
/** @import { Stretch } from "../types.js" */

/** @typedef {[time: number, value: number]} Point */

/**
 * @typedef {object} Picture
 * @property {string} description
 * @property {[first: number, last: number]} times
 * @property {[least: number, most: number]} values
 * @property {(pen: ReturnType<typeof penFor>) => Child[]} marks
 */

/** The chart starts with room for so much time, so that the first steps do not fill it. */
const LEAST_SPAN = 12;

/**
 * @param {{name: string, title: string, key: HTMLElement, signal: AbortSignal}} options
 * @param {(history: Stretch) => Picture} pictureOf
 * @returns {Display}
 */
export function createChart({ name, title, key, signal }, pictureOf) {
  const plot = createPlot(signal);
  return {
    element: panel(`workings chart ${name}`, title, plot.element, key),
    draw(_step, history) {
      const picture = pictureOf(history);
      plot.draw(picture.description, (room) => {
        const pen = penFor(picture, room);
        return [pen.axes, ...picture.marks(pen)];
      });
    },
  };
}

/**
 * @param {Picture} picture
 * @param {Room} room
 */
function penFor({ times: [first, latest], values: [least, most] }, { width, height, em }) {
  const last = Math.max(latest, first + LEAST_SPAN);
  const [left, right, top, bottom] = [2.6 * em, width - 1.2 * em, 0.6 * em, height - 1.4 * em];
  const rise = intervalFor(most - least, (bottom - top) / (1.3 * em));
  const [low, high] = [Math.floor(least / rise) * rise, Math.max(most, least + 1)];
  const stride = (right - left) / (last - first);
  const x = (/** @type {number} */ time) => Math.round(left + stride * (time - first));
  const y = (/** @type {number} */ value) =>
    Math.round(bottom - ((bottom - top) * (value - low)) / (high - low));

  const levels = multiples(rise, low, high).flatMap((value) => [
    svg("text", { x: 0.8 * em, y: y(value) }, String(value)),
    svg("path", { d: `M${2 * em} ${y(value)}H${width}` }),
  ]);
  const moments = multiples(intervalFor(last - first, width / (5 * em)), first, last).map((time) =>
    svg("text", { x: x(time), y: height - 0.4 * em }, grouped(time)),
  );
  // In a long run most points fall on the same pixel as the one before.
  const path = (/** @type {string} */ name, /** @type {string[]} */ parts) =>
    svg("path", { class: name, d: parts.filter((part, i) => part !== parts[i - 1]).join("") });

  return {
    axes: svg("g", { class: "axis" }, ...levels, ...moments),
    /**
     * @param {string} name
     * @param {Point[]} points
     */
    line: (name, points) =>
      path(
        name,
        points.map(([time, value], i) => `${i === 0 ? "M" : "L"}${x(time)} ${y(value)}`),
      ),
    /**
     * @param {string} name
     * @param {Point[]} points
     * @param {(x: number, y: number, r: number) => string} shape
     * @param {number} [size] In ems. Without one, the marks shrink so as not to touch.
     */
    marks(name, points, shape, size) {
      const r = size ? size * em : Math.min(0.28 * em, stride / 2);
      return (
        r >= 1 &&
        path(
          name,
          points.map(([time, value]) => shape(x(time), y(value), r)),
        )
      );
    },
  };
}

/**
 * The least round interval that cuts a span into no more than so many parts.
 * @param {number} span
 * @param {number} parts
 */
function intervalFor(span, parts) {
  const exact = Math.max(1, span / Math.min(Math.max(parts, 1), 8));
  const power = 10 ** Math.floor(Math.log10(exact));
  return power * ([1, 2, 5].find((factor) => factor * power >= exact) ?? 10);
}

/**
 * @param {number} interval
 * @param {number} from
 * @param {number} to
 */
function multiples(interval, from, to) {
  return range(Math.ceil(from / interval), Math.floor(to / interval)).map((i) => i * interval);
}
