// Measures the desktop window, under Xvfb with Mesa's software OpenGL. The frame rate is not limited to 60
// there.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BINARY } from "./commands.js";

/** These environment variables make Mesa write one line for each frame to the file `fps`. */
const FRAME_LOG = { GALLIUM_HUD: "fps", GALLIUM_HUD_PERIOD: "0", GALLIUM_HUD_VISIBLE: "false" };

/**
 * @param {string} words
 * @param {number} settle Seconds to wait before counting.
 * @param {number} seconds
 * @param {string} program
 */
export const watch = (words, settle, seconds, program = BINARY) => async () => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24"]);
  const [display] = await once(screen.stdout, "data");
  const home = mkdtempSync(join(tmpdir(), "priests-and-ufos-"));
  const log = join(home, "fps");
  writeFileSync(log, "");
  const frames = () => readFileSync(log, "utf8").split("\n").length - 1;
  const env = { ...process.env, ...FRAME_LOG, GALLIUM_HUD_DUMP_DIR: home, XDG_CONFIG_HOME: home, DISPLAY: `:${parseInt(display)}` };
  const start = performance.now();
  const game = spawn(program, words.split(" "), { env, stdio: "inherit" });
  try {
    while (!frames()) {
      if (game.exitCode !== null) throw new Error("the window has closed");
      await sleep(2);
    }
    const first_frame_ms = performance.now() - start;
    await sleep(1000 * settle);
    const before = frames();
    await sleep(1000 * seconds);
    return { first_frame_ms, fps: (frames() - before) / seconds };
  } finally {
    game.kill();
    screen.kill();
    rmSync(home, { recursive: true });
  }
};

/** @type {(rig: import("./visit.js").Rig) => import("./main.js").Case[]} */
export const native = ({ seconds }) => [
  { name: "crossing", measure: watch("--game crossing", 1, seconds) },
  { name: "crossing, after 10 s", measure: watch("--game crossing", 10, seconds) },
  ...[1000, 10_000, 100_000].map((disks) => ({ name: `swarm ${disks}`, measure: watch(`--game ufo --mode swarm --disks ${disks}`, 1, seconds) })),
];
