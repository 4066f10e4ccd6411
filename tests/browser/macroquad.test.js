// macroquad's own drawing and input, and a game's own files, in examples/macroquad.rs: the same moves give the same pixels in the window and the page.
// Build both first: `cargo build --example macroquad && cargo web --example macroquad`.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { launch } from "./harness.js";
import { eventually } from "./host-page.js";
import { WIDTH, inPage, inWindow } from "./screens.js";

const browser = await launch();
after(() => browser.close());

const COLOURS = {
  background: [0, 82, 171], white: [255, 255, 255], black: [0, 0, 0], yellow: [252, 250, 0],
  green: [0, 227, 48], red: [230, 41, 56], orange: [255, 161, 0], magenta: [255, 0, 255],
  halfWhite: [127, 168, 213],
};
const ROWS = ["space", "shift", "left", "right", "wheel", "touch", "bow"];
/** Longer than a window stays awake after input. */
const LONG_HOLD_MS = 1500;

const isNear = (first, second, most) => first.every((value, channel) => Math.abs(value - second[channel]) <= most);
const nameOf = (pixel) => Object.keys(COLOURS).find((name) => isNear(pixel, COLOURS[name], 3)) ?? String(pixel);
const range = (length) => [...Array(length).keys()];

/** Reads the example's picture. A row is [whether its lamp is lit, its presses, its releases]. */
function read(picture) {
  const at = (x, y) => nameOf(picture(x, y));
  const marks = (y, colour) => range(10).filter((mark) => at(236 + 20 * mark, y) === colour).length;
  const row = (y) => [at(200, y + 10) === "yellow", marks(y + 4, "green"), marks(y + 16, "red")];
  return {
    ...Object.fromEntries(ROWS.map((name, index) => [name, row(80 + 30 * index)])),
    background: at(900, 500),
    texture: [at(40, 320), at(100, 320), at(40, 380), at(100, 380)],
    // The sprite alone, the rectangle on the sprite, the rectangle alone, and the panel on the rectangle.
    layers: [at(230, 350), at(270, 350), at(325, 350), at(380, 350)],
    hasText: range(60).some((x) => range(16).some((y) => picture(20 + x, 82 + y)[0] > 200)),
    png: [at(535, 118), at(585, 118), at(535, 142), at(585, 142), at(505, 118)],
    jpeg: [at(680, 100), at(680, 160), at(650, 100)],
    svg: [at(754, 109), at(775, 130), at(825, 118), at(825, 142)],
    loadedTextures: [at(530, 205), at(570, 205), at(530, 225), at(616, 210), at(616, 250)],
    hasPointer: at(700, 400) === "magenta",
  };
}

/** Which pixels of a rectangle are white, as one string. */
const inkIn = (picture, left, top, width, height) => range(height).flatMap((y) => range(width).map((x) => Number(picture(left + x, top + y)[0] > 127))).join("");

/** Each character has its own shape. If they were boxes, or were missing, they would all be the same. */
function checkText(picture) {
  const cells = {
    "macroquad with a font file": [520, 552, 584].map((x) => inkIn(picture, x, 290, 32, 36)),
    "our text with a font file": [680, 712, 744].map((x) => inkIn(picture, x, 290, 32, 36)),
    "the device's fonts": [200, 232, 264].map((x) => inkIn(picture, x, 440, 32, 40)),
  };
  for (const [name, shapes] of Object.entries(cells)) assert.equal(new Set(shapes.filter((ink) => ink.includes("11"))).size, 3, name);
  // 甲 has a long stroke down its middle, which a box has not.
  assert.ok([214, 215, 216, 217].some((x) => !inkIn(picture, x, 452, 1, 18).includes("0")), "甲");
  assert.ok(inkIn(picture, 290, 440, 30, 40).includes("1"), "a character that no font has");
}

/** Waits until the picture shows all of `expected`. It gives up only long after the slowest machine would have drawn it. */
async function see(screen, expected) {
  let shown;
  for (const end = Date.now() + 60_000; Date.now() < end && !isDeepStrictEqual(shown, expected); await sleep(50)) {
    const all = read(await screen.picture());
    shown = Object.fromEntries(Object.keys(expected).map((name) => [name, all[name]]));
  }
  assert.deepEqual(shown, expected);
}

const DRAWING = {
  background: "background", texture: ["red", "green", "green", "red"], layers: ["white", "orange", "orange", "black"], hasText: true,
  png: ["red", "green", "halfWhite", "background", "background"],
  jpeg: ["orange", "black", "background"],
  svg: ["yellow", "red", "halfWhite", "background"],
  loadedTextures: ["red", "green", "halfWhite", "orange", "black"],
};
/** Below this line, the text is in the device's fonts, which a browser draws in its own way. */
const DEVICE_TEXT_TOP = 435;

