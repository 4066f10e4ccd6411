// What the play tests share: a browser for each file, scratch folders, the native binary and a marksman.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, launch, ROOT } from "./harness.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** For tests that draw many frames and look at none. */
export const SMALL = { viewport: { width: 560, height: 360 } };
/** The quickest way to lose the classic puzzle. */
export const BLUNDER = [[1, 0]];

/** Far beyond what any test needs: this only turns a hang into a failure. */
const HUNG_MS = 180_000;

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "priests-and-ufos-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

export const read = (path) => readFileSync(resolve(ROOT, path), "utf8");

/** Runs the binary that `cargo build` makes. */
export const native = (...words) => execFileSync(`${ROOT}target/debug/priests-and-ufos`, words, { encoding: "utf8" });

/** Writes `files` to a new folder, and returns the address of the first. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "page-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return pathToFileURL(join(folder, Object.keys(files)[0])).href;
}

/** The page's first reports of its size and visibility come in real time, and count as input. They come before this one. */
const observersHeard = (game) => game.page.evaluate(() => new Promise((resolve) => {
  new IntersectionObserver(() => resolve()).observe(document.body);
}));

/** A test of the page at `query`. The console must stay clean, but for what the option `tolerate` matches. */
export function play(name, query, ...rest) {
  const [body, { tolerate, ...options } = {}] = rest.reverse();
  test(name, { timeout: HUNG_MS }, async (t) => {
    t.after(() => Promise.all(browser.contexts().map((context) => context.close())));
    const game = await Game.open(browser, query, options);
    if (options.wait !== false) await observersHeard(game);
    await body(game);
    assert.deepEqual(game.complaints.filter((complaint) => !tolerate?.test(complaint)), []);
  });
}

/** Checks only the fields that `expected` has. */
export function assertHas(actual, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, actual?.[name]])), expected);
}

/** The disks that no button covers. */
export function clearDisks({ targets }) {
  const isClear = (disk) => targets.every(({ kind, x, y }) => kind !== "button" || Math.hypot(x - disk.x, y - disk.y) > 40);
  return targets.filter((target) => target.kind === "disk" && isClear(target));
}

/** Shoots every disk until `isDone(state)`, and returns the points that each shot gained. */
export async function shootUntil(game, isDone, rate = 8) {
  const gains = [];
  for (let state = await game.state(); !isDone(state);) {
    assert.equal(state.phase, "playing");
    const [disk] = clearDisks(state);
    await (disk ? game.click(disk) : game.tick(0.4, rate));
    const before = state.score;
    state = await game.state();
    if (disk) gains.push(state.score - before);
  }
  return gains;
}

export const isOver = ({ phase }) => phase === "over";
export const offers = (name) => ({ targets }) => targets.some((target) => target.name === name);

/** Lets the ending be acted out, until its card comes. */
export const endCard = (game) => game.tick(2);

/** Draws the next frame, with no time passing, and returns it as a PNG address. It needs the option `pixels`. */
export const picture = (game) => game.frame.evaluate(() => {
  window.tick(0, 1);
  return gl.canvas.toDataURL();
});
