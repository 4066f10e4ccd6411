// teacher.html, opened from disk as a teacher would open it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, modulesIn, ONE_FILE, ROOT } from "./harness.js";
import { axeFindings, guestIn } from "./host-page.js";
import { EASY, TEACHER, downloadBy, setOptions, usePages } from "./teacher-page.js";

const WORKSHEET = `${ROOT}tests/data/hand-ins/moodle-worksheet.csv`;
const LINK = "?game=crossing&priests=3&devils=3&seats=2&time=0&seed=7&help=off&menu=off";
const UPLOADED = "https://example.edu/files/game.html";

const open = usePages();
const column = (page, number) => page.locator(`#rows td:nth-child(${number})`).allTextContents();
const totals = (page, words) => page.locator("#totals:visible", { hasText: words }).waitFor();

test("an export becomes an uploadable table in two steps, the same that the command writes, with no network", async (t) => {
  const page = await open(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await setOptions(page, { seed: "7", student: "" });
  // A week later.
  await page.reload();
  await page.locator("#preset-classic").waitFor();

  await page.setInputFiles("#files", WORKSHEET);
  const table = await downloadBy(page, "#get-marks");
  const commands = execFileSync(`${ROOT}target/debug/priests-and-ufos`, ["grade", WORKSHEET, "--expect", LINK], { stdio: "pipe" });
  assert.equal(table.toString(), `\ufeff${commands}`);

  await page.click("#by-mark");
  assert.deepEqual(await column(page, 3), ["", "", "8.4", "10", "10", "10"]);
  assert.match(await page.getAttribute("#spread", "aria-label"), /^none: 2 .*80–89: 1 .*100: 3/);
  await page.check("#only-flagged");
  assert.deepEqual(await column(page, 2), ["S003", "S006", "S001", "S004"]);
  await page.click("#rows button");
  assert.equal((await (await guestIn(page, "#player iframe")).state()).playback, true);
  assert.deepEqual(requests.filter((url) => url !== TEACHER && !/^(blob|data):/.test(url)), []);
  assert.deepEqual(page.complaints, []);
});

test("a game file keeps its options, asks for an ID, and gives a code that counts only for that student", async (t) => {
  const teacher = await open(t);
  await setOptions(teacher, EASY);
  const folder = mkdtempSync(`${tmpdir()}/assignment-`);
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/game.html`, await downloadBy(teacher, "#get-file"));

  const page = await open(t, `${pathToFileURL(`${folder}/game.html`)}?help=on&priests=5&mode=view`);
  await page.fill("#student", "a<b");
  await page.keyboard.press("Enter");
  await page.locator("#notice .problem", { hasText: "1 to 40 characters" }).waitFor();
  assert.deepEqual(await axeFindings(page), []);
  await page.fill("#student", " Ｓ001 ");
  await page.click("#notice button");
  const game = new Game(page);
  await game.hear("ready");
  await game.ferry([[1, 0]]);
  const { replay, options: { student, help, priests } } = await game.playOut();
  assert.deepEqual({ student, help, priests }, { student: "S001", help: "off", priests: 1 });

  await teacher.fill("#pasted", `Student ID\tName\tCode\nS001\t<img src=x>\t${replay}\nS002\t=1+1\t${replay}\nS003\tCy\t`);
  await totals(teacher, "3 students: 1 marked");
  assert.deepEqual(await column(teacher, 1), ["<img src=x>", "=1+1", "Cy"]);
  assert.match((await column(teacher, 4))[1], /another student's ID, S001/);
  for (const [width, words] of [[360, "共 3 名学生"], [900, "3 students"]]) {
    await teacher.setViewportSize({ width, height: 640 });
    await teacher.click("#language");
    await totals(teacher, words);
    assert.ok(await teacher.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await axeFindings(teacher), []);
  }
  assert.deepEqual([...teacher.complaints, ...page.complaints], []);
});

test("the form writes no link that fails, agrees with itself after Back, and takes its own iframe", async (t) => {
  const page = await open(t);
  await setOptions(page, { devils: "3", priests: "2" });
  assert.ok(await page.isDisabled("#get-file") && await page.textContent("#options-problem"));
  await setOptions(page, { priests: "3", seed: "7e0", student: "" });
  await page.click("#as-link summary");
  for (const address of ["example.edu/game.html", "https://example.edu/mod/resource/view.php?id=3"]) {
    await page.fill("#address", address);
    assert.ok(await page.isHidden("#link") && await page.textContent("#address-problem"));
  }
  await page.fill("#address", `${UPLOADED}?game=ufo&key="><b>#seed=1`);
  const link = await page.inputValue("#link");
  assert.match(link, /game\.html\?key=%22%3E%3Cb%3E#game=crossing&.*seed=7&/);

  await page.goto("about:blank");
  await page.goBack();
  await page.locator("#preset-classic").waitFor();
  assert.deepEqual([await page.inputValue("#link"), await page.inputValue("[name=seed]")], [link, "7"]);
  await page.fill("#expect", await page.inputValue("#snippet"));
  await page.setInputFiles("#files", WORKSHEET);
  await totals(page, "4 marked");
});

test("an edit takes the old marks away, a wrong link is mended in one press, and unclear columns are asked about", async (t) => {
  const page = await open(t);
  await setOptions(page, { seed: "7", student: "" });
  await page.setInputFiles("#files", WORKSHEET);
  await totals(page, "4 marked");
  await page.evaluate(() => document.addEventListener("input", () => (window.wasHidden = document.getElementById("result").hidden)));
  await page.fill("#expect", "game=ufo");
  assert.equal(await page.evaluate(() => window.wasHidden), true);
  await totals(page, "0 marked");
  await page.click("#use-likelier");
  await totals(page, "4 marked");

  const [a, b] = readFileSync(WORKSHEET, "utf8").match(/pu1\.[\w-]+/g);
  await page.fill("#pasted", `Name,Week 1,Week 2\nAnn,${a},${b}\nBo,${b},${a}`);
  await page.click("#question button:has-text('Week 2')");
  await totals(page, "2 marked");
  assert.deepEqual(await column(page, 3), ["84", "100"]);
});

test("every preset can be tried, and the students' file has none of the teacher's code", async (t) => {
  const page = await open(t);
  await page.locator("#preset-classic").waitFor();
  for (const preset of await page.locator("#presets button").all()) {
    await preset.click();
    assert.equal(await preset.getAttribute("aria-pressed"), "true");
    await page.click("#try");
    await page.frameLocator("#player iframe").locator("#student").fill("T1");
    await page.keyboard.press("Enter");
    assert.notEqual((await (await guestIn(page, "#player iframe")).state()).game, "menu");
    await page.click("dialog button");
  }
  assert.deepEqual(page.complaints, []);

  const students = readFileSync(ONE_FILE, "utf8");
  const module = modulesIn(students).game;
  for (const words of ["Maximum Grade", "calamine", "LMSInitialize"]) assert.ok(!students.includes(words) && !module.includes(words), words);
});
