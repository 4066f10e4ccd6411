// The parts of the game's screens that need the page: its form for an ID, and its timer for midnight.
import assert from "node:assert/strict";
import { until } from "./harness.js";
import { assertHas, play, SMALL } from "./suite.js";

const shows = (game, words) => until(game.page, (words) => document.body.textContent.includes(words), words);

play("a typed ID can be changed, and each ID keeps its game", "game=crossing&student=ask", { ...SMALL, wait: false }, async (game) => {
  let starts = 0;
  const answer = async (id) => {
    await game.page.fill("#student", id);
    await game.page.keyboard.press("Enter");
    do await game.tick(0.1);
    while ((await game.heard("ready")).length === starts);
    starts++;
    await game.tick(1);
    await shows(game, `ID ${id}`);
  };
  const changeId = async (oldId, newId) => {
    await game.tell("pause");
    await game.tick(0.5);
    await game.press("change-id");
    assert.equal(await game.page.inputValue("#student"), oldId);
    assert.equal(await game.page.locator("#notice .problem").count(), 0);
    await answer(newId);
  };
  await answer("0042");
  await game.ferry([[1, 1]]);
  await changeId("0042", "S7");
  assertHas(await game.state(), { crossings: 0 });
  await changeId("S7", "42");
  assertHas(await game.state(), { crossings: 1 });
});

/** Stops the date one second before 2028. The test moves it on. */
function stopDate() {
  window.today = Date.UTC(2027, 11, 31, 23, 59, 59);
  Date.now = () => window.today;
}

play("a title screen at rest shows the new date at midnight", "", { ...SMALL, before: stopDate }, async (game) => {
  await game.tick(10);
  await shows(game, "Dec 31");
  await game.page.evaluate(() => (window.today += 1000));
  // A tick runs only the frames that the game has asked for.
  await until(game.page, () => window.tick(0.1, 8) ?? document.body.textContent.includes("Jan 1"));
});
