// Playing by keyboard alone and by screen reader, and what axe-core makes of the game's page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, fillPixels, until } from "./harness.js";
import { TINY, axeFindings, eventually, useSite } from "./host-page.js";

const site = useSite();

async function tabIn(game) {
  await game.page.focus("#before");
  await game.page.keyboard.press("Tab");
  await eventually(() => game.focused());
  await game.tick();
}

/** Walks to a button with Tab or Shift+Tab, and presses it. */
async function choose(game, label, key = "Enter") {
  const labels = await game.frame.locator("#controls button").allTextContents();
  assert.ok(labels.includes(label), `no ${label} among ${labels}`);
  const steps = labels.indexOf(label) - labels.indexOf(await game.focused());
  for (let step = 0; step < Math.abs(steps); step++) await game.key(steps > 0 ? "Tab" : "Shift+Tab");
  assert.equal(await game.focused(), label);
  await game.key(key);
}

const words = (game) => game.frame.textContent("#words");

test("the keyboard alone goes through the menus and wins a crossing, with the focus in sight", async (t) => {
  const game = await site.embed(t, "priests=1&devils=0", { reducedMotion: "reduce", scripts: [fillPixels] });
  await game.page.focus("#before");
  const picture = () => game.page.screenshot({ clip: { x: 10, y: 30, width: 630, height: 390 } });
  const unfocused = await picture();
  await tabIn(game);
  await eventually(async () => !unfocused.equals(await picture()));
  const first = await game.focused();
  await game.key("ArrowRight");
  assert.notEqual(await game.focused(), first);

  await choose(game, "Keys");
  await choose(game, "River");
  assert.match(await words(game), /Sail the boat/);
  await choose(game, "Close", "Space");
  await choose(game, "Puzzles");
  await choose(game, "Play");
  await choose(game, "Priest on the right bank", "Space");
  await game.settle();
  assert.equal(await game.focused(), "Priest in the boat");
  await choose(game, "Pause");
  assert.equal(await game.focused(), "Resume");
  await game.key("Escape");
  await game.key("g");
  assert.equal((await game.playOut()).outcome, "won");
  await choose(game, "Menu");
  assert.equal((await game.state()).phase, "menu");
  assert.deepEqual(game.page.complaints, []);
});

test("the keyboard alone steers a crosshair in Hit UFO, and slow play is marked as assisted", async (t) => {
  const game = await site.embed(t, "game=ufo&ammo=off&rounds=1&seed=7", { size: "width: 780px; height: 320px" });
  const { keyboard } = game.page;
  await tabIn(game);
  await choose(game, "Pause");
  await choose(game, "Slow play");
  await choose(game, "Resume");
  await choose(game, "Start");

  // The crosshair starts in the middle and crosses 0.7 of the width each second.
  const [sight, speed] = [{ x: 390, y: 160 }, 0.7 * 780];
  for (let tries = 0; (await game.state()).hits === 0; tries++) {
    assert.ok(tries < 20, "nothing was hit");
    const disk = (await game.targets({ kind: "disk" }))[0] ?? await game.nextDisk();
    for (const [axis, less, more] of [["x", "ArrowLeft", "ArrowRight"], ["y", "ArrowUp", "ArrowDown"]]) {
      const key = disk[axis] < sight[axis] ? less : more;
      await game.deliver("keydown", () => keyboard.down(key));
      await game.tick(Math.abs(disk[axis] - sight[axis]) / speed, 12);
      await game.deliver("keyup", () => keyboard.up(key));
      sight[axis] = disk[axis];
    }
    await game.key("Space");
  }
  await game.key("p");
  await choose(game, "Slow play");
  await choose(game, "Resume");
  const { outcome, assisted, hits } = await game.playOut();
  assert.deepEqual({ outcome, assisted, hits }, { outcome: "finished", assisted: true, hits: 1 });
  await choose(game, "Play again");
  assert.equal((await game.state()).phase, "ready");
  assert.equal(await game.page.evaluate(() => scrollY), 0);
});