async function useKeysAndMouse(screen) {
  await see(screen, { ...DRAWING, hasPointer: false });
  checkText(await screen.picture());
  // A real mouse reports many small moves.
  await eventually(async () => {
    for (const x of [690, 700]) await screen.move(x, 400);
    return read(await screen.picture()).hasPointer;
  });

  // The shell has no use for Shift, so only macroquad hears it. Nothing moves while the key is held.
  for (const [key, row] of [["Space", "space"], ["ShiftLeft", "shift"]]) {
    await screen.rest();
    await screen.key(key, true);
    await see(screen, { [row]: [true, 1, 0] });
    await sleep(LONG_HOLD_MS);
    await screen.key(key, false);
    await see(screen, { [row]: [false, 1, 1] });
  }

  // The right button goes down and up while the left one is held.
  await screen.rest();
  await screen.button("left", true);
  await see(screen, { left: [true, 1, 0] });
  await screen.button("right", true);
  await see(screen, { left: [true, 1, 0], right: [true, 1, 0] });
  await screen.button("right", false);
  await see(screen, { left: [true, 1, 0], right: [false, 1, 1] });
  await screen.button("left", false);
  await see(screen, { left: [false, 1, 1] });

  await screen.rest();
  await screen.wheel(true);
  await see(screen, { wheel: [false, 1, 0] });
  await screen.rest();
  await screen.wheel(false);
  await see(screen, { wheel: [false, 1, 1] });

  await screen.rest();
  await screen.key("b", true);
  await see(screen, { layers: ["white", "white", "orange", "black"] });
  await screen.key("b", false);

  await screen.move(80, 470);
  await screen.button("left", true);
  await see(screen, { bow: [true, 1, 0] });
  await screen.button("left", false);
  await screen.move(700, 400);
  await screen.rest();
  await see(screen, { ...DRAWING, hasPointer: true, bow: [false, 1, 1], space: [false, 1, 1], shift: [false, 1, 1], left: [false, 2, 2], right: [false, 1, 1], wheel: [false, 1, 1] });
  return screen.picture();
}

test("keys, buttons and the wheel give the same picture in the window and in the page", async (t) => {
  const page = await inPage(t, browser, "macroquad");
  const pictures = [await useKeysAndMouse(await inWindow(t, "macroquad")), await useKeysAndMouse(page)];
  // The two renderers may round differently at an edge.
  const differences = range(DEVICE_TEXT_TOP).flatMap((y) => range(WIDTH).filter((x) => !isNear(pictures[0](x, y), pictures[1](x, y), 16)).map((x) => `${x},${y}`));
  assert.ok(differences.length < 100, `these pixels differ: ${differences.slice(0, 300).join(" ")}`);
  assert.deepEqual(page.game.complaints, []);
});

test("a press and a release are each seen once, however many turns of the loop come before the frame", async (t) => {
  const screen = await inPage(t, browser, "macroquad", { realTime: false });
  const { game } = screen;
  await game.tick(2);
  await screen.move(700, 400);
  for (const isDown of [true, false]) {
    await screen.key("Space", isDown);
    await screen.button("left", isDown);
    await game.state();
  }
  // Turns with no frame leave the old picture as it is.
  await see(screen, { ...DRAWING, space: [false, 0, 0] });
  await game.tick(2);
  await game.state();
  await see(screen, { space: [false, 1, 1], left: [false, 1, 1] });
  const frames = await game.page.evaluate(() => window.framesDrawn);
  await game.tick(2);
  assert.equal(await game.page.evaluate(() => window.framesDrawn), frames, "it is at rest again");
});

test("a finger on a dense screen is a touch and the left button, and a cancelled touch lets go", async (t) => {
  const screen = await inPage(t, browser, "macroquad", { hasTouch: true, deviceScaleFactor: 1.5 });
  const devtools = await screen.game.page.context().newCDPSession(screen.game.page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 600, y: 400 });
  await see(screen, { ...DRAWING, touch: [true, 1, 0], left: [true, 1, 0], hasPointer: false });
  await touch("touchMove", { x: 700, y: 400 });
  await see(screen, { hasPointer: true });
  await touch("touchEnd");
  await see(screen, { touch: [false, 1, 1], left: [false, 1, 1] });
  await touch("touchStart", { x: 600, y: 400 });
  await see(screen, { touch: [true, 2, 1] });
  await touch("touchCancel");
  await see(screen, { touch: [false, 2, 1], left: [false, 2, 2] });
});

test("Space, the arrows and the right button are the scene's, and other keys stay the browser's", async (t) => {
  const { page } = (await inPage(t, browser, "macroquad")).game;
  await page.evaluate(() => {
    window.cancelled = [];
    for (const type of ["keydown", "contextmenu"]) addEventListener(type, (event) => event.defaultPrevented && window.cancelled.push(event.code ?? type));
  });
  for (const key of ["Space", "ArrowDown", "PageDown", "F6"]) await page.keyboard.press(key);
  await page.mouse.click(700, 400, { button: "right" });
  assert.deepEqual(await page.evaluate(() => window.cancelled), ["Space", "ArrowDown", "contextmenu"]);
});

test("a finger holds a button, whose release plays a WAV file; then a missing file is named", async (t) => {
  const screen = await inPage(t, browser, "macroquad", { hasTouch: true });
  const { page } = screen.game;
  await page.evaluate(() => {
    window.durations = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.durations.push(this.buffer.duration);
    };
  });
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 80, y: 470 });
  await see(screen, { bow: [true, 1, 0] });
  await touch("touchEnd");
  await see(screen, { bow: [false, 1, 1] });
  assert.ok((await page.evaluate(() => window.durations)).includes(0.25));

  await screen.key("n", true);
  await page.getByText(/cannot load "assets\/Flag.png": there is no such file.*"assets\/flag.png"/).waitFor();
});

test("a key that is down when the page loses the focus is released", async (t) => {
  const screen = await inPage(t, browser, "macroquad");
  await screen.key("Space", true);
  await see(screen, { space: [true, 1, 0] });
  await screen.game.page.evaluate(() => dispatchEvent(new Event("blur")));
  await see(screen, { space: [false, 1, 1] });
});

test("macroquad draws and hears again after a lost context", async (t) => {
  const screen = await inPage(t, browser, "macroquad");
  await screen.game.page.evaluate(() => gl.getExtension("WEBGL_lose_context").loseContext());
  await screen.game.page.getByRole("button", { name: "Continue" }).click();
  await screen.game.hear("ready", 2);
  await screen.game.tell("resume");
  await screen.key("ShiftLeft", true);
  await see(screen, { ...DRAWING, shift: [true, 1, 0] });
});
