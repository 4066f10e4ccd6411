// How the game behaves as a guest on a page of another origin.
import assert from "node:assert/strict";
import { test } from "node:test";
import { APP, until } from "./harness.js";
import { TALL, TINY, countSounds, eventually, guestIn, useSite } from "./host-page.js";

const SKY = { x: 320, y: 150 };

const site = useSite();

const scrolled = (page) => page.evaluate(() => scrollY);
const focusedId = (page) => page.evaluate(() => document.activeElement.id);
const sounds = (game) => game.frame.evaluate(() => window.sounds);
const aboard = async (game) => (await game.targets({ place: "boat" })).length;

async function swipeUp(game, { x, y } = { x: 320, y: 250 }) {
  await game.reach({ x, y });
  await game.touch("touchStart", [{ x, y }]);
  for (let rise = 20; rise <= 120; rise += 20) await game.touch("touchMove", [{ x, y: y - rise }]);
  await game.touch("touchEnd");
}

/** Waits until the canvas has a pixel for each of the screen's, then boards or lands the priest with a real click. */
async function checkSharpAndTrue(game, width, height, density = 1) {
  const wanted = [width, height].map((length) => Math.round(length * density));
  await until(game.frame, (wanted) => String([window.gl.drawingBufferWidth, window.gl.drawingBufferHeight]) === String(wanted), wanted);
  await game.settle();
  const before = await aboard(game);
  await game.press({ kind: "priest" });
  assert.equal(await aboard(game), 1 - before);
}

/** A timed crossing is put out of sight for longer than its limit. */
async function checkPausedWhileAway(game, leave, comeBack) {
  await game.press({ kind: "priest" });
  await game.settle();
  await leave();
  await game.reachPhase("paused");
  const before = await sounds(game);
  assert.ok(before.start > 0);
  assert.equal(before.stop, before.start);
  const frames = await game.frame.evaluate(() => window.framesDrawn);
  await game.tick(100, 1);
  assert.deepEqual(await sounds(game), before);
  assert.equal(await game.frame.evaluate(() => window.framesDrawn), frames);
  await comeBack();
  await game.reachPhase("playing");
  await game.press("go");
  const { outcome, seconds } = await game.playOut();
  assert.equal(outcome, "won");
  assert.ok(seconds < 6, `${seconds} s`);
}

test("loading below the fold takes no focus, scrolls nothing and makes no sound before a press", async (t) => {
  const body = `<input id="notes" autofocus>${TALL}${site.iframe("game=crossing", 'allow="autoplay"')}`;
  const page = await site.visit(t, body, { scripts: [countSounds] });
  const game = await guestIn(page, "iframe");
  await game.hear("ready");
  await eventually(async () => await focusedId(page) === "notes");
  assert.equal(await scrolled(page), 0);

  await page.evaluate(() => document.querySelector("iframe").scrollIntoView());
  await game.reachPhase("ready");
  await game.tell("restart");
  await game.tick(1);
  assert.equal(await focusedId(page), "notes");
  assert.equal((await sounds(game)).start, 0);
  const place = await scrolled(page);
  await game.press({ kind: "devil" });
  assert.ok((await sounds(game)).start > 0);
  assert.equal(await scrolled(page), place);
  assert.deepEqual(page.complaints, []);
});

test("the wheel scrolls the page, even in a shooting round", async (t) => {
  const game = await site.embed(t, "game=ufo");
  await game.reach(SKY);
  await game.page.mouse.wheel(0, 40);
  await until(game.page, () => scrollY === 40);
  await game.press("start");
  await game.reach(SKY);
  await game.page.mouse.wheel(0, 40);
  await until(game.page, () => scrollY === 80);
});

test("a swipe scrolls the page, except in a running shooting round", async (t) => {
  const game = await site.embed(t, "game=ufo", { hasTouch: true });
  await game.press("start");
  // The rule for touches reaches the compositor with the next paint.
  await game.page.screenshot();
  // A swipe that scrolls ends in pointercancel; this one must end in pointerup.
  await game.deliver("pointerup", () => swipeUp(game));
  assert.equal(await scrolled(game.page), 0);
  assert.equal((await game.state()).shots, 1);

  await game.tell("pause");
  await game.tick();
  await game.page.screenshot();
  await swipeUp(game);
  await until(game.page, () => scrollY > 0);
  assert.equal((await game.state()).phase, "paused");
});

test("a swipe scrolls the page over the swarm, which starts by itself", async (t) => {
  const game = await site.embed(t, "game=ufo&mode=swarm&disks=5", { hasTouch: true });
  await swipeUp(game);
  await until(game.page, () => scrollY > 0);
});

