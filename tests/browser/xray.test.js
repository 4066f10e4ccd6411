import assert from "node:assert/strict";
import { offers, play } from "./suite.js";

/** What a screen reader finds on the page, once the messages have stopped travelling. */
async function words(game) {
  await game.tick(3);
  return game.page.evaluate(() => document.body.textContent);
}

/** The browser reports every press after the first as a repeat. */
async function hold(game, key, presses) {
  for (let press = 0; press < presses; press++) {
    await game.page.keyboard.down(key);
    await game.tick();
  }
  await game.page.keyboard.up(key);
}

play("a held key steps through a frozen crossing to its verdict, and back", "game=crossing&xray=on", {}, async (game) => {
  await hold(game, "f", 2);
  await game.press({ kind: "devil" });
  await game.press("go");
  await hold(game, "n", 12);
  assert.match(await words(game), /Message 12 of 12.*Judge → Controller Safe/);
  await hold(game, "b", 9);
  assert.match(await words(game), /Message 3 of 12.*IUserAction: Move devil/);
});

play("on a low phone a saucer can be shot beside the X-ray, which tells of it in Chinese", "game=ufo&seed=7&xray=on&lang=zh", { viewport: { width: 568, height: 320 } }, async (game) => {
  assert.ok(offers("close-xray")(await game.state()));
  await game.press("start");
  await game.tick(2.2);
  await game.press("freeze");
  await game.press({ kind: "disk" });
  await hold(game, "n", 5);
  assert.equal((await game.state()).hits, 1);
  assert.match(await words(game), /FreeDisk：飞碟 0/);
});
