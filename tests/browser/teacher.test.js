// teacher.html, opened from disk as a teacher would open it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, modulesIn, ONE_FILE, ROOT } from "./harness.js";
import { axeFindings, guestIn } from "./host-page.js";
import { EASY, TEACHER, downloadBy, setOptions, usePages } from "./teacher-page.js";

const HAND_INS = `${ROOT}tests/data/hand-ins`;
const WORKSHEET = `${HAND_INS}/moodle-worksheet.csv`;
const LINK = "?game=crossing&priests=3&devils=3&seats=2&time=0&seed=7&help=off&menu=off";
const UPLOADED = "https://example.edu/files/game.html";

const open = usePages();
const column = (page, number) => page.locator(`#rows td:nth-child(${number})`).allTextContents();
const totals = (page, words) => page.locator("#totals:visible", { hasText: words }).waitFor();

function scratchFolder(t) {
  const folder = mkdtempSync(`${tmpdir()}/assignment-`);
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Drags a real file or folder from outside the browser. */
async function drop(page, path) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await browser.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
}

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
  const folder = scratchFolder(t);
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
  assert.match((await column(teacher, 4))[1], /That ID belongs to <img src=x> S001/);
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
  await page.locator("#grade-problem", { hasText: "4 of 5 students played with other options" }).waitFor();
  assert.ok(await page.isHidden("#get-marks"));
  await page.click("#stop-remedies [name=expect]");
  await totals(page, "4 marked");

  const [a, b] = readFileSync(WORKSHEET, "utf8").match(/pu1\.[\w-]+/g);
  await page.fill("#pasted", `Name,Week 1,Week 2\nAnn,${a},${b}\nBo,${b},${a}`);
  await page.click("#stop-remedies button:has-text('Week 2')");
  await totals(page, "2 marked");
  assert.deepEqual(await column(page, 3), ["84", "100"]);
});

test("the teacher's grades stay until they ask to replace them", async (t) => {
  const page = await open(t);
  await setOptions(page, { seed: "7" });
  await page.setInputFiles("#files", `${HAND_INS}/graded-by-hand.csv`);
  await totals(page, "4 students");
  assert.deepEqual(await column(page, 3), ["5.00 (code: 10)", "6.00", "10", "10"]);
  assert.match(String(await downloadBy(page, "#get-marks")), /,5\.00,.*Late: half marks/);
  await page.click("#remedies [name=regrade]");
  await page.locator("#rows .regraded").waitFor();
  assert.deepEqual(await column(page, 3), ["10 (was 5.00)", "6.00", "10", "10"]);
  assert.doesNotMatch(String(await downloadBy(page, "#get-marks")), /half marks/);
  await page.setInputFiles("#files", `${HAND_INS}/graded-by-hand.csv`);
  await page.locator("#rows tr:first-child .kept").waitFor();
});

test("an assignment is found again from the page's list, its game file or its package, and a folder can be dropped", async (t) => {
  const [page, folder] = [await open(t), scratchFolder(t)];
  await setOptions(page, { seed: "7" });
  const link = await page.inputValue("#expect");
  writeFileSync(`${folder}/game.html`, await downloadBy(page, "#get-file"));
  writeFileSync(`${folder}/package.zip`, await downloadBy(page, "#get-scorm"));
  await page.click("#preset-ufo");
  await page.click("#preset-classic");
  assert.equal(await page.inputValue("#expect"), link);
  assert.match(await page.textContent("#seed-hint"), /You made this assignment/);
  await page.click("#new-seed");
  await page.reload();
  await page.locator("#made").waitFor();
  assert.notEqual(await page.inputValue("#expect"), link);
  await page.selectOption("#made", { index: 1 });
  assert.equal(await page.inputValue("#expect"), link);

  mkdirSync(`${folder}/class`);
  const [code] = readFileSync(`${HAND_INS}/german.csv`, "utf8").match(/pu2\w+/);
  writeFileSync(`${folder}/class/Ann.txt`, code);
  writeFileSync(`${folder}/class/Bo.txt`, "I was ill.");
  writeFileSync(`${folder}/class/game.html`, readFileSync(`${folder}/game.html`));
  for (const name of ["game.html", "package.zip"]) {
    const elsewhere = await open(t);
    await elsewhere.locator("#preset-classic").waitFor();
    await drop(elsewhere, `${folder}/class`);
    await elsewhere.locator("#picked", { hasText: "3 files" }).waitFor();
    await drop(elsewhere, `${folder}/${name}`);
    await totals(elsewhere, "2 students: 1 marked");
    assert.deepEqual([await elsewhere.inputValue("#expect"), await elsewhere.getAttribute("#preset-classic", "aria-pressed")], [link, "true"]);
    assert.deepEqual(elsewhere.complaints, []);
    const command = ["verify", code, "--expect", `${folder}/${name}`];
    assert.match(String(execFileSync(`${ROOT}target/debug/priests-and-ufos`, command)), /1 valid/);
  }
});

test("the guide is in the page in both languages, and links to no file", async (t) => {
  const page = await open(t, TEACHER, { viewport: { width: 360, height: 640 } });
  await page.locator("#preset-classic").waitFor();
  await page.click("#guide summary");
  for (const heading of ["When marking stops", "批改何时会停下"]) {
    assert.ok(await page.getByRole("heading", { name: heading }).isVisible());
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.deepEqual(await axeFindings(page), []);
    await page.click("#language");
  }
  assert.equal(await page.locator("a:not([href^='#'])").count(), 0);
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
