// What the game asks of the machine and the player: frames, memory, motion and sound.
import assert from "node:assert/strict";
import { assertHas, picture, play, SMALL } from "./suite.js";

/** How many frames the game draws in the next second. */
const frames = (game) => game.page.evaluate(() => {
  const before = window.framesDrawn;
  window.tick(1, 8);
  return window.framesDrawn - before;
});

const setHidden = (game, value) => game.page.evaluate((value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}, value);

for (const name of ["menu", "crossing"]) {
  play(`the ${name} rests after 10 s, and wakes on input`, `game=${name}`, SMALL, async (game) => {
    await game.tick(10);
    assert.equal(await frames(game), 0);
    await game.page.mouse.move(5, 200);
    assert.equal(await frames(game), 8);
  });
}

for (const [query, ...keys] of [
  ["game=crossing&search=bfs", "PageDown", "PageDown"],
  ["game=crossing&search=bfs&quiz=on"],
  ["game=crossing&xray=on", "h"],
  ["game=ufo&mode=swarm&disks=5&xray=on", "f", "n"],
]) {
  play(`${query} comes to rest`, query, async (game) => {
    for (const key of keys) await game.key(key);
    assert.ok(await frames(game) > 0);
    await game.tick(10);
    assert.equal(await frames(game), 0);
  });
}

play("no frames are drawn behind Start, paused or hidden", "game=ufo", SMALL, async (game) => {
  const assertRests = async () => {
    await game.tick(1);
    assert.equal(await frames(game), 0);
  };
  await assertRests();
  await game.press("start");
  await game.press("pause");
  await assertRests();
  await game.press("resume");
  assert.equal(await frames(game), 8);
  await setHidden(game, true);
  await assertRests();
  await setHidden(game, false);
  assert.ok(await frames(game) > 0);
});

play("a clock loses no time while no frames are drawn", "game=crossing&time=60", SMALL, async (game) => {
  await game.load([0, 1], "start");
  await game.tick(1);
  await game.tick(57, 0);
  assertHas(await game.state(), { phase: "playing" });
  await game.tick(3, 0);
  assertHas(await game.state(), { phase: "over" });
  assertHas(await game.playOut(), { outcome: "time-up", seconds: 60 });
});

play("with reduced motion the scenery is still, and the boat still sails", "game=crossing", { reducedMotion: "reduce" }, async (game) => {
  await game.tick(0.5);
  assert.equal(await frames(game), 0);
  await game.ferry([[0, 2]]);
  assertHas(await game.state(), { crossings: 1 });
});

play("a press shows in the very next frame", "game=ufo&seed=1", { pixels: true }, async (game) => {
  await game.press("start");
  const disk = await game.nextDisk();
  await game.page.mouse.move(disk.x, disk.y);
  const before = await picture(game);
  assert.ok(await picture(game) === before, "nothing else changes the picture");
  await game.page.mouse.down();
  assert.ok(await picture(game) !== before);
  assert.deepEqual(await game.targets({ kind: "disk" }), []);
});

for (const [name, begin] of [["crossing", "s"], ["ufo", "Enter"]]) {
  play(`the memory of ${name} is at most 32 MB, and flat over 200 restarts and 30 minutes`, `game=${name}&seed=1`, async (game) => {
    async function memoryAfter(restarts) {
      for (let count = 0; count < restarts; count++) {
        await game.key("r");
        await game.page.keyboard.press(begin);
        await game.tick(9);
      }
      assertHas(await game.state(), { phase: "playing" });
      return game.page.evaluate(() => wasm_memory.buffer.byteLength);
    }
    const warm = await memoryAfter(20);
    assert.equal(await memoryAfter(200), warm);
    assert.ok(warm <= 32e6, `${warm} bytes`);
  });
}

/** Runs in the page: counts the sounds begun, and keeps those that have neither ended nor been stopped. */
function listen() {
  const { prototype } = AudioBufferSourceNode;
  const { start, stop } = prototype;
  Object.assign(window, { begun: 0, sounding: new Set() });
  prototype.start = function () {
    window.begun++;
    window.sounding.add(this);
    this.addEventListener("ended", () => window.sounding.delete(this));
    start.call(this);
  };
  prototype.stop = function () {
    window.sounding.delete(this);
    stop.call(this);
  };
}

play("sound begins only after a press, and mute stops it", "game=ufo&mode=swarm&disks=9", { before: listen }, async (game) => {
  const heard = () => game.page.evaluate(() => ({ begun: window.begun, sounding: window.sounding.size }));
  async function shoot() {
    await game.click(await game.nextDisk());
    await game.tick();
  }
  await game.tick(2);
  assertHas(await heard(), { begun: 0 });
  await shoot();
  assert.ok((await heard()).begun > 0);
  await game.useTool("sound");
  const { begun } = await heard();
  await shoot();
  assert.deepEqual(await heard(), { begun, sounding: 0 });
});
