// Times the marking of a class. For `grade`, this is the whole process. For teacher.html, it is the time from
// choosing the file until the table appears.
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { ROOT } from "../tests/browser/harness.js";
import { crossingCode, idOf } from "./codes.js";
import { recordUfo, run } from "./commands.js";

const CLASS_SIZES = [120, 1200, 12_000];
/** This link accepts any game that has a student ID. */
const LINK = "?student=ask";
/** The numbers of these commands in a replay code. See docs/commands.md. */
const [SOLVE, EXPAND_THE_OLDEST] = [5, 4161];
/** A code stores an option's word as its index in the option's list of words. */
const [MEDIUM, BFS, ON] = [2, 1, 1];

/** @param {string} id */
const classic = (id) => crossingCode({ seed: 7 }, id, [SOLVE]);

/** @param {string} id */
const dealtCrossing = (id) => crossingCode({ seed: 7, deal: MEDIUM }, id, [SOLVE]);

/** @param {string} id */
function dealtQuiz(id) {
  const { expanded } = JSON.parse(run(`solve --seed 7 --deal medium --search bfs --quiz on --student ${id} --json`).stdout);
  return crossingCode({ seed: 7, deal: MEDIUM, search: BFS, quiz: ON }, id, expanded.map(() => EXPAND_THE_OLDEST));
}

/** @param {number} size */
const allMarked = (size) => `${size} students: ${size} marked, 0 with no mark, 0 to look at.`;

/**
 * @param {string} table
 * @param {number} size
 */
async function timeGrade(table, size) {
  const { ms, stderr } = run(`grade - --expect ${LINK}`, table);
  assert.equal(stderr.trim(), allMarked(size));
  return { ms };
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} table
 * @param {number} size
 */
async function timePage(browser, table, size) {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(pathToFileURL(`${ROOT}web/dist/teacher.html`).href);
  await page.locator("#preset-classic").waitFor();
  await page.fill("#expect", LINK);
  // Use the page's own clock, so that the time that Playwright takes to pass the file is not counted.
  await page.evaluate(() => addEventListener("change", () => performance.mark("chosen"), { capture: true }));
  await page.setInputFiles("#files", { name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(table) });
  const shown = await page.waitForFunction(() => document.querySelector("#rows tr") && performance.measure("marking", "chosen").duration, null, { timeout: 300_000 });
  const ms = Number(await shown.jsonValue());
  assert.equal(await page.textContent("#totals"), allMarked(size));
  await page.close();
  return { ms };
}

/** @type {(rig: import("./visit.js").Rig) => Promise<import("./main.js").Case[]>} */
export async function teacher({ browser }) {
  const games = [classic, dealtCrossing, dealtQuiz, await recordUfo(browser)];
  const rows = Array.from({ length: Math.max(...CLASS_SIZES) }, (_, number) => {
    const [id, game] = [idOf(number), games[number % games.length]];
    return `${id},Student ${number},${game(id)}`;
  });
  const tableOf = (/** @type {number} */ size) => ["Student ID,Name,Code", ...rows.slice(0, size)].join("\n");
  return [
    ...CLASS_SIZES.map((size) => ({ name: `grade, ${size} students`, measure: () => timeGrade(tableOf(size), size) })),
    ...CLASS_SIZES.map((size) => ({ name: `teacher.html, ${size} students`, measure: () => timePage(browser, tableOf(size), size) })),
  ];
}
