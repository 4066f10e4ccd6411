// npm run bench -- [GROUP[:CASE]…] [--runs N] [--seconds N] [--no-build]
// Measures the game beside PixiJS and Phaser in one headless Chromium, and prints medians and ratios.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { launch, ROOT, serve } from "../tests/browser/harness.js";
import { commands } from "./commands.js";
import { moments } from "./moments.js";
import { native } from "./native.js";
import { phone, play, rest, start, swarm } from "./pages.js";
import { student } from "./student.js";
import { teacher } from "./teacher.js";
import { median } from "./visit.js";

/**
 * @typedef {import("./visit.js").Figures} Figures
 * @typedef {{ name: string, against?: string, measure: () => Promise<Figures> }} Case
 */

/** @type {Record<string, (rig: import("./visit.js").Rig) => Case[] | Promise<Case[]>>} */
const GROUPS = { start, phone, play, swarm, rest, moments, commands, teacher, native, student };
const NEED_THE_PROGRAM = ["commands", "teacher", "native"];
/** These figures are also printed as a ratio to the case that `against` names. */
const RATIOS = { script_ms: "script ×", typical_ms: "typical ×", fps: "fps ×", first_frame_ms: "first frame ×", wire_kB: "wire ×", clean_cpu_s: "clean ×", edit_ms: "edit ×" };

/** @type {(figures: Figures, change: (name: string) => number) => Figures} */
const mapFigures = (figures, change) => Object.fromEntries(Object.keys(figures).map((name) => [name, change(name)]));

/**
 * Runs the cases in turn, several times, so that a busy period on the machine affects all cases equally.
 * @param {Case[]} cases
 * @param {number} runs
 */
async function tabulate(cases, runs) {
  /** @type {Figures[][]} */
  const samples = cases.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, { measure }] of cases.entries()) samples[index].push(await measure());
  }
  const medians = samples.map((all) => mapFigures(all[0], (name) => median(all.map((figures) => figures[name]))));
  return Object.fromEntries(cases.map(({ name, against }, index) => {
    const [row, other] = [{ ...medians[index] }, medians[cases.findIndex((other) => other.name === against)]];
    for (const [figure, ratio] of Object.entries(RATIOS)) if (other?.[figure]) row[ratio] = row[figure] / other[figure];
    return [name, mapFigures(row, (figure) => Number(row[figure].toFixed(2)))];
  }));
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "3" }, seconds: { type: "string", default: "4" }, "no-build": { type: "boolean" } },
});
const [runs, seconds] = [options.runs, options.seconds].map(Number);
const chosen = (positionals.length ? positionals : Object.keys(GROUPS)).map((word) => word.split(":"));
if (!(runs >= 1 && seconds > 0) || chosen.some(([group]) => !Object.hasOwn(GROUPS, group))) {
  console.error(`The groups are ${Object.keys(GROUPS).join(", ")}. --runs and --seconds take positive numbers.`);
  process.exit(2);
}

/** @param {string} command */
const shell = (command) => execSync(command, { cwd: ROOT, stdio: "inherit" });
if (!existsSync(`${ROOT}bench/node_modules`)) shell("npm install --prefix bench --no-package-lock --no-audit --no-fund");
if (!options["no-build"]) {
  shell("cargo web");
  if (chosen.some(([group]) => NEED_THE_PROGRAM.includes(group))) shell("cargo build --release");
}

const rig = { browser: await launch("chromium", []), site: await serve(), seconds };
console.log(`Chromium ${rig.browser.version()}, software GL; ${cpus().length} × ${cpus()[0].model}; medians of ${runs}`);
// This run is not counted. It only warms up the browser and fills the server's gzip cache.
await tabulate(start(rig), 1);
for (const [group, only = ""] of chosen) {
  console.log(`\n${group}`);
  const cases = await GROUPS[group](rig);
  console.table(await tabulate(cases.filter(({ name }) => new RegExp(only).test(name)), runs));
}
await rig.browser.close();
rig.site.close();
