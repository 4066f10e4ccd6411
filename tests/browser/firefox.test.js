// A smoke test in Debian's firefox-esr, which Puppeteer drives and Playwright cannot. It needs Xvfb and Mesa for WebGL 2.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { ROOT, fillPixels, keepMessages, stopTime, watchConsole } from "./harness.js";
import { Guest, TINY, eventually, noteInput, serve, useSite } from "./host-page.js";

const OFF = [
  "app.normandy.enabled", "app.update.auto", "browser.newtabpage.enabled", "browser.region.update.enabled", "browser.search.update",
  "browser.safebrowsing.malware.enabled", "browser.safebrowsing.phishing.enabled", "datareporting.healthreport.uploadEnabled",
  "dom.push.connection.enabled", "extensions.update.enabled", "media.gmp-manager.updateEnabled", "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled", "network.prefetch-next", "network.proxy.allow_bypass", "network.proxy.failover_direct",
];

let display, deadEnd;
const site = useSite(async () => {
  display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const [number] = await once(display.stdout, "data");
  // Whatever Firefox still wants from the internet goes to a proxy that leads nowhere.
  deadEnd = await serve("127.0.0.1");
  const port = Number(new URL(deadEnd.origin).port);
  return puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    headless: false,
    timeout: 120_000,
    env: { ...process.env, DISPLAY: `:${String(number).trim()}`, LIBGL_ALWAYS_SOFTWARE: "1" },
    extraPrefsFirefox: {
      ...Object.fromEntries(OFF.map((name) => [name, false])),
      "network.dns.disablePrefetch": true, "network.trr.mode": 5, "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1", "network.proxy.http_port": port, "network.proxy.ssl": "127.0.0.1", "network.proxy.ssl_port": port,
    },
  });
});
after(() => {
  display?.kill();
  deadEnd?.close();
});

async function embed(t, query, attributes) {
  site.course.html = `<!doctype html><title>Course</title>${site.iframe(query, attributes)}`;
  const page = await site.browser.newPage();
  t.after(() => page.close());
  page.complaints = watchConsole(page);
  for (const script of [keepMessages, noteInput, stopTime, fillPixels]) await page.evaluateOnNewDocument(script);
  await page.goto(site.course.origin, { timeout: 120_000 });
  await eventually(() => page.evaluate(() => window.heard.length));
  assert.deepEqual(await page.evaluate(() => window.heard.map(({ type, message }) => message ?? type)), ["ready"]);
  return new Guest(page, page.mainFrame().childFrames()[0], "iframe");
}

test("the crossing is won by mouse", async (t) => {
  const game = await embed(t, "game=crossing&priests=2&devils=2", 'sandbox="allow-scripts"');
  await game.ferry([[0, 2], [0, 1], [2, 0], [0, 1], [0, 2]]);
  const { outcome, crossings } = await game.playOut();
  assert.deepEqual({ outcome, crossings }, { outcome: "won", crossings: 5 });
  assert.equal((await game.targets({ name: "copy-code" })).length, 1);
  assert.deepEqual(game.page.complaints, []);
});

test("Hit UFO is played to its end, and its code verifies", async (t) => {
  const game = await embed(t, "game=ufo&rounds=1&seed=7&lang=zh");
  await game.press("start");
  await game.click(await game.nextDisk());
  await game.key("p");
  assert.equal((await game.state()).phase, "paused");
  await game.key("Enter");
  const result = await game.playOut();
  assert.deepEqual([result.outcome, result.hits], ["finished", 1]);
  assert.deepEqual((await game.ask({ type: "verify", text: result.replay }, "verified")).results, [{ ...result, line: 1 }]);
  assert.deepEqual(game.page.complaints, []);
});

test("recorded codes give their recorded results", async (t) => {
  const game = await embed(t, TINY);
  const recorded = readFileSync(`${ROOT}tests/data/recorded.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const { results } = await game.ask({ type: "verify", text: recorded.map(({ replay }) => replay).join("\n") }, "verified");
  assert.deepEqual(results, recorded.map((result, index) => ({ ...result, line: index + 1 })));
  assert.deepEqual(game.page.complaints, []);
});

test("a tab that is really behind another pauses, and loses no time", async (t) => {
  const game = await embed(t, `${TINY}&time=30`);
  await game.press({ kind: "priest" });
  await game.settle();
  const other = await site.browser.newPage();
  await game.reachPhase("paused");
  await game.tick(100, 1);
  await other.close();
  await game.page.bringToFront();
  await game.reachPhase("playing");
  await game.press("go");
  assert.equal((await game.playOut()).outcome, "won");
});