const SPOKEN = {
  en: {
    figure: (kind, place) => `${["Priest", "Devil"][kind]} ${["on the right bank", "on the left bank", "in the boat"][place]}`,
    go: "Go", undo: "Undo", empty: /boat is empty/, boards: /boards/, leaves: /steps ashore/, lost: /3 devils against 2 priests/, won: /You win/,
    docks: [/at the left bank.*Left bank: \d/, /at the right bank.*Right bank: \d/],
  },
  zh: {
    figure: (kind, place) => `${["右岸", "左岸", "船上"][place]}的${["牧师", "魔鬼"][kind]}`,
    go: "开船", undo: "撤销", empty: /船是空的/, boards: /上船/, leaves: /上岸/, lost: /3 个魔鬼，却只有 2 个牧师/, won: /你赢了/,
    docks: [/船到了左岸.*左岸：\d/, /船到了右岸.*右岸：\d/],
  },
};

for (const [language, spoken] of Object.entries(SPOKEN)) {
  test(`a screen reader plays the crossing to its end, in ${language}`, async (t) => {
    const game = await site.embed(t, `game=crossing&lang=${language}`, { size: "width: 470px; height: 320px" });
    const named = (name) => game.frame.getByRole("button", { name, exact: true });
    assert.equal(await game.frame.getAttribute("html", "lang"), language);
    await game.frame.evaluate(() => {
      const keep = (changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach((line) => (window.told += line.textContent)));
      new MutationObserver(keep).observe(document.querySelector("[aria-live]"), { childList: true });
    });
    /** Presses as a screen reader does, with no pointer, and checks what the live region then tells. */
    const press = async (name, told) => {
      await named(name).first().evaluate((button) => {
        window.told = "";
        button.focus();
        button.click();
      });
      await game.settle();
      assert.match(await game.frame.evaluate(() => window.told), told, name);
    };
    const cross = async (load, bank, told) => {
      const aboard = (kind) => named(spoken.figure(kind, 2)).count();
      for (const kind of [0, 1]) while (await aboard(kind) > load[kind]) await press(spoken.figure(kind, 2), spoken.leaves);
      for (const kind of [0, 1]) while (await aboard(kind) < load[kind]) await press(spoken.figure(kind, bank), spoken.boards);
      await press(spoken.go, told);
    };

    await press(spoken.go, spoken.empty);
    await cross([1, 0], 0, spoken.lost);
    await game.playOut();
    await press(spoken.undo, /./);
    for (const [index, load] of CLASSIC.entries()) await cross(load, index % 2, index === 10 ? spoken.won : spoken.docks[index % 2]);
    assert.equal((await game.hear("finished", 2)).result.outcome, "won");
  });
}

test("axe-core finds nothing on any screen", async (t) => {
  const game = await site.embed(t, TINY.replace("crossing", "menu"), { attributes: 'sandbox="allow-scripts"' });
  const check = async (screen) => assert.deepEqual(await axeFindings(game.frame), [], screen);
  await check("menu");
  for (const name of ["keys", "close", "results", "close", "puzzles", "play", "graph", "close-graph", "pause", "language", "menu", "rounds", "start"]) {
    await game.press(name);
    await game.tick(0.5);
    await check(name);
  }
  await game.key("p");
  await game.press("menu");
  await game.press("play");
  await game.key("x");
  await check("X-ray");
  await game.key("s");
  await game.playOut();
  await check("end");
  await game.frame.evaluate(() => void (document.execCommand = () => false));
  await game.key("c");
  await until(game.frame, () => document.querySelector("textarea"));
  await check("copying by hand");

  const refused = await site.embed(t, "seats=9", { wait: false });
  await refused.hear("error");
  assert.deepEqual(await axeFindings(refused.frame), []);
});
