// Times the `solve` and `verify` commands, from the start of the process to its end.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { Game, ROOT } from "../tests/browser/harness.js";
import { idOf, withId } from "./codes.js";

export const BINARY = `${ROOT}target/release/priests-and-ufos`;
const GAMES = 1000;
const SHOTS = 200;
/** This puzzle has 1,298 states. */
const LARGEST_WITH_ROWERS = "--priests 12 --devils 8 --seats 6 --priest-rowers 6 --devil-rowers 4";

/**
 * Runs the program and times it. Throws if the command fails, as `verify` does if any code is invalid.
 * @param {string} words
 * @param {string} [input]
 */
export function run(words, input) {
  const start = performance.now();
  const { status, error, stdout, stderr } = spawnSync(BINARY, words.split(" "), { input, maxBuffer: Infinity, encoding: "utf8" });
  assert.equal(status, 0, error ?? stderr);
  return { ms: performance.now() - start, stdout, stderr };
}

/** @type {(words: string, input?: string) => () => Promise<{ ms: number }>} */
const time = (words, input) => async () => ({ ms: run(words, input).ms });

/**
 * Plays three rounds of Hit UFO. Returns a function that makes the code of that game for any student ID.
 * @param {import("playwright-core").Browser} browser
 * @returns {Promise<(id: string) => string>}
 */
export async function recordUfo(browser) {
  const game = await Game.open(browser, `game=ufo&ammo=off&sound=off&seed=7&student=${idOf(0)}`, /** @type {{}} */ ({ viewport: { width: 480, height: 320 } }));
  await game.press("start");
  for (let shot = 0; shot < SHOTS; shot++) {
    await game.tick(0.3);
    const [disk = { x: 240, y: 160 }] = await game.targets({ kind: "disk" });
    await game.click(disk);
  }
  const { replay } = await game.playOut();
  await game.close();
  return (id) => withId(replay, idOf(0), id);
}

/** @type {(rig: import("./visit.js").Rig) => Promise<import("./main.js").Case[]>} */
export async function commands({ browser }) {
  const ufoGame = await recordUfo(browser);
  const codes = Array.from({ length: GAMES }, (_, number) => ufoGame(idOf(number)));
  return [
    { name: "solve, classic", measure: time("solve") },
    { name: "solve, largest", measure: time("solve --priests 12 --devils 7 --seats 6") },
    ...["bfs", "dfs", "greedy", "astar"].map((search) => ({ name: `solve, largest with rowers, ${search}`, measure: time(`solve ${LARGEST_WITH_ROWERS} --search ${search}`) })),
    ...["easy", "medium", "hard"].map((band) => ({ name: `solve, ${band} deal`, measure: time(`solve --deal ${band} --seed 7`) })),
    { name: "solve, hard deal for an A* quiz", measure: time("solve --deal hard --seed 7 --search astar --quiz on") },
    { name: `verify ${GAMES} games of ${SHOTS} shots`, measure: time("verify - --json", codes.join("\n")) },
  ];
}
