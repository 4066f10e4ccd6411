import assert from "node:assert/strict";
import { APP, CLASSIC, Game } from "./harness.js";
import { assertHas, endCard, play, SMALL } from "./suite.js";

const SAVE = `${APP}/save.json`;
/** A puzzle that is won in one crossing. */
const easy = (seats = 2) => `game=crossing&priests=1&seats=${seats}`;

const stored = (game, name = SAVE) => game.page.evaluate((name) => localStorage.getItem(name), name);
const saved = async (game) => JSON.parse(await stored(game));
const stars = async (game) => Object.values((await saved(game)).bests).map((best) => best.stars);
const language = (game) => game.page.evaluate(() => document.documentElement.lang);

async function win(game) {
  await game.ferry([[1, 1]]);
  assertHas(await game.playOut(), { outcome: "won" });
}

play("settings and bests outlast the page, and a link does not overwrite them", easy(), async (game) => {
  await game.useTool("language");
  await game.useTool("sound");
  await win(game);
  await game.visit(`${easy(3)}&lang=en&sound=on`);
  assert.equal(await language(game), "en");
  await win(game);
  await game.visit("");
  assert.equal(await language(game), "zh");
  assertHas(await saved(game), { version: 1, language: "zh", muted: true });
  assert.deepEqual(await stars(game), [3, 3]);
});

play("two tabs lose none of each other's bests", easy(), SMALL, async (game) => {
  const other = new Game(await game.page.context().newPage());
  await other.visit(easy(3));
  await win(game);
  while (!await stored(other));
  await win(other);
  assert.deepEqual(await stars(other), [3, 3]);
});

play("each of two tabs reloads its own game", "game=crossing", SMALL, async (game) => {
  const other = new Game(await game.page.context().newPage());
  await other.visit("game=crossing");
  await game.ferry(CLASSIC.slice(0, 1));
  await game.tell("pause");
  while (!await stored(other, `${APP}/unfinished.json`));
  await other.ferry(CLASSIC.slice(0, 2));
  await other.tell("pause");
  for (const [tab, crossings] of [[game, 1], [other, 2]]) {
    await tab.page.reload();
    await tab.hear("ready");
    assertHas(await tab.state(), { phase: "paused", crossings });
  }
});

for (const [kind, text] of Object.entries({ damaged: '{"version":1,"be', newer: '{"version":2,"language":"en","muted":false,"bests":{}}' })) {
  play(`a ${kind} save is kept aside, and play goes on`, "", SMALL, async (game) => {
    await game.page.evaluate((entry) => localStorage.setItem(...entry), [SAVE, text]);
    await game.visit(easy());
    await win(game);
    assert.equal(await stored(game, `${APP}/save-kept-1.json`), text);
    assert.deepEqual(await stars(game), [3]);
  });
}

const BROKEN_STORAGE = {
  forbidden: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }),
  full: () => void (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }),
};

for (const [kind, before] of Object.entries(BROKEN_STORAGE)) {
  play(`when storage is ${kind}, play goes on and the end card says that nothing was saved`, easy(), { before }, async (game) => {
    await win(game);
    await endCard(game);
    assert.match(await game.page.textContent("body"), /could not save the result/);
  });
}
