// The search as a textbook's program, with a mark on the line that the step is on.

import { html } from "../ui/dom.js";

/** @import { Display } from "./player.js" */
/** @import { Code } from "../types.js" */

const COMMENT_OR_KEYWORD = /(\/\/.*|\b(?:const|continue|fn|for|if|in|let|mut|return|type|while)\b)/;

/** Once folded away it stays so, through a change of size or algorithm. */
let isOpen = true;

/**
 * @param {Code} code
 * @param {AbortSignal} signal
 * @returns {Display}
 */
export function createCodePane({ file, lines, caveat, slipped }, signal) {
  const items = lines.map(lineOf);
  for (const [line, instead] of slipped) {
    const label = html("span", {}, "With the slip:");
    items[line - 1].classList.add("at-fault");
    items[line - 1].append(html("p", { class: "slipped" }, label, " ", html("code", {}, instead)));
  }
  const listing = html("ol", { class: "listing", "aria-label": file, tabindex: 0 }, ...items);
  const element = html(
    "details",
    { class: "panel code", open: isOpen || slipped.length > 0 },
    html("summary", {}, "The code ", html("span", { class: "note" }, `examples/${file}`)),
    html("div", { class: "sheet" }, listing, caveat && html("p", { class: "note" }, caveat)),
  );
  element.addEventListener("toggle", () => (isOpen = element.open));
  /** @type {HTMLElement | undefined} */
  let marked;

  // Not by `scrollIntoView`, which would move the whole page.
  function reveal() {
    if (!marked) return;
    const { offsetTop: top, offsetHeight: height } = marked;
    const { scrollTop, clientHeight } = listing;
    if (top < scrollTop || top + height > scrollTop + clientHeight) {
      listing.scrollTop = top - (clientHeight - height) / 2;
    }
  }
  const observer = new ResizeObserver(reveal);
  observer.observe(listing);
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    element,
    draw({ code_line: line }) {
      marked?.removeAttribute("aria-current");
      marked = line ? items[line - 1] : undefined;
      marked?.setAttribute("aria-current", "step");
      reveal();
    },
  };
}

/** @param {string} line */
function lineOf(line) {
  const indent = line.length - line.trimStart().length;
  const parts = line
    .slice(indent)
    .split(COMMENT_OR_KEYWORD)
    .map((part, i) => (i % 2 === 0 ? part : html(part.startsWith("//") ? "i" : "b", {}, part)));
  const spaces = html("span", { class: "indent" }, line.slice(0, indent));
  const item = html("li", {}, html("code", {}, spaces, ...parts));
  // A line that has to wrap goes on under its own start.
  item.style.setProperty("--indent", String(indent));
  return item;
}
