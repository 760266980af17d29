// How files come to the page: dropped on it, or chosen in the browser's dialog.

import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";

/** @import { Picked, View } from "../../types.js" */

/**
 * Takes files that are dropped anywhere, where the browser would leave the page for them.
 * @param {View["openFiles"]} open
 */
export function takeDrops(open) {
  /** @param {DragEvent} event */
  function follow(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") open(dropped(event.dataTransfer));
  }
  addEventListener("dragover", follow);
  addEventListener("dragleave", follow);
  addEventListener("drop", follow);
}

/**
 * @param {string} label
 * @param {View["openFiles"]} open
 * @param {{isFolder?: boolean}} [options]
 */
export function pickerButton(label, open, { isFolder = false } = {}) {
  const attributes = { type: "file", multiple: true, webkitdirectory: isFolder, hidden: true };
  const input = html("input", attributes);
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    const picked = files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    open(Promise.resolve(picked));
  });
  return [button([label], () => input.click()), input];
}

/** @param {DataTransfer} transfer It can be read only until the first `await`. */
async function dropped({ items }) {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesBelow(entry);
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function filesBelow(entry) {
  const path = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      const leaf = /** @type {FileSystemFileEntry} */ (entry);
      return [{ path, file: await new Promise((resolve, reject) => leaf.file(resolve, reject)) }];
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    const found = [];
    // A folder is listed in batches, and the last is empty.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) return found;
      for (const child of batch) found.push(...(await filesBelow(child)));
    }
  } catch {
    return [{ path }];
  }
}
