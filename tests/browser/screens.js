// One example, in a window and in a page, with the same methods for real input and for reading its pixels.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { Game, ROOT } from "./harness.js";
import { eventually } from "./host-page.js";

export const [WIDTH, HEIGHT] = [960, 540];

/** Opens `target/debug/examples/NAME` on an X server of its own, which keeps its screen in a file. */
export async function inWindow(t, name) {
  const folder = mkdtempSync(`${tmpdir()}/window-`);
  const server = spawn("Xvfb", ["-displayfd", "1", "-fbdir", folder, "-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-noreset", "-nocursor"], { stdio: ["ignore", "pipe", "ignore"] });
  const display = String(await once(server.stdout, "data")).trim();
  const env = { ...process.env, DISPLAY: `:${display}`, XDG_CONFIG_HOME: folder };
  const game = spawn(`${ROOT}target/debug/examples/${name}`, ["--sound", "off", "--lang", "en"], { env, stdio: "inherit" });
  const closed = [game, server].map((child) => once(child, "close"));
  t.after(async () => {
    game.kill();
    server.kill();
    await Promise.all(closed);
    rmSync(folder, { recursive: true });
  });
  const xdotool = (...words) => void execFileSync("xdotool", words.map(String), { env });
  const KEYS = { Space: "space", ShiftLeft: "Shift_L" };
  const BUTTONS = { left: 1, right: 3 };
  return {
    key: (key, isDown) => xdotool(isDown ? "keydown" : "keyup", KEYS[key] ?? key),
    button: (button, isDown) => xdotool(isDown ? "mousedown" : "mouseup", BUTTONS[button]),
    move: (x, y) => xdotool("mousemove", x, y),
    title: () => spawnSync("xdotool", ["search", "--name", ".", "getwindowname"], { env, encoding: "utf8" }).stdout.trim(),
    wheel: (isUp) => xdotool("click", isUp ? 4 : 5),
    /** Waits until the program is asleep, and has not woken for a while. */
    rest: () => eventually(async () => {
      const activity = () => readFileSync(`/proc/${game.pid}/status`, "utf8").match(/^(State|\w*ctxt_switches):.*/gm).join();
      const before = activity();
      await sleep(700);
      return before.includes("sleeping") && activity() === before;
    }),
    picture() {
      // The file ends with the pixels, as blue, green, red and a spare byte.
      const bytes = readFileSync(`${folder}/Xvfb_screen0`).subarray(-4 * WIDTH * HEIGHT);
      return (x, y) => [2, 1, 0].map((channel) => bytes[4 * (y * WIDTH + x) + channel]);
    },
  };
}

/** Opens `web/dist/NAME.html` from disk, in real time unless `options` say otherwise. */
export async function inPage(t, browser, name, options = {}) {
  const url = pathToFileURL(`${ROOT}web/dist/${name}.html`).href;
  const game = await Game.open(browser, "", { url, realTime: true, pixels: true, viewport: { width: WIDTH, height: HEIGHT }, ...options });
  t.after(() => game.page.context().close());
  const { keyboard, mouse } = game.page;
  return {
    game,
    key: (key, isDown) => (isDown ? keyboard.down(key) : keyboard.up(key)),
    button: (button, isDown) => (isDown ? mouse.down({ button }) : mouse.up({ button })),
    move: (x, y) => mouse.move(x, y),
    wheel: (isUp) => mouse.wheel(0, isUp ? -100 : 100),
    rest() {},
    picture: () => screenshotOf(game.page),
  };
}

/** What the player sees, as a function from a point in CSS pixels to its red, green and blue. */
async function screenshotOf(page) {
  const png = (await page.screenshot({ scale: "css" })).toString("base64");
  const bytes = Buffer.from(await page.evaluate(async (png) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    context.drawImage(image, 0, 0);
    return new Uint8Array(context.getImageData(0, 0, image.width, image.height).data.buffer).toBase64();
  }, png), "base64");
  return (x, y) => [0, 1, 2].map((channel) => bytes[4 * (y * WIDTH + x) + channel]);
}
