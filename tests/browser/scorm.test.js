// The SCORM package, from teacher.html to the gradebook: on Open edX's own player, and on stand-ins for other sites.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, before, test } from "node:test";
import { ROOT, launch, stopTime, until } from "./harness.js";
import { axeFindings, equip } from "./host-page.js";
import { startOpenEdx, startStandIn } from "./scorm/sites.js";
import { Visit } from "./scorm/visit.js";
import { TEACHER, downloadBy, setOptions } from "./teacher-page.js";

const STAND_INS = { "Moodle": {}, "a late site": { isLate: true }, "a site that wipes": { wipes: true } };
const FAILED = "may NOT have reached";

const folder = mkdtempSync(`${tmpdir()}/scorm-`);
const sites = {};
let browser;
let studentCount = 0;

before(async () => {
  browser = await launch();
  const page = await browser.newPage();
  await page.goto(TEACHER);
  await setOptions(page, { priests: "2", devils: "0", seed: "1001" });
  writeFileSync(`${folder}/package.zip`, await downloadBy(page, "#get-scorm"));
  await page.close();
  execFileSync("unzip", ["-q", "package.zip"], { cwd: folder });
  for (const [name, habits] of Object.entries(STAND_INS)) sites[name] = await startStandIn(folder, habits);
  sites["Open edX"] = await startOpenEdx(folder);
});

afterEach(async () => {
  for (const computer of browser.contexts()) await computer.close();
  for (const site of Object.values(sites)) site.state = "up";
});

after(async () => {
  await browser.close();
  for (const site of Object.values(sites)) site.close();
  rmSync(folder, { recursive: true });
});

