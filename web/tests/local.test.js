// Annealing and the genetic algorithm in Watch, held against what the command traces.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { QUEENS, atStep, eventually, inAddress, marks, pageTest, press, reads } from "./harness.js";

const texts = (page, selector) => page.locator(selector).allTextContents();

/** The first steps of a search for eight queens, and a way to see one in the page. */
function search(page, settings) {
  const options = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  const json = execFileSync(QUEENS, [
    "trace",
    "8",
    "--steps",
    "30",
    "--format",
    "json",
    ...options,
  ]);
  return {
    steps: String(json)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
    async show({ step, text }) {
      await page.goto(`/#watch?${new URLSearchParams({ ...settings, step })}`);
      await reads(page.locator(".narration .current"), text);
    },
  };
}

pageTest("annealing shows its temperature, and the chance of each worse move", async (page) => {
  const { steps, show } = search(page, {
    algorithm: "annealing",
    temperature: "2",
    cooling: "0.97",
  });
  for (const [event, fate] of [
    ["move", "but taken"],
    ["refuse", "and refused"],
  ]) {
    const step = steps.find((each) => each.event === event && each.worse_by > 0);
    await show(step);
    const temperature = Number((2 * 0.97 ** (step.step - 2)).toPrecision(3));
    const [chance] = /[\d.]+%/.exec(step.text);
    await reads(page.locator(".temperature .reading"), `T = ${temperature}`);
    await reads(
      page.locator(".chance .reading"),
      `e−${step.worse_by} / ${temperature} = ${chance}`,
    );
    await reads(page.locator(".fate"), `Worse by ${step.worse_by}, ${fate}`);
  }
  await show(steps[30]);
  const worse = (event) => steps.filter((step) => step.event === event && step.worse_by > 0).length;
  await eventually(() => marks(page, ".tries .plot .gamble"), worse("move"));
  await eventually(() => marks(page, ".tries .plot .reject"), worse("refuse"));
});

pageTest("genetic shows its population, a crossover, a mutation and the fitness", async (page) => {
  const { steps, show } = search(page, { algorithm: "genetic", population: "6", mutation: "1" });
  const [generation, crossover, mutation] = steps.slice(7, 10);
  await show(mutation);
  assert.deepEqual(
    (await texts(page, ".individuals li")).map((label) => Number(/\d+/.exec(label))),
    generation.population.map(({ fitness }) => fitness),
  );
  assert.equal(await page.locator(".culled").count(), 3);
  const [a, b] = crossover.parents;
  assert.deepEqual(
    await texts(page, "[data-genes]"),
    [a, b, crossover, crossover, mutation].map(({ board }) => board.join("")),
  );
  assert.equal(await page.locator("[data-genes='Child 1'] .a").count(), crossover.cut);
  await reads(page.locator(`.individuals li:nth-child(${b.rank})`), /B /);
  await reads(page.locator("[data-genes=After] .held"), String(mutation.square[1]));
  const name = `Now the best is ${generation.best} of 28, and the mean ${generation.mean.toFixed(1)}`;
  await page.getByRole("img", { name }).waitFor();
  await eventually(() => marks(page, ".fitness .plot .mean-point"), 3);
});

pageTest(
  "a setting is in the address, for its own algorithm alone, and Undo takes it back",
  async (page) => {
    await page.goto("/#watch?n=5&algorithm=hill-climbing&restarts=3");
    await page.getByLabel("Algorithm").selectOption("annealing");
    await inAddress(page, "restarts", null);
    await page.getByLabel("Cooling").pressSequentially("0.95");
    await inAddress(page, "cooling", "0.95");
    await atStep(page, 0);
    assert.equal(await page.getByRole("alert").count(), 0);

    await page.getByLabel("Algorithm").selectOption("genetic");
    await inAddress(page, "cooling", null);
    await page.getByRole("spinbutton", { name: "Mutation" }).fill("80");
    await reads(page.getByRole("alert"), /from 0 to 1/);
    await press(page, "Undo");
    await inAddress(page, "mutation", null);
    await press(page, "Undo");
    await eventually(() => page.getByLabel("Cooling").inputValue(), "0.95");
  },
);

