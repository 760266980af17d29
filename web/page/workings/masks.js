// The bitboard's masks: those of the row in hand, and how a queen shifts them for the next row.

import { panel } from "../ui/controls.js";
import { classes, fill, html } from "../ui/dom.js";
import { chip, keyOf } from "../player/legend.js";

/** @import { Display } from "../player/player.js" */
/** @import { Masks, Puzzle } from "../types.js" */

/** On larger boards a bit has no room for its digit. */
const DIGITS_UP_TO = 16;

/**
 * Each mask, how the next row's is made of it, and how far that moves a queen's bit to the right.
 * @type {[name: Exclude<keyof Masks, "row">, next: string, shift?: number][]}
 */
const MASKS = [
  ["columns", "columns | queen", 0],
  ["rising", "(rising | queen) >> 1 ←", -1],
  ["falling", "(falling | queen) << 1 →", 1],
  ["allowed", "allowed by the puzzle"],
  ["free", "free"],
];

/**
 * @param {Puzzle} puzzle
 * @returns {Display}
 */
export function createMasks({ n, fixed, blocked }) {
  const shown = MASKS.filter(([name]) => name !== "allowed" || fixed.length + blocked.length > 0);
  const [now, next] = [html("div", { class: "now" }), html("div", { class: "next" })];
  const body = html(
    "div",
    { class: classes({ tables: true, crowded: n > DIGITS_UP_TO }) },
    now,
    next,
  );
  const key = keyOf(
    [chip("held", "1"), "attacked"],
    [chip("free", "1"), "free"],
    [chip("free tried", "1"), "tried"],
    [chip("probed", ""), "the queen's bit"],
  );

  /**
   * @param {string} name
   * @param {string | undefined} mask Blank if no row is in hand.
   * @param {number | undefined} queen The column of her bit.
   * @param {string} [untried]
   */
  function bits(name, mask = " ".repeat(n), queen, untried = mask) {
    const chips = [...mask].map((digit, index) => {
      const [isSet, probed] = [digit === "1", index + 1 === queen];
      const free = isSet && (name === "free" || name === "allowed");
      const tried = free && !probed && untried[index] === "0";
      return chip(classes({ held: isSet && !free, free, tried, probed }), digit);
    });
    return html("span", { class: "bits", "data-mask": name }, ...chips);
  }

  return {
    element: panel("workings masks", "The masks, lowest bit on the left", body, key),
    draw(step) {
      const { masks, untried, next: below } = step.workings ?? {};
      const queen = step.event === "place" ? step.square[1] : undefined;
      fill(
        now,
        html("h3", {}, masks ? `Row ${masks.row}` : "No row is in hand"),
        ...shown.flatMap(([name]) => [
          html("code", {}, name),
          name === "free" ? bits(name, masks?.free, queen, untried) : bits(name, masks?.[name], 0),
        ]),
      );
      next.classList.toggle("idle", !below);
      fill(
        next,
        html("h3", {}, below ? `Handed to row ${below.row}` : "Handed down when a queen is placed"),
        ...shown.flatMap(([name, making, shift]) => [
          html("code", {}, making),
          bits(name, below?.[name], below && queen && shift !== undefined ? queen + shift : 0),
        ]),
      );
    },
  };
}
