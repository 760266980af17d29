// No change loses work.

import assert from "node:assert/strict";
import { atStep, eventually, inAddress, pageTest, press, queensOn, reads } from "./harness.js";

const size = (page) => page.getByLabel("Size N");
const text = (page) => page.getByLabel("Output to check");
const hash = (page) => new URL(page.url()).hash;
const open = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function type(input, keys) {
  await input.selectText();
  await input.pressSequentially(keys);
}

const PLAY = "#play?n=8&place=8:4&block=2:3&moves=1:1";
const WATCH = "#watch?n=8&place=1:1&algorithm=incremental&step=9&speed=4";
const RACE = "#race?n=5&place=1:1&algorithms=incremental&tick=3&speed=30";

for (const [what, address, change] of [
  ["a new size in Play", PLAY, (page) => type(size(page), "12")],
  ["Clear in Play", PLAY, (page) => press(page, "Clear")],
  ["a new puzzle", PLAY, (page) => press(page, "New puzzle")],
  ["a new size in Watch", WATCH, (page) => size(page).press("ArrowUp")],
  ["Clear in Watch", WATCH, (page) => press(page, "Clear")],
  ["a new algorithm", WATCH, (page) => page.getByLabel("Algorithm").selectOption("grid")],
  ["a new runner", RACE, (page) => page.getByRole("checkbox", { name: "Grid" }).check()],
  ["the example", "#check?text=2413", (page) => press(page, "Show an example")],
]) {
  pageTest(`Undo and Back each take back ${what}`, async (page) => {
    await page.goto(`/${address}`);
    await page.locator(".board").waitFor();
    const queens = await queensOn(page);
    for (const takeBack of [() => press(page, "Undo"), () => page.goBack()]) {
      await change(page);
      await eventually(() => hash(page) === address, false);
      await takeBack();
      await eventually(() => hash(page), address);
      await eventually(() => queensOn(page), queens);
    }
  });
}

for (const address of [PLAY, WATCH]) {
  pageTest(`a refused size leaves ${address.split("?")[0]} as it was`, async (page) => {
    await page.goto(`/${address}`);
    const queens = await queensOn(page);
    await type(size(page), "33");
    await reads(page.getByRole("alert"), /1 to 32/);
    await size(page).press("Enter");
    assert.equal(await size(page).inputValue(), "8");
    await eventually(() => hash(page), address);
    await eventually(() => queensOn(page), queens);
  });
}

pageTest("Check keeps a text, be it long or not yet checked", async (page) => {
  await page.goto("/#check");
  for (const typed of ["[2,4,", "[2,4,1,3]\n".repeat(500)]) {
    await text(page).fill(typed);
    for (const leaveAndReturn of [
      () => open(page, "Play").then(() => open(page, "Check")),
      () => open(page, "Play").then(() => page.goBack()),
      () => press(page, "Show an example").then(() => press(page, "Undo")),
      () => page.reload(),
    ]) {
      await leaveAndReturn();
      await eventually(() => text(page).inputValue(), typed);
    }
  }
  assert.ok(page.url().length < 100);
  await page.goto("/#check?draft=elsewhere");
  await reads(page.getByRole("alert"), /Paste it again/);
});

for (const [address, name] of [
  ["watch?n=12&speed=60", "step"],
  ["race?n=7&speed=15", "tick"],
]) {
  pageTest(`the address follows the ${name} during play`, async (page) => {
    await page.goto(`/#${address}`);
    await press(page, "Play");
    await inAddress(page, name, /^\d{2,}$/);
    await press(page, "Pause");
  });
}

pageTest("links, Undo and the theme need no history and no storage", async (page) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Not here", "SecurityError");
    };
    history.pushState = history.replaceState = refuse;
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  await page.goto(`/${WATCH}`);
  await press(page, "Switch between light and dark");
  await type(size(page), "5");
  await atStep(page, 0);
  await open(page, "Check");
  await text(page).fill("x".repeat(5_000));
  await open(page, "Watch");
  await page.keyboard.press("Control+z");
  await atStep(page, 9);
  await open(page, "Check");
  assert.equal((await text(page).inputValue()).length, 5_000);
});

pageTest("every view keeps its work through a reload of another", async (page) => {
  const states = { Play: PLAY, Watch: WATCH, Race: RACE, Check: "#check?text=2413" };
  for (const address of Object.values(states)) {
    await page.goto(`/${address}`);
    await page.locator(".board").first().waitFor();
  }
  for (const [name, address] of Object.entries(states)) {
    await page.reload();
    await open(page, name);
    await eventually(() => hash(page), address);
  }
});

pageTest("a reload straight after some moves loses none", async (page) => {
  await page.goto("/#play?n=8");
  await page.locator(".board").waitFor();
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    const cells = document.querySelectorAll("[role=gridcell]");
    for (const index of [0, 12, 23]) cells[index].click();
    location.reload();
  });
  await reloaded;
  await eventually(() => queensOn(page), "1:1,2:5,3:8");
});

pageTest("Stop at solutions stays off, and a bad step changes nothing", async (page) => {
  await page.goto(`/${WATCH}`);
  await atStep(page, 9);
  const step = page.getByLabel("Step", { exact: true });
  await step.fill("-3");
  await step.press("Enter");
  await atStep(page, 9);
  const stop = page.getByLabel("Stop at solutions");
  await stop.uncheck();
  await type(size(page), "5");
  await atStep(page, 0);
  assert.equal(await stop.isChecked(), false);
  await page.reload();
  assert.equal(await stop.isChecked(), false);
});
