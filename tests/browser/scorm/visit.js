// A student's visit to the package on a course site.
import assert from "node:assert/strict";
import { APP, Game, until } from "../harness.js";

export class Visit {
  /** Whether the site gives the student's ID. */
  hasId = true;
  errors = [];

  /** Opens `address` in a new tab of `computer`, which is a browser context. */
  static async open(computer, address) {
    const visit = new Visit();
    visit.page = await computer.newPage();
    visit.page.on("pageerror", (error) => visit.errors.push(error.message));
    await visit.page.goto(address, { waitUntil: "commit" });
    visit.launcher = await (await visit.page.waitForSelector("iframe")).contentFrame();
    return visit;
  }

  /** Waits until the bar has these words, and the site's page has no request under way. */
  async expectBar(words) {
    await this.launcher.locator("#status", { hasText: words }).waitFor();
    await this.settle();
  }

  settle() {
    return until(this.page, () => !window.beaconsUnderWay && !window.jQuery?.active);
  }

  /** On a slow machine the game may start with no ID, and again when the site answers. This waits for the second start. */
  async gameFrame() {
    const frame = await (await this.launcher.waitForSelector(this.hasId ? 'iframe[src]:not([src$="="])' : "iframe[src]")).contentFrame();
    await frame.waitForURL(/game\.html/);
    return frame;
  }

  /** The real game, when it is ready. */
  async game() {
    // The game's messages go to the package's page, and clicks go to the site's page.
    const { x, y } = await (await this.launcher.frameElement()).boundingBox();
    const mouse = { click: (left, top) => this.page.mouse.click(x + left, y + top) };
    const host = { evaluate: this.launcher.evaluate.bind(this.launcher), waitForFunction: this.launcher.waitForFunction.bind(this.launcher), mouse };
    const game = new Game(host, await this.gameFrame(), "iframe");
    await game.hear("ready");
    return game;
  }

  /** Posts the message of a game that ended with this mark, and waits until the package has heard it. */
  async earn(mark, replay = `code-${mark}`) {
    const heard = await this.launcher.evaluate(() => window.heard.length);
    await (await this.gameFrame()).evaluate((message) => parent.postMessage(message, "*"), { app: APP, type: "finished", result: { mark, replay } });
    await until(this.launcher, (heard) => window.heard.length > heard, heard);
    await this.settle();
  }

  /** The package hears of a saved game a moment after the game has saved it. */
  waitForSavedGame() {
    return until(this.page, () => {
      const { code } = JSON.parse(window.API.LMSGetValue("cmi.suspend_data")).game ?? {};
      return Object.keys(localStorage).some((key) => key.includes("unfinished") && localStorage[key].includes(`"${code}"`));
    });
  }

  /** Tells the package and the game that their tab is hidden or shown. A headless browser never does. */
  async setHidden(isHidden) {
    for (const frame of [this.launcher, await this.gameFrame()]) {
      await frame.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, isHidden);
    }
    // The game saves when it is hidden. Storage events keep their order, so the package has heard that save when it hears this one.
    await this.launcher.evaluate(() => {
      window.hasCaughtUp = false;
      onstorage = ({ key }) => (window.hasCaughtUp ||= key === "marker");
    });
    await (await this.gameFrame()).evaluate(() => localStorage.setItem("marker", Math.random()));
    await until(this.launcher, () => window.hasCaughtUp);
  }

  /** Closes the tab, and checks that the package broke no rule of SCORM. */
  async leave() {
    await this.gameFrame();
    await this.launcher.goto("about:blank");
    await this.settle();
    assert.deepEqual([...this.errors, ...await this.page.evaluate(() => window.mistakes ?? [])], []);
    await this.page.close();
  }
}
