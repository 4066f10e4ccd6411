// A smoke test in Debian's WebKitGTK, which shares its engine with Safari. It needs Xvfb and Mesa for WebGL 2.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ONE_FILE, ROOT, fillPixels, keepMessages, stopTime } from "./harness.js";
import { Guest, TINY, eventually, noteInput, useSite } from "./host-page.js";
import { launchWebKit } from "./webdriver.js";

const site = useSite(launchWebKit);

/** Runs in every frame: keeps errors and what scripts log, since WebDriver cannot read the console. */
function keepComplaints() {
  window.complaints = [];
  for (const level of ["debug", "log", "info", "warn", "error"]) console[level] = (...words) => window.complaints.push(words.join(" "));
  addEventListener("error", ({ message }) => window.complaints.push(message));
  addEventListener("unhandledrejection", ({ reason }) => window.complaints.push(String(reason)));
}

/** WebDriver has no init scripts, so they go into the HTML, ahead of the page's own. */
function withScripts(html) {
  const calls = [keepMessages, noteInput, stopTime, fillPixels, keepComplaints].map((script) => `(${script})();`).join("\n");
  return html.replace(/<!doctype html>/i, (doctype) => `${doctype}<script>${calls}</script>`);
}

async function embed(query, attributes) {
  site.course.html = withScripts(`<!doctype html><title>Course</title>${site.iframe(query, attributes)}`);
  site.files.html = withScripts(readFileSync(ONE_FILE, "utf8"));
  const { page } = site.browser;
  await page.goto(site.course.origin);
  await eventually(() => page.evaluate(() => window.heard.length));
  assert.deepEqual(await page.evaluate(() => window.heard.map(({ type, message }) => message ?? type)), ["ready"]);
  return new Guest(page, page.iframe, "iframe");
}

const complaintsOf = (game) => game.frame.evaluate(() => window.complaints);

test("the crossing is won by mouse", async () => {
  const game = await embed("game=crossing&priests=2&devils=2", 'sandbox="allow-scripts"');
  await game.ferry([[0, 2], [0, 1], [2, 0], [0, 1], [0, 2]]);
  const { outcome, crossings } = await game.playOut();
  assert.deepEqual({ outcome, crossings }, { outcome: "won", crossings: 5 });
  assert.deepEqual(await complaintsOf(game), []);
});

test("Hit UFO is played to its end, and its code verifies", async () => {
  const game = await embed("game=ufo&rounds=1&seed=7");
  await game.press("start");
  // A shot that came sooner could count as a double click.
  await game.tick(0.5);
  await game.click(await game.nextDisk());
  const result = await game.playOut();
  assert.deepEqual([result.outcome, result.hits], ["finished", 1]);
  assert.deepEqual((await game.ask({ type: "verify", text: result.replay }, "verified")).results, [{ ...result, line: 1 }]);
  assert.deepEqual(await complaintsOf(game), []);
});

test("recorded codes give their recorded results", async () => {
  const game = await embed(TINY);
  const recorded = readFileSync(`${ROOT}tests/data/recorded.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const { results } = await game.ask({ type: "verify", text: recorded.map(({ replay }) => replay).join("\n") }, "verified");
  assert.deepEqual(results, recorded.map((result, index) => ({ ...result, line: index + 1 })));
  assert.deepEqual(await complaintsOf(game), []);
});