pageTest("an empty setting shows the value that the library takes", async (page) => {
  // Three queens have no solution, so each search runs as long as its settings let it.
  for (const view of [
    "watch?algorithm=hill-climbing&step=99",
    "race?algorithms=hill-climbing,sa,ga&tick=999",
  ]) {
    await page.goto(`/#${view}&n=3&seed=`);
    await page
      .locator(".narration[data-event=end], .standing:has-text('Gave up')")
      .first()
      .waitFor();
    const shown = () =>
      Promise.all([
        texts(page, "[data-counter]"),
        page.locator(".board").evaluateAll((all) => all.map((board) => board.ariaLabel)),
      ]);
    const usual = await shown();
    const values = await page
      .locator("[placeholder]:visible")
      .evaluateAll((all) =>
        all.map((input) => [
          input.parentNode.textContent.split(" ")[0].toLowerCase(),
          input.placeholder,
        ]),
      );
    await page.goto("about:blank");
    await page.goto(`/#${view}&n=3&${new URLSearchParams(values)}`);
    await inAddress(page, "sideways", "0");
    await eventually(shown, usual);
  }
});

/** How far a line of a chart goes across and down, in pixels. */
async function ends(page, selector) {
  const points = (await page.locator(selector).getAttribute("d")).match(/\d+ \d+/g);
  const [first, last] = [points[0], points.at(-1)].map((point) => point.split(" ").map(Number));
  return { width: last[0] - first[0], fall: last[1] - first[1] };
}

pageTest("far into a run the chart has all of it, and a cold run looks cold", async (page) => {
  await page.goto("/#watch?n=20&algorithm=annealing&temperature=10&cooling=0.9999");
  await press(page, "Next solution");
  await page.locator(".board.solved").waitFor();
  assert.ok(Number(await page.getByLabel("Step", { exact: true }).inputValue()) > 22_000);
  const { width, height } = await page.locator(".cooling .plot").boundingBox();
  const heat = await ends(page, ".cooling .plot .heat");
  assert.ok(heat.width > 0.8 * width && heat.fall > 0.6 * height, JSON.stringify(heat));
  assert.ok((await texts(page, ".cooling .axis text")).includes("10,000"));
});

pageTest("a link far into a run opens with every panel filled", async (page) => {
  await page.goto("/#watch?n=20&algorithm=genetic&generations=20000&step=30000");
  await atStep(page, 30_000);
  await eventually(() => page.locator(".individuals li").count(), 20);
  await reads(page.locator("[data-genes='Parent A']"), /^\d+$/);
  assert.ok((await texts(page, ".fitness .axis text")).includes("0"));

  await page.goto("/#watch?n=3&algorithm=annealing&cooling=0.9999&step=30000");
  await atStep(page, 30_000);
  await eventually(async () => (await ends(page, ".tries .plot .current")).width > 200, true);
});

pageTest("a setting shows all its digits, and no error on the way to them", async (page) => {
  for (const [algorithm, label, floor, value] of [
    ["annealing", "Cooling", "0", "0.9999999"],
    ["annealing", "Temperature", "0.01", "0.015"],
    ["genetic", "Population", "1", "100"],
  ]) {
    await page.goto(`/#watch?n=1&algorithm=${algorithm}`);
    const input = page.getByRole("spinbutton", { name: label });
    for (const key of value) {
      await input.press(key);
      await page.locator(".player, .alert:not(:empty)").first().waitFor();
      assert.equal(await page.getByRole("alert").count(), 0);
    }
    await inAddress(page, label.toLowerCase(), value);
    assert.ok(await input.evaluate((box) => box.scrollWidth <= box.clientWidth), label);
    await input.fill(floor);
    await input.press("Enter");
    await reads(page.getByRole("alert"), /must be/);
  }
});