/** The real game takes seconds to start. So most tests get an empty page in its place, and post its results with `earn`. */
async function newComputer({ hasRealGame = false, ...options } = {}) {
  const computer = await browser.newContext({ viewport: { width: 760, height: 720 }, locale: "en-GB", ...options });
  computer.setDefaultTimeout(60_000);
  await equip(computer, `if (/game\\.html/.test(location.href)) (${stopTime})()`);
  if (!hasRealGame) await computer.route("**/game.html", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  return computer;
}

/** Runs a test on each of these sites, with a new student. `enter` opens the activity on a computer. */
function testOn(names, title, body) {
  for (const name of names) {
    test(`${name}: ${title}`, () => {
      const site = sites[name];
      const student = `S${++studentCount}@example.edu`;
      const enter = (computer, button) => Visit.open(computer, site.address(student, button));
      const expectGrade = async (grade) => assert.equal(await site.grade(student), grade);
      return body({ site, student, enter, expectGrade });
    });
  }
}

const MOODLES = Object.keys(STAND_INS);
const ALL = [...MOODLES, "Open edX"];

/** Stops the package's timers, so that only the test makes it try again. */
const stopTimers = (computer) => computer.clock.pauseAt(Date.now() + 3_600_000);

testOn(["Open edX"], "the package waits for a player whose scripts are slow", async ({ enter, expectGrade }) => {
  const computer = await newComputer();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await computer.route("**/jquery.cookie.js", (route) => released.then(() => route.continue()));
  const visit = await enter(computer);
  await visit.expectBar(/Connecting|No course site/);
  release();
  await visit.expectBar("when a game ends");
  await visit.earn(84);
  await expectGrade(84);
});

testOn(ALL, "looking gives no mark, a better mark counts on any visit, and a worse one never does", async ({ enter, expectGrade }) => {
  let best;
  for (const marks of [[], [0], [84, 33], [], [50, 100], [33]]) {
    // A new computer has no backup, so all that it knows comes from the site.
    const visit = await enter(await newComputer());
    await visit.expectBar(best ? `${best} of 100` : "when a game ends");
    for (const mark of marks) await visit.earn(mark);
    await visit.leave();
    best = Math.max(best ?? 0, ...marks) || undefined;
    await expectGrade(best);
  }
});

testOn(MOODLES, "a preview gives no mark, and does not use up the attempt", async ({ site, student, enter, expectGrade }) => {
  const computer = await newComputer();
  const preview = await enter(computer, "preview");
  await preview.expectBar("This is a preview");
  await preview.earn(100);
  await preview.leave();
  await expectGrade(undefined);
  assert.equal(site.attempt(student)["cmi.core.lesson_status"], "browsed");

  const visit = await enter(computer);
  await visit.expectBar("when a game ends");
  await visit.earn(100);
  await visit.leave();
  await (await enter(computer, "preview")).leave();
  await expectGrade(100);
  assert.equal(site.attempt(student)["cmi.core.lesson_status"], "completed");
});

testOn(MOODLES, "a commit fails, and “Try again” sends the mark and its code", async ({ site, student, enter, expectGrade }) => {
  const computer = await newComputer();
  await computer.clock.install();
  const visit = await enter(computer);
  await visit.expectBar("when a game ends");
  await stopTimers(computer);
  site.state = "refusing";
  await visit.earn(100);
  await visit.launcher.click("#retry");
  await visit.expectBar(FAILED);
  await expectGrade(undefined);
  site.state = "up";
  await visit.launcher.click("#retry");
  await visit.expectBar("100 of 100, was sent");
  await expectGrade(100);
  const attempt = site.attempt(student);
  assert.deepEqual([attempt["cmi.core.lesson_status"], JSON.parse(attempt["cmi.suspend_data"]).code], ["completed", "code-100"]);
});

testOn(ALL, "a win with no network or no server gets a warning, and is sent when they are back", async ({ site, enter, expectGrade }) => {
  const computer = await newComputer();
  await computer.clock.install();
  const visit = await enter(computer);
  await visit.expectBar("when a game ends");
  await stopTimers(computer);
  await computer.setOffline(true);
  await visit.earn(84);
  await visit.expectBar(FAILED);
  await expectGrade(undefined);
  await computer.setOffline(false);
  await visit.expectBar("84 of 100, was sent");
  await expectGrade(84);

  site.state = "down";
  await visit.earn(100);
  await visit.expectBar(FAILED);
  await expectGrade(84);
  site.state = "up";
  await computer.clock.fastForward(15_000);
  await computer.clock.resume();
  await visit.expectBar("100 of 100, was sent");
  await expectGrade(100);
});

testOn(ALL, "a mark that the site missed is sent on the next visit, for that student alone", async ({ site, student, enter, expectGrade }) => {
  const computer = await newComputer();
  for (const [state, mark, grade] of [["down", 84, undefined], ["refusing", 100, 84]]) {
    const visit = await enter(computer);
    await visit.gameFrame();
    await visit.settle();
    site.state = state;
    await visit.earn(mark);
    await visit.leave();
    await expectGrade(grade);
    site.state = "up";
  }
  await (await Visit.open(computer, site.address(`not-${student}`))).leave();
  assert.equal(await site.grade(`not-${student}`), undefined);
  await (await enter(computer)).expectBar("100 of 100, was sent");
  await expectGrade(100);
});

testOn(ALL, "a lower mark from a window left open is put right by the next visit, on any computer", async ({ enter, expectGrade }) => {
  const leftOpen = await enter(await newComputer());
  await leftOpen.expectBar("when a game ends");
  for (const [best, lower] of [[84, 20], [100, 33]]) {
    const other = await enter(await newComputer());
    await other.earn(best);
    await other.leave();
    await leftOpen.earn(0);
    await expectGrade(best);
    await leftOpen.earn(lower);
    await leftOpen.expectBar("If the gradebook does not show your best mark, open this activity again");
    const next = await enter(await newComputer());
    await next.expectBar(`${best} of 100, was sent`);
    await next.leave();
    await expectGrade(best);
  }
});

testOn(["Moodle"], "with a new attempt for each visit, a window left open never lowers the mark", async ({ enter, expectGrade }) => {
  const leftOpen = await enter(await newComputer(), "always-new");
  await (await enter(await newComputer(), "always-new")).earn(100);
  await leftOpen.earn(33);
  await expectGrade(100);
});

testOn(ALL, "a second tab on the same computer never lowers the mark", async ({ enter, expectGrade }) => {
  const computer = await newComputer();
  const leftOpen = await enter(computer);
  await leftOpen.expectBar("when a game ends");
  await (await enter(computer)).earn(100);
  // Each tab has its own cache of the storage.
  await until(leftOpen.launcher, () => Object.values(localStorage).join().includes("code-100"));
  await leftOpen.earn(33);
  await expectGrade(100);
});

testOn(ALL, "the real game goes on from the newest move on either computer, and has no “New tab”", async ({ student, enter, expectGrade }) => {
  const [first, second] = [await newComputer({ hasRealGame: true }), await newComputer({ hasRealGame: true })];
  await first.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  let made = 0;
  for (const [computer, goal] of [[first, 1], [second, 5]]) {
    const visit = await enter(computer);
    const game = await visit.game();
    assert.equal((await game.tell("resume")).crossings, made);
    await game.tick(1);
    for (; made < goal; made++) await game.cross([1, 0], made);
    await game.press({ kind: "priest", place: "boat" });
    await visit.waitForSavedGame();
    await visit.leave();
  }
  const visit = await enter(first);
  const game = await visit.game();
  const { crossings, phase, targets } = await game.state();
  assert.deepEqual([crossings, phase], [5, "paused"]);
  assert.deepEqual(targets.map(({ name }) => name).filter((name) => /resume|new-tab|fullscreen/.test(name)), ["resume"]);
  await game.tell("resume");
  await game.tick(1);
  await game.cross([1, 0], 5);
  await game.cross([2, 0], 6);
  const { mark, options } = await game.playOut();
  assert.deepEqual([mark, options.student], [14, student]);
  await visit.expectBar("14 of 100, was sent");
  await expectGrade(14);
});

testOn(["Moodle"], "a look at a window left open does not write its old game to the site", async ({ site, student, enter }) => {
  const visit = await enter(await newComputer({ hasRealGame: true }));
  const game = await visit.game();
  await game.tick(1);
  await game.ferry([[1, 0]]);
  await visit.waitForSavedGame();
  await visit.setHidden(true);
  assert.ok(JSON.parse(site.attempt(student)["cmi.suspend_data"]).game);

  site.attempt(student)["cmi.suspend_data"] = "from another computer";
  await visit.setHidden(false);
  await game.tick(3);
  await visit.setHidden(true);
  await visit.leave();
  assert.equal(site.attempt(student)["cmi.suspend_data"], "from another computer");
});

testOn(["Moodle"], "the released package's mark, code and game are read, and go on in a new attempt", async ({ site }) => {
  const student = "S-released";
  const released = readFileSync(`${ROOT}tests/data/released-suspend-data.json`, "utf8");
  Object.assign(site.attempt(student), { "cmi.core.lesson_status": "completed", "cmi.core.score.raw": "33", "cmi.suspend_data": released });
  const computer = await newComputer({ hasRealGame: true });
  const review = await Visit.open(computer, site.address(student));
  await review.expectBar("start a new attempt");
  await review.earn(100);
  await review.leave();
  assert.equal(site.grade(student), 33);

  const visit = await Visit.open(computer, site.address(student, "new-attempt"));
  await visit.expectBar("33 of 100, was sent");
  assert.equal(JSON.parse(site.attempt(student)["cmi.suspend_data"]).code, JSON.parse(released).code);
  assert.equal((await (await visit.game()).state()).crossings, 1);
});

testOn(["Moodle", "Open edX"], "after random play on two computers, a visit to each leaves the best mark", async ({ site, enter, expectGrade }) => {
  let seed = 26;
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const computers = [await newComputer(), await newComputer()];
  const visits = [];
  let best = 0;
  for (let step = 0; step < 24; step++) {
    const index = random(2);
    if (random(4) === 0) visits[index] = await visits[index]?.leave();
    site.state = "up";
    visits[index] ??= await enter(computers[index]);
    await visits[index].expectBar(/of 100(?!…)|when a game ends/);
    site.state = ["up", "down", "refusing"][random(3)];
    const mark = random(4 * step + 4);
    await visits[index].earn(mark);
    best = Math.max(best, mark);
  }
  for (const visit of visits) await visit.leave();
  site.state = "up";
  for (const computer of computers) await (await enter(computer)).leave();
  await expectGrade(best);
});

testOn(["Moodle"], "damaged data and a code that is too long cost no mark", async ({ site, student, enter, expectGrade }) => {
  for (const data of ['{"mark":', "null", '{"mark":"99","revision":"x"}', '{"mark":900}']) {
    site.attempt(student)["cmi.suspend_data"] = data;
    const visit = await enter(await newComputer());
    await visit.expectBar("when a game ends");
    await visit.leave();
  }
  const visit = await enter(await newComputer());
  await visit.earn(84, "x".repeat(5000));
  await visit.expectBar("sent without its code");
  await visit.leave();
  await expectGrade(84);
});

testOn(["a site that wipes"], "the code comes back from the browser", async ({ site, student, enter }) => {
  const computer = await newComputer();
  const visit = await enter(computer);
  await visit.earn(100);
  await visit.leave();
  await (await enter(computer)).expectBar("has your mark, 100");
  assert.equal(JSON.parse(site.attempt(student)["cmi.suspend_data"]).code, "code-100");
});

testOn(["Moodle"], "with no storage the mark is sent, and an ID that the game would refuse is made to fit", async ({ site }) => {
  const student = `a&b ${"x".repeat(60)}`;
  const computer = await newComputer({ hasRealGame: true });
  await computer.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("forbidden"); } }));
  const visit = await Visit.open(computer, site.address(student));
  const game = await visit.game();
  await game.tick(1);
  await game.ferry([[2, 0]]);
  const { replay } = await game.playOut();
  await visit.expectBar("100 of 100, was sent");
  assert.deepEqual([site.grade(student), JSON.parse(site.attempt(student)["cmi.suspend_data"]).code], [100, replay]);
});

