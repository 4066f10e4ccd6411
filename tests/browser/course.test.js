// The sample lesson, opened from disk as a teacher would open it.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, launch, stopTime, until, watchConsole } from "./harness.js";
import { axeFindings, equip, eventually, guestIn } from "./host-page.js";

const UPLOADED = "https://example.edu/files/game.html";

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

const set = (page, name, value) => page.locator(`[name=${name}]`)[/^[\d.e]*$/.test(value) ? "fill" : "selectOption"](value);
const table = (page) => page.$$eval("#verdicts tbody tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

async function check(page, text, summary) {
  await page.fill("#codes", text);
  await page.click("#checker > button");
  await page.locator("#summary", { hasText: summary }).waitFor();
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

test("the form writes a full link and its iframe, and refuses what would not work", async (t) => {
  const page = await openLesson(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.locator("[name=priests][max]").waitFor();
  const link = () => page.inputValue("#link");
  assert.match(await page.textContent("#address-problem"), /only on this computer/);
  await page.fill("#address", UPLOADED);
  assert.equal(await link(), `${UPLOADED}?game=crossing&priests=3&devils=3&seats=2&time=0&seed=7&help=off&menu=off&sound=on`);
  await set(page, "priests", "2");
  assert.equal(await page.textContent("#options-problem"), "Devils: give a whole number from 0 to 2.");
  assert.equal(await link(), "");

  await set(page, "game", "ufo");
  await set(page, "seed", "1e3");
  const query = "game=ufo&mode=rounds&rounds=3&seed=1000&help=off&menu=off&sound=on";
  assert.equal(await link(), `${UPLOADED}?${query}`);
  await page.fill("#address", "example.edu/game.html");
  assert.equal(await link(), "");
  await page.fill("#address", `${UPLOADED}?key="><b>#old`);
  assert.equal(await link(), `${UPLOADED}?key=%22%3E%3Cb%3E#${query}`);

  await page.click("[data-copies=snippet]");
  await page.locator("#copied", { hasText: "Copied." }).waitFor();
  const pasted = await page.evaluate(async () => {
    const { src, title } = new DOMParser().parseFromString(await navigator.clipboard.readText(), "text/html").querySelector("iframe");
    return { src, title };
  });
  assert.deepEqual(pasted, { src: await link(), title: "Hit UFO" });
  assert.equal((await (await goTo(page, "#preview", query)).state()).game, "ufo");
});

test("pasted codes become a table of plain text, which axe-core and a phone accept in both languages", async (t) => {
  const page = await openLesson(t, { viewport: { width: 360, height: 640 } });
  await set(page, "devils", "0");
  await set(page, "priests", "1");
  const preview = await goTo(page, "#preview", "priests=1&");
  await preview.ferry([[1, 0]]);
  const { replay, seconds } = await preview.playOut();

  await check(page, "nothing here", "No replay code found");
  await page.click("#use-link");
  const codes = `<img src=x>,${replay}\n\nB: ${replay}\nC,${replay.slice(0, -3)}`;
  await check(page, codes, "2 valid, 1 invalid, 1 repeated");
  const won = ["won", "crossings 1, fewest 1", String(seconds), "crossing devils=0 help=off priests=1 seats=2 seed=7 time=0"];
  assert.deepEqual(await table(page), [
    ["line 1\n<img src=x>", ...won, ""],
    ["line 3\nB", ...won, "REPEAT of line 1"],
    ["line 4\nC", "INVALID", "", "", "", "The replay code was cut short or mistyped."],
  ]);
  for (const [width, summary] of [[360, "2 个有效"], [900, "2 valid"]]) {
    await page.setViewportSize({ width, height: 640 });
    await page.click("#language");
    await page.locator("#summary", { hasText: summary }).waitFor();
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await axeFindings(page), []);
  }

  await page.fill("#expect", "?seed=8");
  await check(page, replay, "0 valid, 1 invalid");
  await page.fill("#expect", "?seats=<b>");
  await check(page, replay, /seats cannot be/);
  assert.deepEqual(page.complaints, []);
});

test("without a build the lesson says so, in the browser's language", async (t) => {
  const folder = mkdtempSync(`${tmpdir()}/lesson-`);
  t.after(() => rmSync(folder, { recursive: true }));
  ["html", "css", "js"].forEach((type) => copyFileSync(`${ROOT}web/course.${type}`, `${folder}/course.${type}`));
  const page = await openLesson(t, { folder, locale: "zh-CN" });
  await eventually(async () => /还没有构建.*cargo web/.test(await page.innerText("#crossing")));
});
