// Starts the real server and a browser for a file of tests, and watches every page for trouble.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const QUEENS =
  process.env.QUEENS ?? fileURLToPath(new URL("../../target/debug/queens", import.meta.url));

const PATIENCE_MS = 20_000;

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

let server, origin, browser;

before(async () => {
  server = spawn(QUEENS, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  origin = await new Promise((resolve, reject) => {
    createInterface({ input: server.stdout }).once("line", resolve);
    server.once("error", reject);
    server.once("exit", (status) => reject(new Error(`${QUEENS} serve exited with ${status}`)));
  });
  browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
});

after(async () => {
  server.kill();
  await browser?.close();
});

function findChromium() {
  const found = process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, "chromium"))
    .find(existsSync);
  assert.ok(found, "chromium is not on the PATH");
  return found;
}

/**
 * A test in a fresh page. It also fails on a console error, or a request to any other host.
 * @param {string} name
 * @param {(page: import("playwright-core").Page) => Promise<void>} body
 */
export function pageTest(name, body) {
  test(name, async (t) => {
    const context = await browser.newContext({ baseURL: origin });
    t.after(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);

    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.stack));
    page.on("console", (message) => {
      // The browser logs each refusal by the API, but the page expects those and shows them.
      const refusal = message.location().url.startsWith(`${origin}api/`);
      if (message.type() === "error" && !refusal) trouble.push(message.text());
    });
    page.on("request", (request) => {
      const local = [origin, "data:", "file:"].some((start) => request.url().startsWith(start));
      if (!local) trouble.push(`asked for ${request.url()}`);
    });

    await body(page);
    assert.deepEqual(trouble, []);
  });
}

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

/** Waits for an element's text. */
export function reads(locator, expected) {
  return eventually(() => locator.textContent(), expected);
}

/** Waits for a parameter of the address. `null` waits for it to go. */
export function inAddress(page, name, expected) {
  return eventually(() => new URLSearchParams(page.url().split("?")[1]).get(name), expected);
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export function counter(within, name) {
  return within.locator(`[data-counter=${name}]`);
}

/** The queens of a board as a screen reader is told them, in the form `1:2,2:4`. */
export async function queensOn(within) {
  const label = await within.locator(".board").getAttribute("aria-label");
  return [...label.matchAll(/row (\d+), column (\d+)/g)].map(([, r, c]) => `${r}:${c}`).join(",");
}

/** Waits until the player shows a step. */
export function atStep(page, step) {
  return eventually(() => page.getByLabel("Step", { exact: true }).inputValue(), String(step));
}
