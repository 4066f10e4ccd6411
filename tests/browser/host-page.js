// A course page and the game's file on two loopback servers, so that each has an origin of its own.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before } from "node:test";
import axe from "axe-core";
import { APP, Game, ONE_FILE, keepMessages, launch, stopTime, until, watchConsole } from "./harness.js";

export const TALL = '<div style="height: 3000px"></div>';
/** The shortest game of all: one priest rows across. */
export const TINY = "game=crossing&priests=1&devils=0";

/** Serves whatever `content` holds at the time, at every path. */
export async function serve(hostname, html = "") {
  const content = { html, headers: {}, requests: [] };
  const server = createServer((request, response) => {
    content.requests.push(request.url);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...content.headers }).end(content.html);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return Object.assign(content, { origin: `http://${hostname}:${server.address().port}`, close });
}

/** Asks again until the answer is true; it gives up only long after the slowest machine would have agreed. */
export async function eventually(condition) {
  for (const end = Date.now() + 60_000; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 20))) {
    if (await condition()) return;
  }
  throw new Error(`never true: ${condition}`);
}

/** What axe-core objects to in one document. */
export async function axeFindings(frame) {
  if (!await frame.evaluate(() => "axe" in window)) await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate(() => window.axe.run({ iframes: false, preload: false, resultTypes: ["violations"] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

/** Runs in every frame: counts the sounds that start, and those that are cut off. */
export function countSounds() {
  window.sounds = { start: 0, stop: 0 };
  for (const name of ["start", "stop"]) {
    const original = AudioBufferSourceNode.prototype[name];
    AudioBufferSourceNode.prototype[name] = function (...values) {
      window.sounds[name]++;
      // A sound that loops is sure to be playing still when a test looks.
      this.loop = true;
      original.apply(this, values);
    };
  }
}

/** Runs in every frame: counts input as it arrives, and keeps the last key. */
export function noteInput() {
  window.arrived = { pointerup: 0, keydown: 0, keyup: 0 };
  for (const type of Object.keys(window.arrived)) addEventListener(type, () => window.arrived[type]++, true);
  addEventListener("keydown", (event) => (window.lastKey = event), true);
}

/** A game in a frame. Input reaches a frame's process by another road than a test's questions, so each press waits to arrive. */
export class Guest extends Game {
  /** Does `action`, and waits for `count` more events of a type. */
  async deliver(type, action, count = 1) {
    const arrived = () => this.frame.evaluate((type) => window.arrived[type], type);
    const sofar = await arrived();
    await action();
    await eventually(async () => await arrived() >= sofar + count);
  }

  /** The browser routes input by what it last painted, so this waits until the pointer finds the frame there. */
  async reach(point) {
    await this.frame.evaluate(({ x, y }) => {
      window.isReached = false;
      onpointermove = ({ clientX, clientY }) => (window.isReached ||= Math.hypot(clientX - x, clientY - y) < 3);
    }, point);
    let nudge = 0;
    await eventually(async () => {
      await this.page.mouse.move(...await this.onPage({ x: point.x + (nudge ^= 1), y: point.y }));
      return this.frame.evaluate(() => window.isReached);
    });
  }

  async click(point) {
    await this.reach(point);
    await this.deliver("pointerup", () => super.click(point));
  }

  async key(key) {
    await this.deliver("keyup", () => this.page.keyboard.press(key), key.split("+").length);
    await this.tick();
  }

  async touch(type, points = []) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const places = await Promise.all(points.map((point) => this.onPage(point)));
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  }

  /** Puts a finger on each point at once, and lifts them. */
  async tap(...points) {
    await this.reach(points[0]);
    await this.deliver("pointerup", async () => {
      await this.touch("touchStart", points);
      await this.touch("touchEnd");
    }, points.length);
    await this.tick();
  }

  reachPhase(phase) {
    return eventually(async () => (await this.state()).phase === phase);
  }

  /** Lets time pass until the end screen is up. */
  async playOut() {
    while ((await this.state()).phase !== "over") await this.tick(2);
    await this.tick(2, 10);
    return (await this.heard("finished")).at(-1).result;
  }

  /** The label of the mirrored button that has the focus. */
  focused() {
    return this.frame.evaluate(() => document.querySelector("button:focus")?.textContent);
  }
}

/** Gives a context what `Guest` needs in every frame. */
export async function equip(context, ...scripts) {
  for (const script of [keepMessages, noteInput, ...scripts]) await context.addInitScript(script);
}

/** The game in the iframe that `selector` finds, once it has been drawn. */
export async function guestIn(page, selector, { wait = true } = {}) {
  await until(page, (selector) => document.querySelector(selector), selector);
  const guest = new Guest(page, await (await page.$(selector)).contentFrame(), selector);
  if (wait) await until(guest.frame, () => document.querySelector("#controls button"));
  return guest;
}

/** Starts the servers and a browser for one file of tests. */
export function useSite(start = launch) {
  const site = {
    address: (query) => `${site.files.origin}/${APP}.html?${query}`,

    iframe: (query, attributes = "", size = "width: 640px; height: 400px") =>
      `<iframe src="${site.address(query)}" title="The game" style="display: block; border: 0; ${size}" ${attributes}></iframe>`,

    /** Opens a course page with this body. It is closed when the test ends. */
    async visit(test, body, { scripts = [], policy, gamePolicy, context, ...options } = {}) {
      const headers = (policy) => (policy ? { "content-security-policy": policy } : {});
      const head = '<title>Course</title><meta name="viewport" content="width=device-width, initial-scale=1">';
      Object.assign(site.course, { html: `<!doctype html><html lang="en">${head}<body>${body}`, headers: headers(policy) });
      Object.assign(site.files, { headers: headers(gamePolicy), requests: [] });
      context ??= await site.browser.newContext({ viewport: { width: 800, height: 600 }, locale: "en-GB", ...options });
      context.setDefaultTimeout(60_000);
      test.after(() => context.close());
      await equip(context, stopTime, ...scripts);
      const page = await context.newPage();
      page.complaints = watchConsole(page);
      await page.goto(site.course.origin);
      return page;
    },

    /** Opens a long course page with one game at its top, between two links. */
    async embed(test, query, { attributes, size, wait, ...options } = {}) {
      const body = `<a id="before" href="#">Before</a>${site.iframe(query, attributes, size)}<a id="after" href="#">After</a>${TALL}`;
      return guestIn(await site.visit(test, body, options), "iframe", { wait });
    },
  };
  before(async () => {
    // Two host names, so that the browser treats them as two sites and gives each a process.
    site.course = await serve("localhost");
    site.files = await serve("127.0.0.1", readFileSync(ONE_FILE));
    site.browser = await start();
  });
  after(async () => {
    await site.browser?.close();
    [site.course, site.files].forEach((server) => server?.close());
  });
  return site;
}
