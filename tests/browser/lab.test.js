// The search lab in a course page: who gets a clicker's keys, the wheel and a swipe.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./harness.js";
import { axeFindings, eventually, useSite } from "./host-page.js";

const site = useSite();

const LARGE = "game=crossing&search=bfs&priests=8&devils=6&seats=4";
const ON_THE_GRAPH = { x: 250, y: 150 };
const scrolled = (game) => game.page.evaluate(() => scrollY);
const touchRule = (game) => game.frame.evaluate(() => getComputedStyle(document.getElementById("graph")).touchAction);

test("a clicker steps the lab, each step is read out, and the page stays put", async (t) => {
  const game = await site.embed(t, "game=crossing&search=bfs");
  await game.press("next");
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"]) await game.key(key);
  assert.equal((await game.state()).expanded, 3);
  assert.match(await game.frame.textContent("#live"), /Step 4\. .*The frontier holds/);
  assert.equal(await scrolled(game), 0);
  assert.deepEqual(await axeFindings(game.frame), []);
});

test("a clicker closes the Compare card, and the page stays put", async (t) => {
  const game = await site.embed(t, "game=crossing&search=bfs");
  await game.press("compare");
  for (const key of ["PageDown", "PageDown"]) await game.key(key);
  assert.equal((await game.state()).expanded, 1);
  assert.equal(await scrolled(game), 0);
});

test("in the quiz, the focus goes to Next and comes back to the answers", async (t) => {
  const game = await site.embed(t, "game=crossing&search=bfs&quiz=on&deal=easy");
  await game.press("frontier");
  await game.frame.getByRole("button", { name: "Next question" }).focus();
  for (const label of ["Added number", "Next question", "Added number"]) {
    await game.key("Enter");
    await eventually(async () => await game.frame.getByRole("button", { name: label }).and(game.frame.locator(":focus")).count() === 1);
  }
  assert.equal((await game.state()).marked, 2);
  assert.deepEqual(await axeFindings(game.frame), []);
});

test("the wheel over the graph scrolls the page, and zooms only with Ctrl", async (t) => {
  const game = await site.embed(t, LARGE);
  await game.frame.evaluate(() => addEventListener("wheel", (event) => (window.wasTaken = event.defaultPrevented)));
  await game.reach(ON_THE_GRAPH);
  await game.page.keyboard.down("Control");
  await eventually(() => game.page.mouse.wheel(0, -100).then(() => game.frame.evaluate(() => window.wasTaken)));
  await game.page.keyboard.up("Control");
  await game.page.mouse.wheel(0, 100);
  await until(game.page, () => scrollY > 0);
});

test("a swipe on the graph is the page's until something is pressed, and then it pans", async (t) => {
  const game = await site.embed(t, LARGE, { hasTouch: true, size: "width: 390px; height: 580px" });
  assert.equal(await touchRule(game), "pan-y");
  await game.tap(...await game.targets({ name: "next" }));
  assert.equal(await touchRule(game), "none");
  // The rule for touches reaches the compositor with the next paint.
  await game.page.screenshot();
  await game.deliver("pointerup", async () => {
    await game.touch("touchStart", [{ ...ON_THE_GRAPH, y: 200 }]);
    for (const y of [170, 140, 110]) await game.touch("touchMove", [{ ...ON_THE_GRAPH, y }]);
    await game.touch("touchEnd");
  });
  assert.equal(await scrolled(game), 0);
});
