// Starts the page and a browser for a file of tests, and watches every page for trouble.
//
// The page is `queens serve`, or with SITE=FILE what `scripts/site.sh` wrote, on a static host.
// The browser is Chromium, or with TEST_BROWSER=firefox the system's Firefox. Playwright is
// held at 1.64 for that: 1.66 starts with a command that Firefox ESR 153 does not know.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { PATIENCE_MS, QUEENS, SITE, eventually } from "./basics.js";

export { QUEENS, SITE, eventually };

const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";

/** The requests to the library, and not the page's own modules in `api/`. */
export const API = /\/api\/[a-z-]+\?/;

/** The shell is the same engine without a window, which takes seconds to open for each test. */
const CHROMIUMS = ["chromium-headless-shell", "chromium"];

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
  server = await (SITE ? startHost({ "/": readFileSync(SITE) }) : startQueens());
  origin = server.origin;
  browser = await (IS_FIREFOX
    ? firefox.launch({ channel: "moz-firefox", executablePath: find("firefox-esr", "firefox") })
    : chromium.launch({ executablePath: find(...CHROMIUMS), args: QUIET }));
});

after(async () => {
  server?.stop();
  await browser?.close();
});

/** Starts `queens serve`. */
export async function startQueens() {
  const child = spawn(QUEENS, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "ignore"] });
  const address = await new Promise((resolve, reject) => {
    createInterface({ input: child.stdout }).once("line", resolve);
    child.once("error", reject);
    child.once("exit", (status) => reject(new Error(`${QUEENS} serve exited with ${status}`)));
  });
  return { origin: address, stop: () => child.kill() };
}

/** Starts a static host for some pages, by their paths. */
export async function startHost(pages) {
  const host = createServer(({ url }, response) => {
    response.writeHead(url in pages ? 200 : 404, { "content-type": "text/html" }).end(pages[url]);
  });
  await new Promise((resolve) => host.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${host.address().port}/`,
    stop: () => host.close().closeAllConnections(),
  };
}

function find(...programs) {
  const folders = process.env.PATH.split(path.delimiter);
  const found = programs
    .flatMap((program) => folders.map((folder) => path.join(folder, program)))
    .find(existsSync);
  assert.ok(found, `${programs.join(" or ")} is not on the PATH`);
  return found;
}

const NEEDS_SERVER = new Error("it intercepts requests, and the file makes none");

/**
 * A test in a fresh page. It also fails on a console error, or a request to any other host, and in
 * the file on any request at all. There a test is skipped once it intercepts requests.
 * It is called like `test`: with a name, perhaps options, and a body, which gets the page and `t`.
 */
export function pageTest(name, ...rest) {
  const [body, options] = rest.reverse();
  test(name, options, async (t) => {
    const context = await browser.newContext({ baseURL: origin });
    t.after(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const trouble = watchForTrouble(page);
    for (const method of SITE ? ["route", "waitForRequest", "waitForResponse"] : []) {
      page[method] = () => {
        throw NEEDS_SERVER;
      };
    }

    try {
      await body(page, t);
    } catch (error) {
      if (error !== NEEDS_SERVER) throw error;
      t.skip(error.message);
    }
    assert.deepEqual(trouble, []);
  });
}

function watchForTrouble(page) {
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.stack));
  page.on("console", (message) => {
    // The browser logs each refusal by the API, but the page expects those and shows them.
    const { url } = message.location();
    const refusal = url.startsWith(`${origin}api/`) && !url.endsWith(".js");
    if (message.type() === "error" && !refusal) trouble.push(message.text());
  });
  page.on("request", (request) => {
    const url = request.url();
    const isOwn = SITE ? request.isNavigationRequest() : url.startsWith(origin);
    if (!isOwn && !/^(data|blob|file):/.test(url)) trouble.push(`asked for ${url}`);
  });
  return trouble;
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

/** How many shapes a path of a drawing has. */
export async function marks(page, selector) {
  return (await page.locator(selector).getAttribute("d")).split("M").length - 1;
}
