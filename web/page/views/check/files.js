// The texts of the files that were opened. They stay in the tab, and the address names them.

import { keepText, newDraft } from "./draft.js";
import { keepBulky, recall } from "../../ui/storage.js";

/** @import { Params, Picked } from "../../types.js" */

/**
 * `unread` says why a file has no text.
 * @typedef {{name: string, text: string, unread?: string}} Text
 */

/** The most that a request may carry. With more, a browser may never see the refusal. */
const MOST_BYTES = 1 << 20;

/** All the texts must fit in memory. A class has far less, and a wrong folder may have far more. */
const MOST_BYTES_IN_ALL = 200 * MOST_BYTES;

const TOO_LONG = "it is more than 1 MiB; run “queens check” on it";

/** @param {string} text */
export function isTooLong(text) {
  return new Blob([text]).size > MOST_BYTES;
}

/**
 * Reads files, and gives the parameters with which Check shows them: one as its text, and several
 * as a table. As for the command, what is hidden in a folder is left out.
 * @param {Picked[]} picked
 * @returns {Promise<Params>}
 */
export async function keepFiles(picked) {
  const shown = picked.filter(({ path }) => !path.includes("/."));
  const texts = [];
  let room = MOST_BYTES_IN_ALL;
  for (const one of shown.toSorted(byPath)) {
    const text = await read(one, room);
    room -= text.text.length;
    texts.push(text);
  }
  const [draft, none] = [newDraft(), { text: undefined, draft: undefined, files: undefined }];
  // The box cannot tell an empty output, which may be right, from none.
  if (texts.length === 1 && !texts[0].name.includes("/") && texts[0].text.trim()) {
    return { ...none, ...keepText(texts[0].text, draft) };
  }
  keepBulky("files", draft, JSON.stringify(texts));
  return { ...none, files: draft };
}

/**
 * @param {string} name What `keepFiles` gave as `files`.
 * @returns {Text[] | undefined} Nothing if they are another tab's, or did not outlast a reload.
 */
export function keptFiles(name) {
  const json = recall("sessionStorage", `files-${name}`);
  return json === undefined ? undefined : JSON.parse(json);
}

/**
 * The command's order: by name, in one folder after another.
 * @param {Picked} a
 * @param {Picked} b
 */
function byPath(a, b) {
  const [first, second] = [a, b].map(({ path }) => path.replaceAll("/", "\0"));
  return Number(first > second) - Number(first < second);
}

/**
 * @param {Picked} picked
 * @param {number} room
 * @returns {Promise<Text>}
 */
async function read({ path: name, file }, room) {
  const unread = (/** @type {string} */ cause) => ({ name, text: "", unread: cause });
  if (file && file.size > MOST_BYTES) return unread(TOO_LONG);
  if (file && file.size > room) return unread("the files before it fill the page's 200 MiB");
  const text = file && (await decode(file));
  if (text === undefined) return unread("the browser cannot read it");
  return isTooLong(text) ? unread(TOO_LONG) : { name, text };
}

/**
 * Not by `file.text()`, which would miss the byte-order mark of PowerShell's UTF-16.
 * @param {File} file
 * @returns {Promise<string | undefined>}
 */
function decode(file) {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve) => {
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
  });
}
