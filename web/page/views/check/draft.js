// The text that Check works on. A short one is in the address, and a long one is named there.

import { keepBulky, recall } from "../../ui/storage.js";

/** @import { Params } from "../../types.js" */

/** A longer text would make an address that is no use as a bookmark. */
const LONGEST_IN_ADDRESS = 4_000;

/**
 * @param {Params} params
 * @returns {string | undefined} Nothing if the text is a long one from another tab.
 */
export function textOf({ text = "", draft }) {
  return draft ? recall("sessionStorage", `draft-${draft}`) : text;
}

/** A name for a long text. Under the same name, each version takes the place of the last. */
export function newDraft() {
  return Math.random().toString(36).slice(2, 10);
}

/**
 * Keeps a text, and gives the parameters that find it again.
 * @param {string} text
 * @param {string} draft
 * @returns {Params}
 */
export function keepText(text, draft) {
  if (text.length <= LONGEST_IN_ADDRESS) return { text: text || undefined };
  keepBulky("draft", draft, text);
  return { draft };
}
