// A student's own project, from `cargo new-game` through the tutorial to a page that plays from disk.
// The tests run in order, and each goes on with the project that the last one left.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Game, launch, modulesIn, ONE_FILE, ROOT, stopTime } from "./harness.js";
import { equip, eventually, guestIn } from "./host-page.js";
import { inWindow } from "./screens.js";
import { applyChanges, readSteps } from "./tutorial.js";

const scratch = mkdtempSync(`${tmpdir()}/student-`);
/** The project is made in the first folder, and then moved to the second. */
const [made, project] = [`${scratch}/archery`, `${scratch}/射箭 homework`];
const page = `${project}/dist/archery.html`;
const url = pathToFileURL(page).href;
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

const read = (path) => readFileSync(path, "utf8");
const steps = readSteps(read(`${ROOT}docs/tutorial.md`));
const [archerySteps, otherGame] = [steps.slice(0, -1), steps.at(-1)];

/** The project shares our target folder, which already holds the compiled libraries. */
const tryCargo = (cwd, ...words) => spawnSync("cargo", words, { cwd, env: { ...process.env, CARGO_TARGET_DIR: `${ROOT}target` }, encoding: "utf8" });

function cargo(cwd, ...words) {
  const { status, stdout, stderr } = tryCargo(cwd, ...words);
  assert.equal(status, 0, stdout + stderr);
  assert.doesNotMatch(stderr, /^warning: (?!spurious network)/m);
  return stdout;
}

/** The words on the screen. While things move, a screen reader gets new words only when a setting changes, so this presses Mute. */
async function wordsOf(game) {
  await game.key("m");
  return game.frame.evaluate(() => document.getElementById("words").textContent);
}

/** The red, green and blue of a point in the next frame. */
const pixelAt = (game, x, y) => game.frame.evaluate(([x, y]) => {
  window.tick(0, 1);
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  context.drawImage(gl.canvas, -x, -y);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}, [x, y]);

test("the two tutorials have the same code", () => {
  const changesOf = (steps) => steps.map((step) => step.changes);
  assert.ok(steps.flatMap((step) => step.changes).length > 10);
  assert.deepEqual(changesOf(readSteps(read(`${ROOT}docs/tutorial.zh.md`))), changesOf(steps));
});

