// What docs/embedding.md promises. Its snippets and policies are read from the page itself.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { APP, ROOT, until } from "./harness.js";
import { TINY, countSounds, guestIn, useSite } from "./host-page.js";

const DOCS = readFileSync(`${ROOT}docs/embedding.md`, "utf8");
const blocks = (language) => [...DOCS.matchAll(new RegExp(`\`\`\`${language}\r?\n(.*?)\`\`\``, "gs"))].map(([, code]) => code.trim());
const [IFRAME, RECEIVER] = blocks("html");
const [HOST_POLICY, GAME_POLICY] = blocks("http").map((header) => header.replace("Content-Security-Policy: ", ""));

const site = useSite();
const local = (text) => text.replace("https://files.example.edu", site.files.origin).replace("game=crossing", TINY);
const buttons = async (game) => (await game.targets({ kind: "button" })).map(({ name }) => name);

async function winTiny(game) {
  await game.ferry([[1, 0]]);
  return game.playOut();
}

test("the iframe and the receiver in the docs work, and the game asks the network for nothing", async (t) => {
  const context = await site.browser.newContext({ viewport: { width: 1000, height: 700 } });
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  const page = await site.visit(t, local(IFRAME) + RECEIVER, { context });
  const game = await guestIn(page, "iframe");
  await page.evaluate((app) => postMessage({ app, type: "finished", result: { outcome: "forged" } }, "*"), APP);
  await game.hear("finished");
  assert.equal(await page.textContent("#result"), "");

  const { seconds, replay } = await winTiny(game);
  assert.equal(await page.textContent("#result"), `won in ${seconds} s: ${replay}`);
  assert.deepEqual(requests.filter((url) => !url.startsWith(site.course.origin)), [site.address(`${TINY}&menu=off`)]);
  assert.equal(site.files.requests.length, 1);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.press("copy-code");
  await until(page, (replay) => navigator.clipboard.readText().then((text) => (window.pasted = text)) && window.pasted === replay, replay);
  assert.deepEqual(page.complaints, []);
});

test("the policies in the docs are enough, with hashes too, for a page with no script", async (t) => {
  const hashes = (tag) => [...site.files.html.toString().matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))]
    .map(([, code]) => `'sha256-${createHash("sha256").update(code.replaceAll("\r\n", "\n")).digest("base64")}'`).join(" ");
  const hashed = GAME_POLICY.replace(/(script|style)-src 'unsafe-inline'/g, (_, tag) => `${tag}-src ${hashes(tag)}`);
  for (const gamePolicy of [GAME_POLICY, hashed]) {
    const page = await site.visit(t, local(IFRAME), { policy: local(HOST_POLICY), gamePolicy });
    assert.equal((await winTiny(await guestIn(page, "iframe"))).outcome, "won");
    assert.deepEqual(page.complaints, []);
  }
});

test("a policy that forbids WebAssembly, and a bad option, each give an error", async (t) => {
  const forbidden = await site.embed(t, "", { gamePolicy: GAME_POLICY.replace(" 'wasm-unsafe-eval'", ""), wait: false });
  assert.match((await forbidden.hear("error")).message, /policy forbids WebAssembly/);
  const mistyped = await site.embed(t, "game=crossing&seats=9", { wait: false });
  const { message } = await mistyped.hear("error");
  assert.match(message, /seats.*1–6/);
  assert.equal(await mistyped.frame.textContent("#notice"), message);
  assert.deepEqual(await mistyped.heard("ready"), []);
});