test("a swipe that starts on a figure scrolls the page, if the game was never pressed", async (t) => {
  const game = await site.embed(t, "game=crossing", { hasTouch: true });
  const [priest] = await game.targets({ kind: "priest" });
  // The rule for touches reaches the compositor with the next paint.
  await game.page.screenshot();
  await swipeUp(game, priest);
  await until(game.page, () => scrollY > 0);
  assert.equal(await aboard(game), 0);
});

test("a finger drags a passenger ashore as soon as the boat has docked", async (t) => {
  const game = await site.embed(t, "game=crossing", { hasTouch: true, size: "width: 390px; height: 580px" });
  await game.load([0, 2], "start");
  await game.press("go");
  while ((await game.state()).busy) await game.tick(0.1);
  const [devil] = await game.targets({ place: "boat" });
  await game.page.screenshot();
  await game.reach(devil);
  await game.touch("touchStart", [devil]);
  // On an upright screen, the goal bank is above the boat.
  for (const rise of [20, 40, 60]) await game.touch("touchMove", [{ x: devil.x, y: devil.y - rise }]);
  await game.touch("touchEnd");
  await eventually(() => game.tick().then(async () => await aboard(game) === 1));
  assert.equal(await scrolled(game.page), 0);
});

test("a press that began outside the game does not give it the focus", async (t) => {
  const game = await site.embed(t, "game=crossing");
  await game.page.focus("#before");
  // Browsers differ on whether a frame hears of a drag from its host page, so this is the release as a frame would hear it.
  await game.frame.dispatchEvent("#stage", "pointerup", { button: 0, pointerId: 1, pointerType: "mouse" });
  assert.equal(await game.frame.evaluate(() => document.activeElement.id), "");
  await game.click(SKY);
  assert.equal(await game.frame.evaluate(() => document.activeElement.id), "stage");
});

test("Tab enters, visits every button and leaves, both ways", async (t) => {
  const game = await site.embed(t, "game=ufo");
  const { page, frame } = game;
  const labels = await frame.locator("#controls button").allTextContents();
  await page.focus("#before");
  for (const [key, order, exit] of [["Tab", labels, "after"], ["Shift+Tab", labels.toReversed(), "before"]]) {
    for (const label of order) {
      await page.keyboard.press(key);
      await eventually(async () => await game.focused() === label);
      await game.tick();
    }
    await page.keyboard.press(key);
    await eventually(async () => await focusedId(page) === exit);
    await game.tick();
    assert.equal(await focusedId(page), exit);
  }
});

test("game keys work after one click, and the browser's shortcuts stay its own", async (t) => {
  const game = await site.embed(t, "game=crossing");
  const isCancelled = async (key) => {
    await game.key(key);
    return game.frame.evaluate(() => window.lastKey.defaultPrevented);
  };
  await game.click(SKY);
  assert.ok(await isCancelled("p"));
  assert.equal((await game.state()).phase, "paused");
  assert.ok(await isCancelled("ArrowDown"));
  assert.equal(await scrolled(game.page), 0);
  // Keys that a test sends never reach the browser's own menus, so what shows is that they are let through.
  for (const key of ["Control+r", "Control+l", "Meta+p", "Alt+m", "Control+0", "F6", "q", "PageDown"]) {
    assert.equal(await isCancelled(key), false, key);
  }
  await until(game.page, () => scrollY > 0);
});

test("two sandboxed frames run apart, and obey only well-formed messages from their parent", async (t) => {
  const frames = ["one", "two"].map((id) => site.iframe(TINY, `id="${id}" sandbox="allow-scripts"`, "width: 480px; height: 320px"));
  const page = await site.visit(t, frames.join(""), { viewport: { width: 600, height: 700 } });
  const [one, two] = [await guestIn(page, "#one"), await guestIn(page, "#two")];
  await one.press({ kind: "priest" });
  await one.settle();
  assert.deepEqual([await aboard(one), await aboard(two)], [1, 0]);

  const before = await one.state();
  await two.frame.evaluate((app) => ["pause", "restart"].forEach((type) => parent[0].postMessage({ app, type }, "*")), APP);
  await one.frame.evaluate((app) => postMessage({ app, type: "restart" }, "*"), APP);
  await until(one.frame, () => window.heard.filter(({ type }) => type === "restart").length === 2);
  const malformed = [
    null, 7, "restart", [], {}, { type: "restart" }, { app: "other", type: "restart" }, JSON.stringify({ app: APP, type: "restart" }),
    ...[undefined, "RESTART", ["restart"], "constructor", "verify"].map((type) => ({ app: APP, type })),
    { app: APP, type: "verify", text: 7 }, { app: APP, type: "verify", text: "", expect: {} },
  ];
  await page.evaluate((messages) => messages.forEach((message) => window[0].postMessage(message, "*")), malformed);
  assert.deepEqual(await one.state(), before);
  assert.deepEqual(await one.heard("verified"), []);

  await one.press("go");
  assert.equal((await one.playOut()).outcome, "won");
  assert.equal((await two.state()).phase, "ready");
  assert.deepEqual(page.complaints, []);
});

