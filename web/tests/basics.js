// What the tests need whichever way they drive a browser.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const QUEENS =
  process.env.QUEENS ?? fileURLToPath(new URL("../../target/debug/queens", import.meta.url));
export const SITE = process.env.SITE;

export const PATIENCE_MS = 20_000;

/** Waits until `read` gives a value that equals `expected`, or matches it if that is a pattern. */
export async function eventually(read, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.deepEqual;
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return compare(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}
