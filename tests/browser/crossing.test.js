import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { CLASSIC } from "./harness.js";
import { assertHas, BLUNDER, endCard, native, PHONE, play, SMALL } from "./suite.js";

const count = async (game, place) => (await game.targets({ place })).length;

play("the classic puzzle is won in 11 crossings", "game=crossing", async (game) => {
  await game.ferry(CLASSIC);
  assertHas(await game.playOut(), { game: "crossing", outcome: "won", crossings: 11, fewest_crossings: 11, assisted: false });
  await game.settle();
  assert.equal(await count(game, "goal"), 6);
  assert.equal((await game.heard("started")).length, 1);
  assert.equal((await game.heard("finished")).length, 1);
});

play("outnumbered priests lose, and the loss can be undone", "game=crossing", async (game) => {
  await game.ferry(BLUNDER);
  assertHas(await game.playOut(), { outcome: "lost", crossings: 1, assisted: false });
  await endCard(game);
  await game.press("undo");
  await game.settle();
  assertHas(await game.state(), { phase: "playing", crossings: 0 });
});

play("a restart in mid-river leaves nothing behind", "game=crossing", async (game) => {
  const { targets } = await game.state();
  await game.load([1, 1], "start");
  await game.settle();
  await game.press("go");
  await game.tick(0.5);
  assertHas(await game.state(), { busy: true });
  await game.useTool("restart");
  await game.tick(3);
  assertHas(await game.state(), { busy: false, crossings: 0 });
  const cast = (targets) => targets.filter(({ name }) => !["menu", "undo-restart"].includes(name)).map(({ kind, place, name }) => [kind, place, name]);
  assert.deepEqual(cast((await game.state()).targets), cast(targets));
  await game.ferry([[0, 2]]);
  assertHas(await game.state(), { phase: "playing", crossings: 1 });
});

for (const [screen, options] of Object.entries({ "a small window": SMALL, "a phone": PHONE })) {
  play(`hints win a large puzzle as they promise, on ${screen}`, "game=crossing&priests=12&devils=7&seats=6", options, async (game) => {
    const { crossings } = JSON.parse(native("solve", "--priests", "12", "--devils", "7", "--seats", "6", "--json"));
    if (options.hasTouch) game.click = ({ x, y }) => game.page.touchscreen.tap(x, y);
    for (let made = 0; made < crossings; made++) {
      await game.press("hint");
      const state = await game.state();
      assertHas(state, { crossings: made, crossings_left: crossings - made });
      await game.cross([state.hint_priests, state.hint_devils], made);
    }
    assertHas(await game.playOut(), { outcome: "won", crossings, fewest_crossings: crossings, assisted: true });
  });
}

play("the journey starts two presses from the title, and a win leads on", "", PHONE, async (game) => {
  game.click = ({ x, y }) => game.page.touchscreen.tap(x, y);
  await game.press("puzzles");
  await game.press("play");
  await game.ferry([[1, 1], [0, 1], [1, 1]]);
  assertHas(await game.playOut(), { outcome: "won", crossings: 3, assisted: false });
  await endCard(game);
  await game.press("next");
  assert.equal(await count(game, "start"), 4);
});

play("the page deals what the command deals", "game=crossing&deal=easy&seed=4000000000", SMALL, async (game) => {
  const { puzzle, crossings } = JSON.parse(native("solve", "--deal", "easy", "--seed", "4000000000", "--json"));
  assert.equal(await count(game, "start"), puzzle.priests + puzzle.devils);
  await game.press("solve");
  const result = await game.playOut();
  assertHas(result, { outcome: "won", crossings });
  assert.deepEqual(JSON.parse(native("verify", result.replay, "--json")), result);
});

test("Graphviz renders the state graph", () => {
  const svg = execFileSync("dot", ["-Tsvg"], { input: native("solve", "--dot"), encoding: "utf8" });
  assert.equal(svg.match(/class="node"/g).length, 16);
  assert.equal(svg.match(/class="edge"/g).length, 17);
});
