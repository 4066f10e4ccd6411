// One visit to one page, in real time, on an emulated device.
import { Game, keepMessages } from "../tests/browser/harness.js";
import { probe } from "./probe.js";

/** @typedef {{ megabits: number, latency: number, slowdown: number, screen: import("playwright-core").BrowserContextOptions }} Device */
/** @type {Device} */
export const LAPTOP = { megabits: 10, latency: 40, slowdown: 1, screen: { viewport: { width: 960, height: 540 } } };
/** @type {Device} */
export const CHEAP_PHONE = {
  megabits: 1.6, latency: 150, slowdown: 4,
  screen: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

const STEP_MS = 1000 / 60;
/** The same as `LONGEST_CATCH_UP` in src/shell/pacing.rs. One frame runs the game for at most this long. */
const LONGEST_CATCH_UP_MS = 140;

/**
 * @typedef {{ browser: import("playwright-core").Browser, site: { origin: string, bytes: number }, seconds: number }} Rig
 * @typedef {Record<string, number>} Figures
 */

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** A game that runs in real time. Unlike in the tests, its clock cannot be stopped or moved forward. */
export class Visit extends Game {
  /**
   * Opens `path`, and returns the figures that `measure` gives for it.
   * @param {Rig} rig
   * @param {string} path
   * @param {(visit: Visit) => Promise<Figures>} measure
   * @param {Device} [device]
   */
  static async to({ browser, site }, path, measure, { megabits, latency, slowdown, screen } = LAPTOP) {
    const context = await browser.newContext({ ...screen, locale: "en-GB" });
    const page = await context.newPage();
    page.on("pageerror", (error) => console.error(`${path}: ${error.message}`));
    const devtools = await context.newCDPSession(page);
    await devtools.send("Network.enable");
    const throughput = (megabits * 1e6) / 8;
    await devtools.send("Network.emulateNetworkConditions", { offline: false, latency, downloadThroughput: throughput, uploadThroughput: throughput });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.addInitScript(keepMessages);
    await page.addInitScript(probe);
    site.bytes = 0;
    await page.goto(`${site.origin}/${path}`, { waitUntil: "commit" });
    await page.waitForFunction(() => window.seen?.firstDraw, null, { polling: 100, timeout: 60_000 });
    const figures = await measure(new Visit(page));
    await context.close();
    return figures;
  }

  /** @override */
  tick(seconds = 0.05) {
    return this.page.waitForTimeout(1000 * seconds);
  }

  /** @returns {Promise<number>} */
  firstDraw() {
    return this.page.evaluate(() => seen.firstDraw);
  }

  /** @returns {Promise<number>} When the page first showed anything. */
  firstPaint() {
    return this.page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? seen.firstDraw);
  }

  /** @returns {Promise<number>} */
  memory() {
    return this.page.evaluate(() => wasm_memory.buffer.byteLength / 1e6);
  }

  /**
   * Measures the page's frames and event handlers while `act` runs.
   * @param {() => Promise<unknown>} act
   */
  async during(act) {
    await this.page.evaluate(() => void Object.assign(seen, { since: performance.now(), draws: 0, frames: new Map(), handlers: [] }));
    await act();
    /** @type {{ elapsed: number, draws: number, times: number[], costs: number[], handlers: number[] }} */
    const { elapsed, draws, times, costs, handlers } = await this.page.evaluate(() => (
      { ...seen, elapsed: performance.now() - seen.since, times: [...seen.frames.keys()], costs: [...seen.frames.values()] }));
    const gaps = times.slice(1).map((time, index) => Math.min(time - times[index], LONGEST_CATCH_UP_MS));
    return {
      frames: times.length,
      fps: (1000 * times.length) / elapsed,
      script_ms: sum(costs) / times.length,
      typical_ms: median(costs),
      draws: draws / times.length,
      steps: sum(gaps) / STEP_MS / gaps.length,
      worst_frame_ms: Math.max(0, ...costs),
      worst_handler_ms: Math.max(0, ...handlers),
    };
  }
}

/** @param {number[]} numbers */
export function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
