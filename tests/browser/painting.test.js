// The painter's short cuts leave the picture as it would be without them.
import assert from "node:assert/strict";
import { probe } from "../../bench/probe.js";
import { play } from "./suite.js";

/**
 * Draws a frame `seconds` on. Returns its draw calls, and how many of its pixels differ from the last one's by more
 * than rounding.
 */
const draw = (game, seconds) => game.page.evaluate((seconds) => {
  seen.draws = 0;
  window.tick(seconds, 1);
  const { width, height } = gl.canvas;
  const [before, now] = [window.pixels ?? [], new Uint8Array(4 * width * height)];
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, now);
  window.pixels = now;
  return { draws: seen.draws, changed: now.filter((value, index) => !(Math.abs(value - before[index]) <= 3)).length };
}, seconds);

/** Just after the land has moved: it is painted, then kept as a picture, and that picture is used again. */
async function assertKept(game) {
  assert.deepEqual(await draw(game, 0), { draws: 4, changed: 0 });
  assert.deepEqual(await draw(game, 0), { draws: 3, changed: 0 });
}

for (const [query, width, height, deviceScaleFactor] of [["game=crossing", 961, 541, 1], ["game=ufo&seed=1", 361, 641, 1.75]]) {
  play(`still land looks like moving land in ${query}`, query, { before: probe, viewport: { width, height }, deviceScaleFactor }, async (game) => {
    if (query.includes("ufo")) await game.press("start");
    await game.tick(1);
    for (const x of [2, width - 2]) {
      await game.page.mouse.move(x, height / 2);
      const { draws, changed } = await draw(game, 0.1);
      assert.ok(draws === 2 && changed > 0);
      await assertKept(game);
    }
    await game.tick(2);
    assert.equal((await draw(game, 0.1)).draws, 3, "the hills have stopped");
  });
}