test("cargo new-game makes a small project, and never writes into a folder that holds files", () => {
  cargo(ROOT, "new-game", made);
  assert.ok(read(`${made}/src/main.rs`).split("\n").length < 100);
  for (const ours of ["src/games", "src/lab", "src/teacher", "assets/art/ufo", "assets/text/zh/crossing.txt"]) {
    assert.ok(existsSync(`${ROOT}${ours}`) && !existsSync(`${made}/vendor/priests-and-ufos/${ours}`), ours);
  }
  assert.match(tryCargo(ROOT, "new-game", scratch).stderr, /already holds files/);
  assert.match(tryCargo(ROOT, "new-game", `${scratch}/my game`).stderr, /cannot be a package's name/);
  assert.deepEqual(readdirSync(scratch), ["archery"]);
});

test("after a move, the starter passes its test, and its window has its title", async (t) => {
  renameSync(made, project);
  assert.match(cargo(project, "test"), /ok\. 1 passed/);
  assert.doesNotMatch(cargo(project, "tree") + read(`${project}/Cargo.toml`), new RegExp(`calamine|arboard|${ROOT}`));
  cargo(project, "build");
  const window = await inWindow(t, "../archery");
  await eventually(() => window.title() === "archery · Your name");
});

test("the starter's page is no larger than ours, and plays by mouse, keys and touch", async () => {
  cargo(`${project}/src`, "web");
  assert.ok(read(page).length <= read(ONE_FILE).length);
  assert.ok(!modulesIn(read(page)).game.includes(scratch), "the page names no folder of this computer");
  const game = await Game.open(browser, "", { url, hasTouch: true });
  assert.equal(await game.page.title(), "archery · Your name");
  const shots = [() => game.page.mouse.click(480, 270), () => game.page.keyboard.press("Space"), () => game.page.touchscreen.tap(520, 270)];
  for (const [index, shoot] of shots.entries()) {
    await shoot();
    await game.tick(0.625);
    assert.match(await wordsOf(game), new RegExp(`Score ${index + 1}`));
  }
  await game.close();
});

test("each step of the tutorial passes the test, and the last step gives examples/archery", () => {
  cpSync(`${project}/vendor/priests-and-ufos/examples/archery/assets`, `${project}/assets`, { recursive: true });
  for (const { title, changes } of archerySteps) {
    applyChanges(project, changes);
    assert.match(cargo(project, "test"), /ok\. 1 passed/, title);
  }
  for (const file of readdirSync(`${ROOT}examples/archery`).filter((file) => file.endsWith(".rs"))) {
    assert.equal(read(`${project}/src/${file}`), read(`${ROOT}examples/archery/${file}`), file);
  }
});

test("with a PNG and Chinese text added, the page plays to its end, and its code replays", async () => {
  const maker = await browser.newPage({ viewport: { width: 16, height: 16 } });
  await maker.setContent('<body style="background: #f0f">');
  await maker.screenshot({ path: `${project}/assets/标记.png` });
  await maker.close();
  applyChanges(project, [{ file: "src/view.rs", kind: "diff", code: `     frame.draw_lake();
+    frame.draw_sprite(assets::picture("assets/标记.png"), Transform::at(vec3(-6.0, 0.0, 0.0)));
+    frame.draw_text("鹰", vec2(20.0, 140.0), Style::body(60.0).coloured(Colour::hex(0x00ff00)));
` }]);
  cargo(project, "web");

  const game = await Game.open(browser, "seed=7", { url, pixels: true });
  assert.equal(await game.page.title(), "Archery 射箭 · Your name");
  assert.deepEqual(await pixelAt(game, 120, 270), [255, 0, 255]);
  const row = [];
  for (let x = 20; x < 80; x += 2) row.push(String(await pixelAt(game, x, 140)));
  assert.ok(row.includes("0,255,0"), "the Chinese character is drawn");

  for (let arrow = 0; arrow < 10; arrow++) {
    await game.page.mouse.move(500, 270);
    await game.page.mouse.down();
    await game.tick(1, 4);
    await game.page.mouse.up();
    if (arrow === 0) {
      await game.key("x");
      await game.press("queue");
      assert.match(await wordsOf(game), /Flight/);
      assert.doesNotMatch(await wordsOf(game), /Helped/);
      await game.key("x");
    }
  }
  const result = await game.playOut();
  await game.tick(2);
  const score = /You scored [1-9]\d* of 100/.exec(await wordsOf(game))[0];
  await game.visit(`replay=${result.replay}`);
  await game.playOut(4);
  await game.tick(2);
  assert.match(await wordsOf(game), new RegExp(score));
  await game.close();
});

test("the page plays in a frame", async (t) => {
  writeFileSync(`${project}/dist/course.html`, '<iframe src="archery.html" width="600" height="400"></iframe>');
  const context = await browser.newContext({ locale: "en-GB" });
  t.after(() => context.close());
  await equip(context, stopTime);
  const host = await context.newPage();
  await host.goto(url.replace("archery.html", "course.html"));
  const game = await guestIn(host, "iframe");
  await game.click({ x: 300, y: 200 });
  await eventually(async () => /Arrows 9/.test(await wordsOf(game)));
});

test("the tutorial's other game can be lost, and a panic shows in the page and in the console", async () => {
  applyChanges(project, otherGame.changes);
  applyChanges(project, [{ file: "src/main.rs", kind: "diff", code: `         self.steps += 1;
+        check(self.direction);
` }]);
  appendFileSync(`${project}/src/main.rs`, 'fn check(direction: f32) { assert!(direction >= 0.0, "不许向左"); }\n');
  cargo(project, "web");
  const game = await Game.open(browser, "seed=7", { url });
  await game.playOut(4);
  await game.tick(2);
  assert.match(await wordsOf(game), /Game over.*You lasted/s);
  await game.press("restart");
  await game.page.keyboard.down("ArrowLeft");
  await game.tick(0.5);
  const panic = /src\/main\.rs:\d+:\d+:\s+不许向左/;
  assert.match(await game.page.textContent("#notice"), panic);
  await eventually(() => game.complaints.some((complaint) => panic.test(complaint)));
  await game.page.context().close();
});
