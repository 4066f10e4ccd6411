// The sample lesson, opened from disk as a teacher would open it.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, launch, serve, stopTime, until, watchConsole } from "./harness.js";
import { axeFindings, equip, eventually, guestIn } from "./host-page.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function openLesson(t, { folder = `${ROOT}web`, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 760, height: 640 }, locale: "en-GB", ...options });
  context.setDefaultTimeout(60_000);
  t.after(() => context.close());
  // Only the games' time stands still.
  await equip(context, `if (window !== top) (${stopTime})()`);
  const page = await context.newPage();
  page.complaints = watchConsole(page);
  await page.goto(pathToFileURL(`${folder}/course.html`).href);
  return page;
}

/** Scrolls to the game in `holder`, once it has loaded with this in its link. */
async function goTo(page, holder, query = "") {
  await until(page, ([holder, query]) => document.querySelector(`${holder} iframe`)?.src.includes(query), [holder, query]);
  const game = await guestIn(page, `${holder} iframe`);
  await page.locator(`${holder} .silence`).waitFor({ state: "detached" });
  await page.locator(holder).evaluate((element) => element.scrollIntoView());
  await game.reachPhase("ready");
  return game;
}

test("both games' results appear as they arrive, and survive a change of language", async (t) => {
  const page = await openLesson(t);
  const crossing = await goTo(page, "#crossing");
  await crossing.ferry([[1, 0]]);
  await page.locator("#crossing-results", { hasText: /lost · crossings 1, fewest 11.*pu2/ }).waitFor();
  const ufo = await goTo(page, "#ufo");
  await ufo.press("start");
  await ufo.click(await ufo.nextDisk());
  await ufo.playOut();
  await page.locator("#ufo-results", { hasText: /finished · score \d+, 1 of 1 shots hit/ }).waitFor();

  await crossing.tell("restart");
  await (await goTo(page, "#crossing")).ferry([[0, 2]]);
  await page.click("#language");
  assert.match(await page.textContent("#crossing-results"), /失败 · 渡河 1 次/);
  assert.equal(await page.innerText("h1"), "渡河与飞碟");
  assert.equal(await (await goTo(page, "#ufo", "lang=zh")).frame.getAttribute("html", "lang"), "zh");
  const { phase, crossings } = await (await guestIn(page, "#crossing iframe")).state();
  assert.deepEqual({ phase, crossings }, { phase: "paused", crossings: 1 });
  assert.deepEqual(page.complaints, []);
});

test("the lecture's first step is as the lesson says", async (t) => {
  const page = await openLesson(t);
  const lab = await guestIn(page, "#lab iframe");
  await page.locator("#lab").evaluate((element) => element.scrollIntoView());
  await lab.reachPhase("playing");
  await lab.press("next");
  await eventually(() => lab.tick().then(async () => /3 added, 0 seen before, 2 fatal/.test(await lab.frame.textContent("#live"))));
});

test("the lesson leads to the teacher's page, and axe-core accepts it on a phone", async (t) => {
  const page = await openLesson(t, { viewport: { width: 360, height: 640 }, locale: "zh-CN" });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(await axeFindings(page), []);
  await page.click("#teach a:visible");
  await page.locator("#preset-classic", { hasText: "经典渡河" }).waitFor();
});

test("without a build the lesson says so, in the browser's language", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/lesson-`);
  t.after(() => rmSync(folder, { recursive: true }));
  ["html", "css", "js"].forEach((type) => copyFileSync(`${ROOT}web/course.${type}`, `${folder}/course.${type}`));
  const page = await openLesson(t, { folder, locale: "zh-CN" });
  await eventually(async () => /还没有构建.*cargo web/.test(await page.innerText("#crossing")));
});

test("on a slow link the lesson leaves a loading game uncovered, and speaks only when a missing one has failed", async (t) => {
  const site = await serve();
  const page = await browser.newPage();
  t.after(() => page.close().then(site.close));
  await page.clock.install();
  const waiting = [];
  await page.route("**/dist/*", (route) => waiting.push(route));
  await page.goto(`${site.origin}/web/course.html`, { waitUntil: "domcontentloaded" });
  await eventually(() => waiting.length === 3);
  await page.clock.fastForward(60_000);
  assert.equal(await page.locator(".silence").count(), 0);
  await Promise.all(waiting.map((route) => route.fulfill({ status: 404, body: "Not found" })));
  await eventually(async () => /cargo web/.test(await page.innerText("#crossing")));
});
