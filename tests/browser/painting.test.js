// While the land does not move, the painter keeps it as a picture. That must look the same as the land itself.
import assert from "node:assert/strict";
import { play } from "./suite.js";

/** Draws a frame `seconds` later. Returns how many of its values differ from the last frame's by more than rounding. */
const changesAfter = (game, seconds) => game.page.evaluate((seconds) => {
  window.tick(seconds, 1);
  const { width, height } = gl.canvas;
  const [before, now] = [window.pixels ?? [], new Uint8Array(4 * width * height)];
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, now);
  window.pixels = now;
  return now.filter((value, index) => !(Math.abs(value - before[index]) <= 3)).length;
}, seconds);

for (const [query, width, height, deviceScaleFactor] of [["game=crossing", 961, 541, 1], ["game=ufo&seed=1", 361, 641, 1.75]]) {
  play(`still land looks like moving land in ${query}`, query, { viewport: { width, height }, deviceScaleFactor, pixels: true }, async (game) => {
    if (query.includes("ufo")) await game.press("start");
    await game.tick(1);
    await changesAfter(game, 0);
    for (const x of [2, width - 2]) {
      await game.page.mouse.move(x, height / 2);
      assert.ok(await changesAfter(game, 0.1) > 0, "the land follows the pointer");
      assert.equal(await changesAfter(game, 0), 0, "the picture is made");
      assert.equal(await changesAfter(game, 0), 0, "the picture is used again");
    }
  });
}