testOn(["Moodle"], "a warning ends fullscreen, and is accessible and in the student's language", async ({ site, enter }) => {
  const visit = await enter(await newComputer({ locale: "zh-CN" }));
  await (await visit.gameFrame()).evaluate(() => document.documentElement.requestFullscreen());
  await until(visit.page, () => document.fullscreenElement);
  site.state = "down";
  await visit.earn(84);
  await visit.expectBar("成绩（84 分）可能没有送达");
  await until(visit.page, () => !document.fullscreenElement);
  // The heading is in the game's frame, which this check does not enter.
  assert.deepEqual(await axeFindings(visit.launcher), ["page-has-heading-one: html"]);
});

/** Runs in the site's page, and takes the place of its API. It reads nothing back, and it has the `fault` that the test names. */
function installFaultyApi() {
  if (window !== top) return;
  const answer = (call) => {
    if (window.fault === `${call} throws`) throw new Error("down");
    return { [`${call} refuses`]: "false", [`${call} is silent`]: "" }[window.fault] ?? "true";
  };
  window.fault = "start refuses";
  window.values = {};
  const api = {
    LMSInitialize: () => answer("start"),
    LMSGetValue: () => "",
    LMSSetValue: (name, value) => ((window.values[name] = value), answer("set")),
    LMSCommit: () => answer("commit"),
  };
  Object.defineProperty(window, "API", { get: () => api, set() {} });
}

