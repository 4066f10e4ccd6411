// Remakes the docs' pictures by playing the built games. Run `cargo web` and `cargo web --example archery` first.
import { pathToFileURL } from "node:url";
import { CLASSIC, Game, ROOT, launch } from "./harness.js";

const browser = await launch();

async function photograph(name, query, [width, height], play, options = {}) {
  const game = await Game.open(browser, `seed=7&${query}`, { viewport: { width, height }, deviceScaleFactor: 1.25, pixels: true, ...options });
  await play(game);
  await game.page.mouse.move(width / 2, 0);
  await game.tick();
  await game.page.screenshot({ path: `${ROOT}docs/screenshots/${name}.jpg`, quality: 86 });
  await game.close();
}

const sailFor = (seconds) => async (game) => {
  await game.ferry(CLASSIC.slice(0, 5));
  await game.load(CLASSIC[5], "goal");
  await game.press("go");
  await game.tick(seconds, 30);
};

await photograph("crossing", "game=crossing", [960, 540], sailFor(0.9));
await photograph("phone", "game=crossing&lang=zh", [390, 844], sailFor(1.1));
await photograph("xray", "game=crossing&xray=on", [1500, 844], async (game) => {
  await game.press("graph");
  await game.ferry(CLASSIC.slice(0, 2));
  await game.press("solve");
  await game.tick(0.25, 30);
});
await photograph("lab", "game=crossing&search=astar", [1100, 620], async (game) => {
  for (let step = 0; step < 12; step++) await game.key("PageDown");
  await game.tick(0.25, 30);
});
await photograph("ufo", "game=ufo", [960, 540], async (game) => {
  await game.press("start");
  await game.tick(63.1);
  await game.press({ kind: "disk" });
  await game.tick(0.3, 30);
});
await photograph("archery", "", [960, 540], async (game) => {
  for (const x of [510, 570, 600, 580]) {
    await game.page.mouse.move(x, 265);
    await game.page.mouse.down();
    await game.tick(1.05, 30);
    await game.page.mouse.up();
  }
  await game.page.mouse.down();
  await game.tick(0.7, 30);
}, { url: pathToFileURL(`${ROOT}web/dist/archery.html`).href });
await browser.close();
