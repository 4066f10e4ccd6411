// Seeded nonsense, through real events.
import assert from "node:assert/strict";
import { native, play } from "./suite.js";

const VISITS = 2;
const MOVES_A_VISIT = 125;
const KEYS = ["Enter", "Space", "Escape", "Tab", "ArrowLeft", "ArrowUp", ..."ghuysvxlmkpr"];
const SIZES = [[960, 540], [320, 480], [640, 320], [120, 90]];

for (const [index, query] of ["game=menu", "game=crossing&priests=2&time=9", "game=ufo&rounds=1&menu=off"].entries()) {
  play(`a monkey breaks nothing in ${query}`, `${query}&seed=1`, { permissions: ["clipboard-write"] }, async (game) => {
    const { page } = game;
    let dice = index + 1;
    const below = (limit) => (dice = (dice * 48271) % 0x7fffffff) % limit;
    const oneOf = (choices) => choices[below(choices.length)];
    const anywhere = () => ({ x: below(page.viewportSize().width), y: below(page.viewportSize().height) });
    const pressTarget = ({ targets }) => game.click(oneOf(targets) ?? anywhere());
    const moves = [
      ...Array(6).fill(pressTarget),
      () => game.click(anywhere()),
      () => page.mouse.dblclick(...Object.values(anywhere())),
      () => page.mouse.wheel(0, below(600) - 300),
      () => page.keyboard.press(oneOf(KEYS)),
      () => game.tell(oneOf(["pause", "resume", "resume"])),
      () => game.tick(oneOf([2, 25])),
      () => game.tick(1000, 0),
      async () => {
        await page.mouse.down();
        await page.mouse.move(...Object.values(anywhere()));
        await page.mouse.up();
      },
      () => {
        const [width, height] = oneOf(SIZES);
        return page.setViewportSize({ width, height });
      },
    ];
    for (let visit = 0; visit < VISITS; visit++) {
      await page.evaluate(() => void (Element.prototype.requestFullscreen = async () => {}));
      for (let move = 0; move < MOVES_A_VISIT; move++) {
        await oneOf(moves)(await game.state());
        await game.tick(oneOf([0, 1 / 60, 0.3]));
        assert.deepEqual(await game.heard("error"), []);
      }
      for (const { result } of await game.heard("finished")) assert.deepEqual(JSON.parse(native("verify", result.replay, "--json")), result);
      await page.reload();
      await game.hear("ready");
    }
  });
}
