// The one file and the handout, from disk, in Safari's engine. Playwright cannot drive the system's
// WebKit, so this speaks WebDriver to Debian's `webkit2gtk-driver`, which needs a display.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { QUEENS, SITE, eventually } from "./basics.js";

const folder = mkdtempSync(path.join(tmpdir(), "queens-webkit-"));
let driver, base;

async function send(method, route, body) {
  const response = await fetch(base + route, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  assert.ok(response.ok, value?.message);
  return value;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

before(async () => {
  const port = await freePort();
  driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  base = `http://127.0.0.1:${port}`;
  await eventually(async () => (await send("GET", "/status")).ready, true);
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  base += `/session/${sessionId}`;
});

after(async () => {
  await send("DELETE", "").finally(() => driver.kill());
  rmSync(folder, { recursive: true });
});

const open = (file, address) => send("POST", "/url", { url: pathToFileURL(file).href + address });

/** Waits for an element, and gives its route. */
async function find(value, using = "css selector") {
  let found;
  const look = async () =>
    ([found] = Object.values(await send("POST", "/element", { using, value })));
  await eventually(async () => (await look()).length, 1);
  return `/element/${found}`;
}

async function press(name) {
  const control = await find(`//*[self::a or self::button][normalize-space()="${name}"]`, "xpath");
  await send("POST", `${control}/click`, {});
}

function reads(selector, expected) {
  return eventually(
    async () => send("GET", `${await find(selector)}/property/textContent`),
    expected,
  );
}

test("every view works from disk", async () => {
  await open(SITE, "#watch?n=4");
  await press("Next solution");
  await reads(".narration .current", "Solution 1: [2,4,1,3]");
  await press("Race");
  await press("Finish");
  await reads(".winner", /^Winner/);
  await press("Play");
  await reads(".ways", /^92 ways/);
  await open(SITE, "#check?size=8&text=40320");
  await press("Show the slip");
  await reads(".narration .note", /lets this queen in/);
});

test("several files give a table", async () => {
  const files = Object.entries({ "a.txt": "[2,4,1,3]", "b.txt": "[1,2,3,4]" }).map(
    ([name, text]) => {
      writeFileSync(path.join(folder, name), text);
      return path.join(folder, name);
    },
  );
  await open(SITE, "#check");
  await send("POST", `${await find("[type=file]")}/value`, { text: files.join("\n") });
  await reads(".tally", "2 files: 1 right, 1 wrong");
});

test("the handout works from disk", async () => {
  const file = path.join(folder, "handout.html");
  writeFileSync(file, execFileSync(QUEENS, ["trace", "4", "--format", "html"], { stdio: "pipe" }));
  await open(file, "");
  await press("Next solution");
  await reads(".narration .current", "Solution 1: [2,4,1,3]");
});