test("with no site the game plays, and a site that answers at last gets the mark", async () => {
  const computer = await newComputer();
  await computer.addInitScript(installFaultyApi);
  await computer.clock.install();
  const visit = await Visit.open(computer, sites.Moodle.address("unknown"));
  visit.hasId = false;
  await visit.expectBar(/Connecting|No course site/);
  await stopTimers(computer);
  await visit.expectBar("no mark is sent");
  assert.match((await visit.gameFrame()).url(), /#student=$/);
  await visit.earn(84);
  await visit.page.evaluate(() => (window.fault = "commit refuses"));
  await computer.clock.fastForward(2000);
  await visit.expectBar(`84 of 100, ${FAILED}`);

  // A site that refuses or fails is never said to have the mark.
  for (const fault of ["commit throws", "commit is silent", "set refuses", "set throws", ""]) {
    await visit.page.evaluate((fault) => (window.fault = fault), fault);
    await visit.launcher.click("#retry");
    await visit.expectBar(fault ? FAILED : "84 of 100, was sent");
  }
  const values = await visit.page.evaluate(() => window.values);
  assert.deepEqual([values["cmi.core.score.raw"], values["cmi.core.lesson_status"]], ["84", "completed"]);
  // The site gave no ID, so the next visitor must not get this mark.
  assert.equal(await visit.launcher.evaluate(() => localStorage.length), 0);
});