test("a policy that stops every script is named, with its styles or without", async (t) => {
  for (const gamePolicy of ["default-src 'self'", "script-src 'self'"]) {
    const game = await site.embed(t, "", { gamePolicy, wait: false });
    await game.frame.locator("#blocked").waitFor();
    const words = await game.frame.evaluate(() => document.querySelector("#blocked").innerText);
    assert.match(words, /policy stops the game's scripts/);
    // With styles it lies over the words about a cut-short file; without, those are hidden.
    const isCovered = await game.frame.evaluate(() => document.querySelector("#blocked").contains(document.elementFromPoint(320, 200)));
    assert.ok(isCovered || !await game.frame.getByText("did not download").isVisible());
  }
});

test("every message goes both ways", async (t) => {
  const game = await site.embed(t, `${TINY}&seed=7&help=off`);
  assert.match((await game.hear("ready")).version, /^\d+\.\d+\.\d+/);
  assert.deepEqual((await game.hear("ready")).limits.seats, { min: 1, max: 6 });
  assert.equal((await game.state()).phase, "ready");
  assert.deepEqual(await game.heard("started"), []);
  await game.press({ kind: "priest" });
  assert.deepEqual(await game.hear("started"), { app: APP, type: "started", game: "crossing" });
  assert.equal((await game.state()).busy, true);
  assert.equal((await game.tell("pause")).phase, "paused");
  assert.equal((await game.tell("resume")).phase, "playing");
  assert.equal((await game.tell("restart")).phase, "ready");
  await game.settle();

  const result = await winTiny(game);
  const { seconds, replay, ...rest } = result;
  const options = { game: "crossing", help: "off", seed: 7, priests: 1, devils: 0, seats: 2, time: 0 };
  assert.deepEqual(rest, { game: "crossing", options, outcome: "won", crossings: 1, fewest_crossings: 1, assisted: false, pauses: 0, stars: 3, mark: 100 });
  assert.ok(seconds > 0);
  assert.equal((await game.heard("finished")).length, 1);

  const verify = async (text, expect) => (await game.ask({ type: "verify", text, expect }, "verified")).results;
  const [first, damaged, again] = await verify(`\ud800 ${replay}\n${replay.slice(0, -3)}!\n${replay}`);
  assert.deepEqual([first, again], [{ ...result, line: 1, shared: true }, { ...result, line: 3, shared: true, repeat_of: { line: 1 } }]);
  assert.deepEqual(Object.keys(damaged), ["error", "line"]);
  assert.match((await verify(replay, site.address("seed=8")))[0].error, /seed=7.*8/);
  for (const link of ["seats=9", site.course.origin]) assert.deepEqual((await verify(replay, link)).map(Object.keys), [["error"]]);
  assert.deepEqual(await verify("no codes"), []);

  const playback = await site.embed(t, `#replay=${replay}`);
  assert.equal((await playback.state()).playback, true);
  await playback.tick(seconds + 2);
  assert.equal((await playback.state()).phase, "over");
  assert.deepEqual([await playback.heard("started"), await playback.heard("finished")], [[], []]);
});

test("the options reach the game from the query and from the fragment", async (t) => {
  const size = "width: 780px; height: 400px";
  const graded = await site.embed(t, "site=ours#game=crossing&priests=5&devils=4&menu=off&help=off&sound=off&lang=zh", { size });
  assert.deepEqual(await buttons(graded), ["go", "pause"]);
  await graded.press("pause");
  assert.deepEqual(await buttons(graded), ["resume", "restart", "rules", "results", "language", "keys", "new-tab"]);
  await graded.press("resume");
  assert.deepEqual([(await graded.targets({ kind: "priest" })).length, (await graded.targets({ kind: "devil" })).length], [5, 4]);
  assert.equal(await graded.frame.getAttribute("html", "lang"), "zh");
  await graded.frame.evaluate(() => void (window.AudioContext = function () { throw new Error("sound is off"); }));
  await graded.press({ kind: "priest" });
  assert.deepEqual(graded.page.complaints, []);

  const swarm = await site.embed(t, "game=ufo&mode=swarm&disks=5&sound=muted&xray=on", { size, scripts: [countSounds] });
  await swarm.click({ x: 5, y: 200 });
  await swarm.key("Enter");
  await swarm.click(await swarm.nextDisk());
  await swarm.tick();
  assert.ok((await swarm.targets({ kind: "disk" })).length <= 5);
  assert.equal(await swarm.frame.evaluate(() => window.sounds.start), 0);
  await swarm.press("pause");
  assert.equal(await swarm.frame.getAttribute("#xray-0", "aria-pressed"), "true");
});

test("a tap is one shot, two fingers are two, and a finger may land beside a disk", async (t) => {
  const game = await site.embed(t, "game=ufo&ammo=off&seed=7", { hasTouch: true });
  const tally = () => game.state().then(({ shots, hits }) => ({ shots, hits }));
  await game.tap(...await game.targets({ name: "start" }));
  assert.deepEqual(await tally(), { shots: 0, hits: 0 });
  await game.page.screenshot();
  await game.tap({ x: 100, y: 150 });
  assert.deepEqual(await tally(), { shots: 1, hits: 0 });
  await game.tap({ x: 100, y: 150 }, { x: 500, y: 150 });
  assert.deepEqual(await tally(), { shots: 3, hits: 0 });

  // Time stands still while the mouse closes in on a disk, until it hits. The same seed then throws it again.
  const again = async () => {
    await game.tell("restart");
    await game.tick(1);
    await game.press("start");
    await game.nextDisk();
    await game.tick(0.5);
    return (await game.targets({ kind: "disk" }))[0];
  };
  let disk = await again();
  let above = 60;
  for (; (await tally()).hits === 0; above -= 2) await game.click({ x: disk.x, y: disk.y - above });
  disk = await again();
  const beside = { x: disk.x, y: disk.y - above - 7 };
  await game.click(beside);
  assert.deepEqual(await tally(), { shots: 1, hits: 0 });
  await game.tap(beside);
  assert.deepEqual(await tally(), { shots: 2, hits: 1 });
});

test("a tap on a figure moves it once", async (t) => {
  const game = await site.embed(t, "game=crossing", { hasTouch: true });
  await game.frame.evaluate(() => addEventListener("click", () => (window.isClicked = true)));
  await game.tap(...(await game.targets({ kind: "priest" })).slice(0, 1));
  await until(game.frame, () => window.isClicked);
  await game.settle();
  assert.equal((await game.targets({ place: "boat" })).length, 1);
});
