// A student's own project beside a plain macroquad project: a clean build, an edit in the window, and a new page.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ROOT } from "../tests/browser/harness.js";
import { watch } from "./native.js";

const FOLDER = `${ROOT}target/bench-student`;
const PLAIN_MANIFEST = `[package]
name = "plain"
edition = "2024"
[dependencies]
macroquad = "0.4.16"
[workspace]
`;
const PLAIN_GAME = `use macroquad::prelude::*;
#[macroquad::main("plain")]
async fn main() {
    loop {
        draw_circle(100.0, 100.0, 50.0, RED);
        draw_text("Score", 20.0, 40.0, 30.0, WHITE);
        next_frame().await;
    }
}
`;

/** A student has none of the settings with which we build. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^CARGO_(PROFILE|INCREMENTAL|TARGET)/.test(name)));

/**
 * Runs a command, and gives the seconds that it took: on the clock, and of the processor.
 * @param {string} command
 * @param {string} cwd
 */
function time(command, cwd) {
  const { status, stderr } = spawnSync("bash", ["-c", `TIMEFORMAT='%R %U %S'; time ${command}`], { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const [clock, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { clock, cpu: user + system };
}

/**
 * Changes a word that is on the screen.
 * @param {string} project
 */
function edit(project) {
  const file = `${project}/src/main.rs`;
  writeFileSync(file, readFileSync(file, "utf8").replace('"Score', '"Score:'));
}

/** @param {string} name */
async function measureWindow(name) {
  const project = `${FOLDER}/${name}`;
  rmSync(`${project}/target/debug`, { recursive: true, force: true });
  const clean = time("cargo build", project);
  edit(project);
  const rebuild = time("cargo build", project);
  const { first_frame_ms } = await watch("--sound off", 0, 0.1, `${project}/target/debug/${name}`)();
  return { clean_cpu_s: clean.cpu, edit_cpu_s: rebuild.cpu, edit_ms: 1000 * rebuild.clock + first_frame_ms };
}

async function measurePage() {
  const project = `${FOLDER}/starter`;
  time("cargo web", project);
  edit(project);
  const { clock, cpu } = time("cargo web", project);
  return { page_s: clock, page_cpu_s: cpu, wire_kB: gzipSync(readFileSync(`${project}/dist/starter.html`)).length / 1000 };
}

/** @returns {import("./main.js").Case[]} */
export function student() {
  rmSync(FOLDER, { recursive: true, force: true });
  execFileSync("cargo", ["new-game", `${FOLDER}/starter`], { cwd: ROOT });
  mkdirSync(`${FOLDER}/plain/src`, { recursive: true });
  writeFileSync(`${FOLDER}/plain/Cargo.toml`, PLAIN_MANIFEST);
  writeFileSync(`${FOLDER}/plain/src/main.rs`, PLAIN_GAME);
  copyFileSync(`${ROOT}Cargo.lock`, `${FOLDER}/plain/Cargo.lock`);
  return [
    { name: "plain macroquad", measure: () => measureWindow("plain") },
    { name: "the starter", against: "plain macroquad", measure: () => measureWindow("starter") },
    { name: "the starter's page", measure: measurePage },
  ];
}
