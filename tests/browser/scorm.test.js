// The SCORM package, from teacher.html to a course site: scorm-again, and stand-ins that misbehave.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { Game, ROOT, serve, until } from "./harness.js";
import { downloadBy, setOptions, usePages } from "./teacher-page.js";

/** With two priests and no devils: a win in the fewest crossings, and one in three. */
const [BEST, LONGER] = [[[2, 0]], [[1, 0], [1, 0], [2, 0]]];

const open = usePages();
const folder = mkdtempSync(`${tmpdir()}/scorm-`);
const site = await serve(folder);
after(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

let unpacked;
async function makePackage(t) {
  const page = await open(t);
  await setOptions(page, { priests: "2", devils: "0" });
  writeFileSync(`${folder}/package.zip`, await downloadBy(page, "#get-scorm"));
  execFileSync("unzip", ["-q", "package.zip"], { cwd: folder });
  copyFileSync(`${ROOT}node_modules/scorm-again/dist/scorm12.min.js`, `${folder}/scorm12.js`);
  writeFileSync(`${folder}/site.html`, '<!doctype html><link rel="icon" href="data:,"><script src="scorm12.js"></script><body style="margin: 0">');
  const manifest = readFileSync(`${folder}/imsmanifest.xml`, "utf8");
  return page.evaluate((manifest) => {
    const resource = new DOMParser().parseFromString(manifest, "text/xml").querySelector("resource");
    return resource.getAttribute("adlcp:scormtype") === "sco" && resource.getAttribute("href");
  }, manifest);
}

/** Opens the package on a new computer, under the API that `makeApi` puts in the site's page. */
async function attend(t, makeApi, argument) {
  const start = await (unpacked ??= makePackage(t));
  const page = await open(t, `${site.origin}/site.html`);
  await page.evaluate(makeApi, argument);
  await page.evaluate((src) => document.body.append(Object.assign(document.createElement("iframe"), { src, style: "width: 100vw; height: 480px; border: 0" })), start);
  const launcher = await (await page.$("iframe")).contentFrame();
  await launcher.waitForSelector("iframe[src]");
  // The game's messages go to the package's page, and clicks to the site's.
  const host = { evaluate: launcher.evaluate.bind(launcher), waitForFunction: launcher.waitForFunction.bind(launcher), mouse: page.mouse };
  const game = new Game(host, await (await launcher.$("iframe")).contentFrame(), "iframe");
  const status = (words) => launcher.locator("#status", { hasText: words }).waitFor();
  const leave = () => launcher.goto("about:blank");
  return { page, launcher, game, status, leave };
}

async function play(game, loads) {
  await game.hear("ready");
  await game.tell("restart");
  await game.tick(1);
  await game.ferry(loads);
  return game.playOut();
}

function scormAgain(cmi) {
  window.API = new window.Scorm12API({ logLevel: 5 });
  window.API.loadFromJSON({ cmi });
  window.errors = [];
  const set = window.API.LMSSetValue;
  window.API.LMSSetValue = (...values) => (set.call(window.API, ...values) === "true" ? "true" : String(!window.errors.push(values)));
}

const record = (page) => page.evaluate(() => ({ ...JSON.parse(JSON.stringify(window.API.cmi)), errors: window.errors }));

test("the site's student plays, the best mark and its code are kept, and the game goes on on another computer", async (t) => {
  const student = { student_id: "s001@example.edu" };
  const first = await attend(t, scormAgain, { core: student });
  const { replay, mark, options } = await play(first.game, BEST);
  assert.deepEqual([mark, options.student], [100, student.student_id]);
  await first.status("100 of 100, is stored");
  assert.equal((await play(first.game, LONGER)).mark, 33);
  await first.game.tell("restart");
  await first.game.tick(1);
  await first.game.ferry([[1, 0]]);
  await first.game.tell("pause");
  await until(first.page, () => window.API.cmi.suspend_data.includes("is_open"));
  await first.leave();
  const { core, suspend_data, errors } = await record(first.page);
  assert.deepEqual([core.score.raw, core.lesson_status, core.exit, JSON.parse(suspend_data).code, errors], ["100", "completed", "suspend", replay, []]);

  const second = await attend(t, scormAgain, { core: { ...student, score: core.score, lesson_status: core.lesson_status }, suspend_data });
  await second.status("100 of 100, is stored");
  await second.game.hear("ready");
  assert.equal((await second.game.state()).phase, "paused");
  assert.deepEqual([...first.page.complaints, ...second.page.complaints], []);
});

test("a page that was only opened records no mark and no pass", async (t) => {
  const { page, game, leave } = await attend(t, scormAgain, { core: { student_id: `a&b ${"x".repeat(60)}` } });
  await game.hear("ready");
  await leave();
  const { core } = await record(page);
  assert.deepEqual([core.score.raw, core.lesson_status], ["", "incomplete"]);
});

test("a site that answers nothing gets the mark, and one that refuses or fails is never said to have it", async (t) => {
  const { page, launcher, game, status } = await attend(t, () => {
    window.values = {};
    const answer = (name) => {
      if (window.fault === `${name} throws`) throw new Error("down");
      return { [`${name} refuses`]: "false", [`${name} is silent`]: "" }[window.fault] ?? "true";
    };
    const LMSSetValue = (name, value) => ((window.values[name] = value), answer("set"));
    window.API = { LMSInitialize: () => "true", LMSGetValue: () => "", LMSSetValue, LMSCommit: () => answer("commit") };
    window.fault = "commit refuses";
  });
  await game.frame.fill("#student", "S2");
  await game.frame.click("#notice button");
  await play(game, BEST);
  for (const fault of ["commit throws", "commit is silent", "set refuses", "set throws", ""]) {
    await status("did NOT take your mark");
    await page.evaluate((fault) => (window.fault = fault), fault);
    await launcher.click("#retry");
  }
  await status("100 of 100, is stored");
  assert.equal(await page.evaluate(() => window.values["cmi.core.score.raw"]), "100");
});

test("with no site, or one that will not start, it still plays and says that no mark is sent", async (t) => {
  for (const makeApi of [() => {}, () => void (window.API = { LMSInitialize: () => "false" })]) {
    const { game, status } = await attend(t, makeApi);
    await game.frame.fill("#student", "S3");
    await game.frame.click("#notice button");
    assert.equal((await play(game, BEST)).mark, 100);
    await status("no mark is sent");
  }
});
