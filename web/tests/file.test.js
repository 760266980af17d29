// What only concerns the one file that `scripts/site.sh` writes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { SITE, eventually, pageTest, reads, startHost, startQueens } from "./harness.js";

const file = { skip: !SITE && "SITE names no file" };

/** It would run for years. */
const ENDLESS = { n: "30", algorithm: "generate-and-test" };

/** Opens the file from disk, with `ask` giving an answer or `{error}`, and the workers counted. */
async function openForAsking(page) {
  await page.goto(`${pathToFileURL(SITE)}#check`);
  await page.evaluate(async () => {
    const api = await import("queens/api/api.js");
    window.ask = (route, params, body, signal = new AbortController().signal) =>
      api.ask(route, params, signal, body).catch((error) => ({ error: error.message }));
    window.busy = new Set();
    window.Worker = class extends Worker {
      postMessage(message) {
        super.postMessage(message);
        window.busy.add(this);
        this.addEventListener("message", () => window.busy.delete(this));
      }
      terminate() {
        super.terminate();
        window.busy.delete(this);
      }
    };
  });
  return (...request) => page.evaluate((parts) => window.ask(...parts), request);
}

/** Follows the links through all four views, each of which must get an answer. */
async function tour(within) {
  const go = (name) => within.getByRole("link", { name, exact: true }).click();
  await within.locator(".narration").waitFor();
  await go("Race");
  await within.locator(".lane").first().waitFor();
  await go("Play");
  await reads(within.locator(".ways"), /^92 ways/);
  await go("Check");
  await within.getByLabel("Output to check").fill("1 2 3 4");
  await within.getByRole("button", { name: "Check", exact: true }).click();
  await reads(within.locator(".verdict"), /^Wrong/);
}

test("it is under 2 MiB", file, () => {
  assert.ok(statSync(SITE).size < 2 ** 21, `${statSync(SITE).size} bytes`);
});

test("the script does not replace another page", file, (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "queens-site-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(path.join(folder, "index.html"), "My course");
  const script = fileURLToPath(new URL("../../scripts/site.sh", import.meta.url));
  const { status, stderr } = spawnSync(script, [folder], { encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /is another page/);
  assert.equal(readFileSync(path.join(folder, "index.html"), "utf8"), "My course");
});

pageTest("every view works from disk", file, async (page) => {
  await page.goto(pathToFileURL(SITE).href);
  await tour(page);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  pageTest(`every view works in a course site's <iframe ${sandbox}>`, file, async (page, t) => {
    const host = await startHost({
      "/course": `<link rel="icon" href="data:,">
        <iframe ${sandbox} src="files/queens.html" width="1200" height="680"></iframe>`,
      "/files/queens.html": readFileSync(SITE),
    });
    t.after(host.stop);
    await page.goto(`${host.origin}course`);
    await tour(page.frameLocator("iframe"));
  });
}

pageTest("it answers and refuses just as the server does", file, async (page, t) => {
  const server = await startQueens();
  t.after(server.stop);
  const ask = await openForAsking(page);
  for (const [route, query, body] of [
    ["trace", "n=8&algorithm=first-fail&step=2500"],
    ["trace", "n=12&algorithm=min-conflicts&seed=18446744073709551615"],
    ["trace", "n=8&algorithm=hill-climbing&seed=3&sideways=20&restarts=5"],
    ["trace", "n=8&algorithm=annealing&seed=3&step=300"],
    ["trace", "n=8&algorithm=genetic&seed=3"],
    ["trace", "n=6&step=9007199254740991"],
    ["trace", "n=4294967304"],
    ["next-solution", "n=10&step=5000"],
    ["race", "n=6&algorithms=gt,bitboard,hill-climbing,min-conflicts&seed=7"],
    ["play", "n=32&place=1:1,5:9&block=2:3"],
    ["play", "n=8&place=1:1,2:3,3:5,4:2"],
    ["play", "n=8&place=9:1"],
    ["generate", "n=10&seed=5"],
    ["count", "n=12"],
    ["count", "n=12&place=3:7&block=1:1,9:2"],
    ["count", "n=32"],
    ["check", "complete=1&unique=1", "♛ · · ·\n· · ♛ ·\n· ♛ · ·\n· · · ♛\n"],
    ["check", "complete=1", "[1,3,5,7,9,11,13,2,4,6,8,10,12]"],
    ["check", "", "\nnothing like a board"],
    ["check", "", ""],
    ["check", "size=8", "2113"],
    ["trace", "n=6&slip=queen-not-cleared"],
    ["next-slip", "n=8&slip=reversed"],
    ["row", "name=out.txt&complete=1", "[2,4,1,3]"],
  ]) {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`${server.origin}api/${route}?${query}`, { method, body });
    const params = Object.fromEntries(new URLSearchParams(query));
    assert.deepEqual(await ask(route, params, body), await response.json(), `${route}?${query}`);
  }
});

pageTest("it gives the published count of a board that takes real work", file, async (page) => {
  const ask = await openForAsking(page);
  assert.deepEqual(await ask("count", { n: "15" }), { count: "2279184" });
});

pageTest("endless work holds nothing up, and ends at its time limit", file, async (page) => {
  const ask = await openForAsking(page);
  let hasEnded = false;
  const endless = ask("next-solution", ENDLESS).finally(() => (hasEnded = true));
  assert.deepEqual(await ask("count", { n: "8" }), { count: "92" });
  assert.equal(hasEnded, false);
  assert.match((await endless).error, /longer than the page waits/);
});

pageTest("cancelling ends the worker, and the next request gets another", file, async (page) => {
  const ask = await openForAsking(page);
  const busy = () => page.evaluate(() => window.busy.size);
  await page.evaluate((params) => {
    window.job = new AbortController();
    window.outcome = window.ask("next-solution", params, undefined, window.job.signal);
  }, ENDLESS);
  await eventually(busy, 1);
  const outcome = await page.evaluate(() => {
    window.job.abort(new Error("Cancelled"));
    return window.outcome;
  });
  assert.deepEqual([outcome, await busy()], [{ error: "Cancelled" }, 0]);
  assert.deepEqual(await ask("count", { n: "9" }), { count: "352" });
});

pageTest("a browser without WebAssembly is told so", file, async (page) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("/");
  await page.getByText("allows WebAssembly").first().waitFor();
});

pageTest("a site that forbids its scripts shows why, not a blank page", file, async (page, t) => {
  const policy = `<meta http-equiv="content-security-policy" content="default-src 'self'">`;
  const host = await startHost({
    "/": readFileSync(SITE, "utf8").replace("<head>", `<head>${policy}`),
  });
  t.after(host.stop);
  // In a page of its own, since the browser complains on the console.
  const forbidden = await page.context().newPage();
  await forbidden.goto(host.origin);
  assert.ok(await forbidden.getByText("does not let the page run").isVisible());

  await page.goto("/");
  await page.getByText("does not let the page run").waitFor({ state: "hidden" });
});
