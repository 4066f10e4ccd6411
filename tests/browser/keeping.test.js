// Reloads, drags, foreign keyboards and awkward hosts, by real input.
import assert from "node:assert/strict";
import { test } from "node:test";
import { APP, until } from "./harness.js";
import { TINY, countSounds, eventually, guestIn, useSite } from "./host-page.js";

const site = useSite();

const aboard = async (game) => (await game.targets({ place: "boat" })).length;

async function win(game) {
  await game.ferry([[1, 0]]);
  return game.playOut();
}

/** A private window, as these are, gives a frame storage only if it is of the page's own site. */
async function embedWithStorage(t, query) {
  return guestIn(await site.visit(t, site.iframe(query).replace("127.0.0.1", "localhost")), "iframe");
}

async function reload({ page }) {
  await page.reload();
  return guestIn(page, "iframe");
}

test("a reload in mid-round or mid-river brings the game back, paused, to end as it would have", async (t) => {
  let ufo = await embedWithStorage(t, "game=ufo&rounds=1");
  await ufo.press("start");
  await ufo.click(await ufo.nextDisk());
  const { score } = await ufo.state();
  ufo = await reload(ufo);
  assert.equal((await ufo.state()).phase, "paused");
  await ufo.press("resume");
  const result = await ufo.playOut();
  assert.deepEqual([result.score, result.hits, result.pauses], [score, 1, 1]);

  let river = await embedWithStorage(t, TINY);
  await river.press({ kind: "priest" });
  await river.press("go");
  await river.tick(1);
  river = await reload(river);
  await river.press("resume");
  assert.equal((await river.playOut()).outcome, "won");
});

test("after a win, Space in a frame that is out of sight is left to the browser", async (t) => {
  const game = await site.embed(t, TINY, { scripts: [countSounds] });
  await win(game);
  await game.key("Tab");
  await game.page.evaluate(() => scrollTo(0, 900));
  await eventually(async () => !await game.focused());
  const sounds = await game.frame.evaluate(() => window.sounds.start);
  await game.key("Space");
  assert.equal(await game.frame.evaluate(() => window.lastKey.defaultPrevented), false);
  assert.equal((await game.state()).phase, "over");
  assert.equal(await game.frame.evaluate(() => window.sounds.start), sounds);
});

test("a finger and a mouse drag a figure to the boat, and the page stays put", async (t) => {
  const game = await site.embed(t, "game=crossing", { hasTouch: true, size: "width: 390px; height: 580px" });
  const [[priest], [devil], [boat]] = await Promise.all(["priest", "devil", "boat"].map((kind) => game.targets({ kind })));
  await game.tap({ x: 195, y: 100 });
  // The rule for touches reaches the compositor with the next paint.
  await game.page.screenshot();
  await game.reach(priest);
  await game.deliver("pointerup", async () => {
    await game.touch("touchStart", [priest]);
    for (const share of [0.3, 0.6, 1]) await game.touch("touchMove", [{ x: priest.x + share * (boat.x - priest.x), y: priest.y + share * (boat.y - priest.y) }]);
    await game.touch("touchEnd");
  });
  await game.settle();
  assert.equal(await aboard(game), 1);
  await game.reach(devil);
  await game.deliver("pointerup", async () => {
    await game.page.mouse.down();
    await game.page.mouse.move(...await game.onPage(boat), { steps: 4 });
    await game.page.mouse.up();
  });
  await game.settle();
  assert.deepEqual([await aboard(game), (await game.state()).crossings, await game.page.evaluate(() => scrollY)], [2, 0, 0]);
});

test("letter keys work under a Cyrillic layout and with an input method on", async (t) => {
  const game = await site.embed(t, "game=crossing");
  await game.click({ x: 320, y: 130 });
  const devtools = await game.page.context().newCDPSession(game.page);
  for (const [key, phase] of [["з", "paused"], ["Process", "ready"]]) {
    await game.deliver("keyup", async () => {
      for (const type of ["rawKeyDown", "keyUp"]) await devtools.send("Input.dispatchKeyEvent", { type, key, code: "KeyP" });
    });
    assert.equal((await game.state()).phase, phase);
  }
});

test("with no clipboard API, as on plain http, a link is still copied, and keeps the host's query", async (t) => {
  const noClipboard = () => window === top || delete Navigator.prototype.clipboard;
  const game = await site.embed(t, `id=3&mode=view#${TINY}`, { scripts: [noClipboard], permissions: ["clipboard-read"] });
  const { replay } = await win(game);
  await game.press("copy-link");
  await eventually(() => game.tick().then(async () => (await game.frame.textContent("#live")).includes("Copied.")));
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, `${site.files.origin}/${APP}.html?id=3&mode=view#replay=${replay}`);
  await game.page.goto(link);
  await until(game.page, () => window.heard.some(({ type }) => type === "ready"));
});

test("none of 20 frames on a page says that it has crashed", async (t) => {
  const page = await site.visit(t, site.iframe("game=ufo", "", "width: 60px; height: 40px").repeat(20));
  const hasSettled = (frame) => frame.evaluate(() => Boolean(document.querySelector("#controls button, #notice-words")));
  await eventually(async () => (await Promise.all(page.mainFrame().childFrames().map(hasSettled))).every(Boolean));
  const errors = await page.evaluate(() => window.heard.filter(({ type }) => type === "error").map(({ message }) => message));
  assert.deepEqual(errors.filter((message) => !message.includes("took the game's graphics away")), []);
});
