// The commands `solve` and `verify`, from the start of the process to its end.
import { execFileSync } from "node:child_process";
import { crc32 } from "node:zlib";
import { Game, ROOT } from "../tests/browser/harness.js";

export const BINARY = `${ROOT}target/release/priests-and-ufos`;
const GAMES = 1000;
const SHOTS = 200;
/** This seed is spelled `SEED_BYTES` in a replay code, where it is easy to find. */
const SEED = 2 ** 32 - 1;
const SEED_BYTES = Buffer.from([0xff, 0xff, 0xff, 0xff, 0x0f]);

/**
 * Plays three rounds. The shots stop before the last trial, so they fit a game of any seed.
 * @param {import("playwright-core").Browser} browser
 * @returns {Promise<string>}
 */
async function record(browser) {
  const game = await Game.open(browser, `game=ufo&sound=off&seed=${SEED}`, /** @type {{}} */ ({ viewport: { width: 480, height: 320 } }));
  await game.press("start");
  for (let shot = 0; shot < SHOTS; shot++) {
    await game.tick(0.3);
    const [disk = { x: 240, y: 160 }] = await game.targets({ kind: "disk" });
    await game.click(disk);
  }
  const { replay } = await game.playOut();
  await game.close();
  return replay;
}

/**
 * The same shots at other disks.
 * @param {string} code
 * @param {number} number Below 2¹⁴.
 */
function reseed(code, number) {
  const bytes = Buffer.from(code.slice("pu1.".length), "base64url");
  bytes.set([0x80 | number, 0x80 | (number >> 7)], bytes.indexOf(SEED_BYTES));
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return `pu1.${bytes.toString("base64url")}`;
}

/**
 * Throws if the command fails, as `verify` does at any invalid code.
 * @param {string} words
 * @param {string} [input]
 */
const time = (words, input) => async () => {
  const start = performance.now();
  execFileSync(BINARY, words.split(" "), { input, maxBuffer: Infinity });
  return { ms: performance.now() - start };
};

/** @type {(rig: import("./visit.js").Rig) => Promise<import("./main.js").Case[]>} */
export async function commands({ browser }) {
  const code = await record(browser);
  const codes = Array.from({ length: GAMES }, (_, number) => reseed(code, number));
  return [
    { name: "solve, classic", measure: time("solve") },
    { name: "solve, largest", measure: time("solve --priests 12 --devils 7 --seats 6") },
    { name: `verify ${GAMES} games of ${SHOTS} shots`, measure: time("verify - --json", codes.join("\n")) },
  ];
}
