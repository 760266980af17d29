// No click, key or letter is swallowed.

import assert from "node:assert/strict";
import { atStep, eventually, inAddress, pageTest, press, queensOn } from "./harness.js";

const named = (page, name) => page.getByRole("button", { name, exact: true });
const step = (page) => page.getByLabel("Step", { exact: true });

/** Clicks as a hand does: once, and with time between down and up. */
async function click(page, locator) {
  await locator.waitFor();
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 150 });
}

for (const [address, label] of [
  ["watch?speed=1", "Size N"],
  ["watch?algorithm=min-conflicts&speed=1", "Seed"],
  ["race?algorithms=min-conflicts&speed=1", "Seed"],
]) {
  pageTest(`the first click after typing ${label} in #${address} counts`, async (page) => {
    await page.goto(`/#${address}`);
    await named(page, "Play").waitFor();
    await page.getByLabel(label).fill("6");
    await click(page, named(page, "Play"));
    await named(page, "Pause").waitFor();
  });
}

pageTest("after typing a size, a click and Tab reach the new board", async (page) => {
  await page.goto("/#play");
  await page.getByLabel("Size N").fill("6");
  await click(page, page.getByRole("gridcell", { name: "row 2, column 2:" }));
  await eventually(() => queensOn(page), "2:2");

  await page.getByLabel("Size N").fill("5");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await inAddress(page, "moves", "1:1");
  await inAddress(page, "n", "5");
});

pageTest("a control that has been used leaves the keys to the player", async (page) => {
  await page.goto("/#watch?n=8&speed=1");
  const [algorithm, stop] = [page.getByLabel("Algorithm"), page.getByLabel("Stop at solutions")];
  const choose = (menu, value) => menu.focus().then(() => menu.selectOption(value));
  const enter = (input, value) => input.fill(value).then(() => input.press("Enter"));
  for (const use of [
    () => choose(algorithm, "grid"),
    () => choose(page.getByLabel("Speed"), "2"),
    () => enter(page.getByLabel("Size N"), "9"),
    () => enter(step(page), "3"),
    () => press(page, "Back to the start"),
    () => stop.click(),
  ]) {
    for (const key of ["ArrowRight", "Space"]) {
      await use();
      const before = Number(await step(page).inputValue());
      await page.keyboard.press(key);
      if (key === "Space") await press(page, "Pause");
      else await atStep(page, before + 1);
    }
  }
  assert.equal(await algorithm.inputValue(), "grid");
  assert.ok(await stop.isChecked());
});

pageTest("a control that was reached by Tab keeps Space", async (page) => {
  await page.goto("/#watch?n=8");
  await step(page).click();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  assert.equal(await page.getByLabel("Stop at solutions").isChecked(), false);
});

pageTest("after a click on a tool the arrows go to the board", async (page) => {
  await page.goto("/#play?n=4");
  await page.getByLabel("Block squares").click();
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await inAddress(page, "moves", "x1:2");
});

pageTest("a step can be typed while the search plays", async (page) => {
  await page.goto("/#watch?n=12&speed=60");
  await press(page, "Play");
  await step(page).selectText();
  await step(page).pressSequentially("1234", { delay: 80 });
  await step(page).press("Enter");
  await inAddress(page, "step", "1234");
});
