// The small parts that every view is made of.

import { fill, html, wrappable } from "./dom.js";
import { icon } from "./shapes.js";
import { keep, recall } from "./storage.js";

/** @import { Attributes, Child } from "./dom.js" */

/**
 * @param {Child[]} content
 * @param {() => void} action
 * @param {Attributes} [attributes]
 */
export function button(content, action, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, ...content);
  element.addEventListener("click", action);
  return element;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input A checkbox or a radio button.
 */
export function choice(label, input) {
  return html("label", { class: "choice" }, input, label);
}

/** @param {boolean} checked */
export function checkbox(checked) {
  return html("input", { type: "checkbox", checked });
}

/**
 * It grows to show all its digits.
 * @param {string | undefined} value
 * @param {Attributes} [attributes]
 */
export function numberInput(value, attributes = {}) {
  const input = html("input", { type: "number", min: 0, value, ...attributes });
  const fit = () => input.style.setProperty("--digits", String(input.value.length));
  input.addEventListener("input", fit);
  fit();
  return input;
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} value If it is none of the options, nothing is selected.
 */
export function select(options, value) {
  const items = options.map(([key, label]) => html("option", { value: key }, label));
  const element = html("select", {}, ...items);
  element.value = value;
  return element;
}

/**
 * A titled card.
 * @param {string} name Its class.
 * @param {string} title
 * @param {Child[]} children
 */
export function panel(name, title, ...children) {
  const attributes = { class: `panel ${name}`, "aria-label": title };
  return html("section", attributes, html("h2", {}, title), ...children);
}

/**
 * Shows good news, bad news or neither, by an icon as well as by colour.
 * @param {HTMLElement} element
 * @param {boolean | null} right
 * @param {string} text
 */
export function showVerdict(element, right, text) {
  const tone = right === null ? "unknown" : right ? "right" : "wrong";
  element.dataset.tone = tone;
  fill(element, icon(tone), html("span", {}, ...wrappable(text)));
  return element;
}

/** The place where a view says what went wrong. */
export function createAlert() {
  const element = html("p", { class: "alert", role: "alert" });
  return {
    element,
    /** @param {string} message */
    show: (message) => void showVerdict(element, false, message),
    clear: () => fill(element),
  };
}

/**
 * The bar at the top of the page and of the handout.
 * @param {Child[]} children
 */
export function masthead(...children) {
  document.documentElement.style.colorScheme = recall("localStorage", "theme") ?? "";
  const theme = button([icon("theme")], switchTheme, {
    class: "theme",
    title: "Switch between light and dark",
  });
  return html(
    "header",
    {},
    html("h1", {}, icon("queen"), html("span", {}, "Queens")),
    ...children,
    theme,
  );
}

// The page follows the system, but a projector often wants the opposite.
function switchTheme() {
  const { style } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  style.colorScheme = (style.colorScheme || system) === "dark" ? "light" : "dark";
  keep("localStorage", "theme", style.colorScheme);
}
