import assert from "node:assert/strict";
import { Game, INDEX, ONE_FILE, until } from "./harness.js";
import { assertHas, BLUNDER, endCard, folderOf, native, offers, PHONE, play, read, shootUntil, SMALL } from "./suite.js";

const verifyInPage = async (game, text) => (await game.ask({ type: "verify", text }, "verified")).results;

/** Each game is played to its end at `rate` frames a second. */
const GAMES = {
  async "game=crossing&priests=2&time=60"(game, rate) {
    await game.ferry([[0, 2]]);
    await game.tick(0.37, rate);
    await game.press("solve");
    await game.tick(1, rate);
  },
  async "game=ufo&rounds=1"(game, rate) {
    await game.press("start");
    await game.click({ x: 150, y: 250 });
    await shootUntil(game, ({ hits }) => hits >= 3, rate);
  },
  async "game=ufo&mode=timed"(game, rate) {
    await game.press("start");
    await shootUntil(game, ({ hits }) => hits >= 3, rate);
    await shootUntil(game, offers("next"));
    await game.press("next");
  },
};

for (const [query, act] of Object.entries(GAMES)) {
  for (const [rate, options] of [[30, PHONE], [144, { viewport: { width: 1280, height: 720 } }]]) {
    play(`${query}, ${options.viewport.width} wide at ${rate} frames a second, gives the same result natively`, `${query}&seed=${rate}`, options, async (game) => {
      await act(game, rate);
      const result = await game.playOut();
      assert.deepEqual(JSON.parse(native("verify", result.replay, "--json")), result);
    });
  }
}

play("codes recorded natively give their results in the page", "", async (game) => {
  const results = read("tests/data/recorded.jsonl").trim().split("\n").map((line) => JSON.parse(line));
  const verified = await verifyInPage(game, results.map(({ replay }) => replay).join("\n"));
  assert.deepEqual(verified, results.map((result, index) => ({ ...result, line: index + 1 })));
  const [cutShort] = await verifyInPage(game, results[0].replay.slice(0, -2));
  assert.ok(cutShort.error);
});

play("a playback pauses, hurries, ends as the game did, and reports nothing", "game=ufo&rounds=1&seed=1", SMALL, async (game) => {
  await GAMES["game=ufo&rounds=1"](game);
  const { replay, score, hits, shots } = await game.playOut();
  await game.page.evaluate(() => localStorage.clear());
  await game.visit(`replay=${replay}`);
  await game.press("pause");
  await game.tick(30);
  assertHas(await game.state(), { playback: true, phase: "paused", hits: 0 });
  await game.press("resume");
  await game.press("speed");
  await game.tick(12);
  assertHas(await game.state(), { playback: true, phase: "over", score, hits, shots });
  assert.deepEqual(await game.heard("finished"), []);
  assert.equal(await game.page.evaluate(() => localStorage.length), 0);
});

async function finish(game) {
  await game.ferry(BLUNDER);
  await endCard(game);
  return (await game.hear("finished")).result.replay;
}

play("the end card copies the code, and a link that plays it", "game=crossing", { permissions: ["clipboard-read", "clipboard-write"] }, async (game) => {
  const code = await finish(game);
  const link = `${INDEX}#replay=${code}`;
  for (const [button, text] of [["copy-code", code], ["copy-link", link]]) {
    await game.press(button);
    while (await game.page.evaluate(() => navigator.clipboard.readText()) !== text);
  }
  await game.page.goto(link);
  await game.hear("ready");
  await game.playOut();
  assertHas(await game.state(), { playback: true, crossings: 1 });
});

const SANDBOX = folderOf({
  "course.html": `<iframe sandbox="allow-scripts" src="game.html?game=crossing" width="800" height="500" style="border: 0"></iframe>`,
  "game.html": read(ONE_FILE),
});

const refuseCommands = () => void (Document.prototype.execCommand = () => false);

play("a frame that may not copy shows the code as selected text", "", { url: SANDBOX, before: refuseCommands, tolerate: /Clipboard API has been blocked/ }, async ({ page }) => {
  const game = new Game(page, page.frames()[1], "iframe");
  // A click finds its way into another process's frame only once the browser has composited it.
  await page.screenshot();
  const code = await finish(game);
  await game.press("copy-code");
  await until(game.frame, () => document.querySelector("textarea"));
  const selected = await game.frame.evaluate(() => {
    const { value, selectionStart, selectionEnd } = document.activeElement;
    return value.slice(selectionStart, selectionEnd);
  });
  assert.equal(selected, code);
});