for (const [name, hiding] of [["hidden", "display: none"], ["0×0", "width: 0; height: 0"]]) {
  test(`a frame that starts ${name} appears properly later`, async (t) => {
    const game = await site.embed(t, TINY, { size: hiding, wait: false });
    await game.page.evaluate((app) => (window.asking = setInterval(() => window[0].postMessage({ app, type: "get-state" }, "*"), 20)), APP);
    await game.hear("state");
    await game.page.evaluate(() => {
      clearInterval(window.asking);
      document.querySelector("iframe").style = "display: block; border: 0; width: 600px; height: 380px";
    });
    await game.hear("ready");
    await game.reachPhase("ready");
    await checkSharpAndTrue(game, 600, 380);
    assert.deepEqual(game.page.complaints, []);
  });
}

test("resizing, rotating and zooming stay sharp, and presses land true", async (t) => {
  const page = await site.visit(t, site.iframe(TINY, "", "position: fixed; inset: 0; width: 100%; height: 100%"));
  const game = await guestIn(page, "iframe");
  for (const [width, height] of [[640, 360], [360, 640]]) {
    await page.setViewportSize({ width, height });
    await checkSharpAndTrue(game, width, height);
  }
  // CSS zoom changes a frame's pixel ratio as the browser's zoom does: here, with its size unchanged.
  await page.evaluate(() => Object.assign(document.querySelector("iframe").style, { zoom: 1.5, width: "360px", height: "640px" }));
  await page.setViewportSize({ width: 540, height: 960 });
  game.onPage = ({ x, y }) => [1.5 * x, 1.5 * y];
  await checkSharpAndTrue(game, 360, 640, 1.5);
});

test("a frame scrolled away pauses the game and its sound, and loses no time", async (t) => {
  const game = await site.embed(t, `${TINY}&time=30`, { scripts: [countSounds] });
  const scrollTo = (top) => () => game.page.evaluate((top) => scrollTo(0, top), top);
  await checkPausedWhileAway(game, scrollTo(1500), scrollTo(0));
});

test("a shooting round that was scrolled away waits behind Resume, with its disks where they were", async (t) => {
  const game = await site.embed(t, "game=ufo&seed=7");
  // A pause cloaks the disks for a moment, so they are compared after that, with those of a round that had no pause.
  const soonAfter = () => game.tick(0.8).then(() => game.targets({ kind: "disk" }));
  await game.press("start");
  await game.nextDisk();
  const [disk] = await soonAfter();
  await game.tell("restart");
  await game.tick(1);
  await game.press("start");
  await game.nextDisk();
  await game.page.evaluate(() => scrollTo(0, 1500));
  await game.reachPhase("paused");
  await game.tick(100, 1);
  await game.page.evaluate(() => scrollTo(0, 0));
  await eventually(() => game.tick().then(async () => (await game.targets({ name: "resume" })).length));
  await game.press("resume");
  const [later] = await soonAfter();
  assert.ok(Math.hypot(later.x - disk.x, later.y - disk.y) < 20);
});

test("a hidden tab pauses the game and its sound, and loses no time", async (t) => {
  // Playwright keeps Chromium's tabs visible, so this one only says that it is hidden. firefox.test.js hides a real one.
  const game = await site.embed(t, `${TINY}&time=30`, { scripts: [countSounds] });
  const setHidden = (hidden) => () => game.frame.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  await checkPausedWhileAway(game, setHidden(true), setHidden(false));
});

test("fullscreen is offered where it is allowed", async (t) => {
  const game = await site.embed(t, "", { attributes: 'allow="fullscreen"' });
  assert.deepEqual(await game.targets({ name: "new-tab" }), []);
  await game.press("fullscreen");
  await until(game.page, () => document.fullscreenElement?.tagName === "IFRAME");
});

test("elsewhere a new tab is offered, or its address where even that is forbidden", async (t) => {
  const game = await site.embed(t, "seats=3");
  assert.deepEqual(await game.targets({ name: "fullscreen" }), []);
  const [tab] = await Promise.all([game.page.context().waitForEvent("page"), game.press("new-tab")]);
  await eventually(() => tab.url() === site.address("seats=3"));

  const boxed = await site.embed(t, "seats=3", { attributes: 'sandbox="allow-scripts"' });
  await boxed.press("new-tab");
  await until(boxed.frame, (address) => document.querySelector("textarea")?.value === address, site.address("seats=3"));
});
