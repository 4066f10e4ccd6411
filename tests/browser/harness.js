// Drives the built game in real Chromium, through real input and the public messages.
// @ts-nocheck: the benchmark imports this, and tests are not type-checked.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const INDEX = pathToFileURL(`${ROOT}index.html`).href;
export const ONE_FILE = `${ROOT}web/dist/priests-and-ufos.html`;
export const APP = "priests-and-ufos";

/** A shortest solution of the classic puzzle, as [priests, devils] in the boat. */
export const CLASSIC = [[0, 2], [0, 1], [0, 2], [0, 1], [2, 0], [1, 1], [2, 0], [0, 1], [0, 2], [0, 1], [0, 2]];

/** The defaults make the tests open pages quickly. The headless shell is Chromium without its toolbars and menus. */
export const launch = (program = "chromium-headless-shell", args = ["--disable-gpu-compositing"]) => chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", [program], { encoding: "utf8" }).trim(),
  args: ["--enable-unsafe-swiftshader", "--use-angle=swiftshader", "--disable-quic", ...args],
});

/** The two WebAssembly modules in a built file. The game's is unpacked by `xz`, not by ours. */
export function modulesIn(built) {
  const packed = Buffer.concat([...built.matchAll(/^gamePart\("(.+)"\)/gm)].map(([, part]) => Buffer.from(part, "base64")));
  return {
    unpacker: Buffer.from(JSON.parse(/^gameStarts\((\[.+\])/m.exec(built)[1])),
    game: execFileSync("xz", ["--decompress", "--format=lzma"], { input: packed, maxBuffer: 1e7 }),
  };
}

/** Runs in every frame: keeps the messages that reach it. */
export function keepMessages() {
  window.heard = [];
  addEventListener("message", ({ data }) => window.heard.push(data));
}

/**
 * Runs in every frame: time passes, and frames are drawn, only in `tick`, so no test depends on the machine's speed.
 * Filling the pixels is most of a frame's cost under software GL, so it is left out unless `fillPixels` has run.
 */
export function stopTime() {
  const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElementsInstanced = function (...values) {
    if (window.fillsPixels) drawElementsInstanced.apply(this, values);
  };
  let now = 1000;
  let lastId = 0;
  const requests = new Map();
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => requests.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.framesDrawn = 0;
  window.tick = (seconds, rate) => {
    const frames = Math.max(1, Math.ceil(seconds * rate));
    for (let frame = 0; frame < frames; frame++) {
      now += (1000 * seconds) / frames;
      const due = [...requests.values()];
      requests.clear();
      window.framesDrawn += due.length;
      due.forEach((callback) => callback(now));
    }
  };
}

/** Runs in the page, and turns on the drawing that `stopTime` leaves out. A test that looks at the picture needs it. */
export function fillPixels() {
  window.fillsPixels = true;
}

/** Playwright's own waits use animation frames, which `stopTime` holds back. */
export const until = (page, condition, argument) => page.waitForFunction(condition, argument, { polling: 20 });

export class Game {
  /** `host` is the page that hears the game; `frame` is the game's own, in the iframe that `selector` finds. */
  constructor(host, frame = host.mainFrame(), selector = null) {
    this.page = host;
    this.frame = frame;
    this.selector = selector;
  }

  static async open(browser, query = "", { url = INDEX, before, wait = true, realTime = false, pixels = false, ...options } = {}) {
    const context = await browser.newContext({ viewport: { width: 960, height: 540 }, locale: "en-GB", ...options });
    const game = new Game(await context.newPage());
    game.complaints = watchConsole(game.page);
    await context.addInitScript(keepMessages);
    if (!realTime) await context.addInitScript(stopTime);
    if (pixels) await context.addInitScript(fillPixels);
    if (before) await context.addInitScript(before);
    await game.page.goto(query ? `${url}?${query}` : url);
    if (wait) await game.hear("ready");
    return game;
  }

  /** Opens the page afresh with another query, keeping its storage. */
  async visit(query) {
    await this.page.goto(`${this.page.url().replace("about:blank", INDEX).split("?")[0]}?${query}`);
    await this.hear("ready");
  }

  /** Checks that the console stayed clean. */
  async close() {
    await this.page.context().close();
    assert.deepEqual(this.complaints, []);
  }

  heard(type) {
    return this.page.evaluate((type) => window.heard.filter((message) => message?.type === type), type);
  }

  /** Waits for the `count`th message of a type. */
  async hear(type, count = 1) {
    await until(this.page, ([type, count]) => window.heard.filter((message) => message?.type === type).length >= count, [type, count]);
    return (await this.heard(type))[count - 1];
  }

  /** Posts a message, and waits for the answer of type `answer`. */
  ask(message, answer) {
    return this.page.evaluate(([message, answer, selector]) => new Promise((resolve) => {
      const game = selector ? document.querySelector(selector).contentWindow : window;
      addEventListener("message", function listen({ source, data }) {
        if (source !== game || data?.type !== answer) return;
        removeEventListener("message", listen);
        resolve(data);
      });
      game.postMessage(message, "*");
      if (answer === "state" && message.type !== "get-state") game.postMessage({ app: message.app, type: "get-state" }, "*");
    }), [{ app: APP, ...message }, answer, this.selector]);
  }

  state() {
    return this.ask({ type: "get-state" }, "state");
  }

  /** Posts a command, and returns the state after it. */
  tell(type) {
    return this.ask({ type }, "state");
  }

  /** Lets game time pass, at `rate` frames a second. */
  tick(seconds = 1 / 60, rate = 8) {
    return this.frame.evaluate(([seconds, rate]) => window.tick(seconds, rate), [seconds, rate]);
  }

  async settle() {
    do await this.tick(0.5);
    while ((await this.state()).busy);
  }

  async targets(wanted) {
    return (await this.state()).targets.filter((target) => Object.entries(wanted).every(([key, value]) => target[key] === value));
  }

  /** Where a point of the game is in the host page. */
  async onPage({ x, y }) {
    const corner = this.selector ? await this.page.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), this.selector) : { x: 0, y: 0 };
    return [corner.x + x, corner.y + y];
  }

  async click(point) {
    await this.page.mouse.click(...await this.onPage(point));
  }

  /** Clicks the first target like `wanted`, or the button of that name, and draws a frame. */
  async press(wanted) {
    const [target] = await this.targets(typeof wanted === "string" ? { name: wanted } : wanted);
    assert.ok(target, `nothing to press like ${JSON.stringify(wanted)}`);
    await this.click(target);
    await this.tick();
  }

  /** Presses a button of the pause card, and goes back to the game. */
  async useTool(name) {
    await this.press("pause");
    await this.press(name);
    await this.tell("resume");
    await this.tick();
  }

  async key(key) {
    await this.page.keyboard.press(key);
    await this.tick();
  }

  /** Leaves just these in the boat, which is at the bank called `place`. */
  async load([priests, devils], place) {
    const aboard = async (kind) => (await this.targets({ kind, place: "boat" })).length;
    for (const [from, sign] of [["boat", 1], [place, -1]]) {
      for (const [kind, wanted] of [["priest", priests], ["devil", devils]]) {
        for (let moves = sign * (await aboard(kind) - wanted); moves > 0; moves--) {
          await this.press({ kind, place: from });
          await this.tick(0.5);
        }
      }
    }
  }

  /** Makes these crossings, from the start bank. */
  async ferry(loads) {
    for (const [index, load] of loads.entries()) await this.cross(load, index);
  }

  /** Makes one crossing, after `made` others. */
  async cross(load, made) {
    await this.load(load, made % 2 ? "goal" : "start");
    await this.press("go");
    await this.settle();
  }

  /** Lets time pass until a disk is in the air, and returns it. */
  async nextDisk() {
    for (let tries = 0; tries < 40; tries++) {
      await this.tick(0.25);
      const [disk] = await this.targets({ kind: "disk" });
      if (disk) return disk;
    }
    assert.fail("no disk came");
  }

  /** Lets time pass until the game has ended, and returns its result. */
  async playOut(rate = 8) {
    while ((await this.state()).phase !== "over") await this.tick(2, rate);
    return (await this.heard("finished")).at(-1)?.result;
  }
}

export function watchConsole(page) {
  const complaints = [];
  // Software GL remarks on its own speed at a screenshot, or when `tick` draws many frames at once.
  page.on("console", (message) => /GL Driver Message \(OpenGL, Performance/.test(message.text()) || complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  return complaints;
}

/** Serves `root` on loopback, gzipped as a static host would, and counts the bytes sent. */
export async function serve(root = ROOT) {
  const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const packed = new Map();
  const server = createServer((request, response) => {
    const path = join(root, new URL(request.url, site.origin).pathname);
    try {
      if (!packed.has(path)) packed.set(path, gzipSync(readFileSync(path)));
    } catch {
      return response.writeHead(404).end();
    }
    site.bytes += packed.get(path).length;
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream", "content-encoding": "gzip" });
    response.end(packed.get(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const site = { bytes: 0, origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
  return site;
}
