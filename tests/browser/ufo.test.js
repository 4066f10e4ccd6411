import assert from "node:assert/strict";
import { assertHas, clearDisks, isOver, native, offers, play, shootUntil, SMALL } from "./suite.js";

const SEED = 2027;
const COUNT = [1, 1, 2, 2, 2, 3, 3, 3, 4, 5];
const SPEED = [4, 5, 5, 6, 6, 6, 7, 7, 8, 8];

/** A trial's dice, written afresh so that no expected score comes from the game: xoshiro256++, seeded by SplitMix64. */
function diceOf(round, trial) {
  const wrap = (number) => BigInt.asUintN(64, number);
  const rotate = (number, by) => wrap(number << by) | (number >> (64n - by));
  const mix = (number, shift, factor) => wrap((number ^ (number >> shift)) * factor);
  const seed = (BigInt(SEED) << 32n) | BigInt((round << 24) ^ trial);
  let [a, b, c, d] = [1n, 2n, 3n, 4n].map((index) => (
    mix(mix(mix(wrap(seed + index * 0x9e3779b97f4a7c15n), 30n, 0xbf58476d1ce4e5b9n), 27n, 0x94d049bb133111ebn), 31n, 1n)));
  function share() {
    const bits = wrap(rotate(wrap(a + d), 23n) + a);
    [a, b, c, d] = [a ^ b ^ d, a ^ b ^ c, a ^ c ^ wrap(b << 17n), rotate(b ^ d, 45n)];
    return Number(bits >> 32n) / 2 ** 32;
  }
  return {
    whole: (low, high) => low + Math.floor(share() * (high - low + 1)),
    real: (low, high) => low + share() * (high - low),
    /** Passes over draws that do not bear on the points. */
    skip: (length) => Array.from({ length }, share),
  };
}

function roundsPoints(round, trial) {
  const { whole, skip } = diceOf(round, trial);
  return Array.from({ length: whole(1, COUNT[trial]) + round - 1 }, () => {
    skip(3);
    const [across, up] = [whole(4, SPEED[trial]) + round + 10, whole(4, SPEED[trial]) + round - 1];
    return whole(1, 3) * Math.floor((across + up) / 2);
  });
}

/** In round 1. */
function timedPoints(trial) {
  const { whole, real, skip } = diceOf(1, trial);
  return Array.from({ length: whole(1, 4) }, () => {
    skip(2);
    const [factor, size] = [real(1.5, 5), whole(2, 4)];
    skip(4);
    return Math.floor((5 * factor) / size);
  });
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Checks that the shots took the disks trial by trial, in any order within a trial. */
function assertGains(gains, trials) {
  let left = [];
  for (const gain of gains) {
    if (!left.length) left = trials.shift();
    assert.ok(left.includes(gain), `a shot gained ${gain}, but the disks are worth ${left}`);
    left.splice(left.indexOf(gain), 1);
  }
}

play("the rounds mode scores as the rules say", `game=ufo&rounds=2&seed=${SEED}`, SMALL, async (game) => {
  const trials = [1, 2].flatMap((round) => COUNT.map((_, trial) => roundsPoints(round, trial)));
  const points = trials.flat();
  await game.tick(5);
  assertHas(await game.state(), { phase: "ready" });
  await game.press("start");
  await game.click({ x: 280, y: 200 });
  assertGains(await shootUntil(game, isOver), trials);
  assertHas(await game.playOut(), { outcome: "finished", score: sum(points), hits: points.length, shots: points.length + 1, round: 2 });
});

play("the timed mode scores as the rules say, and ends when time is up", `game=ufo&mode=timed&seed=${SEED}`, SMALL, async (game) => {
  await game.press("start");
  const gains = await shootUntil(game, offers("next"));
  assertGains(gains, Array.from({ length: 25 }, (_, trial) => timedPoints(trial)));
  assert.ok(sum(gains) >= 50 && sum(gains.slice(0, -1)) < 50);
  await game.press("next");
  await game.tick(49.5);
  assertHas(await game.state(), { phase: "playing", round: 2 });
  assertHas(await game.playOut(), { outcome: "time-up", score: sum(gains), hits: gains.length, round: 2 });
});

play("the swarm starts by itself and keeps no score", "game=ufo&mode=swarm&disks=20&seed=1", async (game) => {
  await game.tick(0.5);
  await game.click(clearDisks(await game.state())[0]);
  assertHas(await game.state(), { phase: "playing", hits: 1, score: 0 });
});

play("two presses in one frame are two shots, each at its own place", `game=ufo&seed=${SEED}`, async (game) => {
  await game.press("start");
  let disks = [];
  while (disks.length !== 2 || Math.abs(disks[0].x - disks[1].x) < 200) {
    await game.tick(0.25);
    const state = await game.state();
    assert.equal(state.phase, "playing");
    disks = clearDisks(state);
  }
  for (const disk of disks) await game.click(disk);
  await game.tick();
  assertHas(await game.state(), { hits: 2, shots: 2 });
});

play("a pause hides the disks and takes no shots", `game=ufo&seed=${SEED}`, async (game) => {
  await game.press("start");
  const disk = await game.nextDisk();
  await game.tell("pause");
  await game.tick(5);
  assert.deepEqual(await game.targets({ kind: "disk" }), []);
  await game.click(disk);
  await game.tell("resume");
  await game.tick(0);
  assertHas(await game.state(), { phase: "playing", shots: 0 });
  assert.deepEqual(await game.targets({ kind: "disk" }), [], "it is cloaked at first");
  await game.tick(0.8);
  assert.equal((await game.targets({ kind: "disk" })).length, 1);
});

play("three misses empty the gun until the next trial", `game=ufo&seed=${SEED}`, SMALL, async (game) => {
  await game.press("start");
  const disk = await game.nextDisk();
  for (let click = 0; click < 5; click++) await game.click({ x: 280, y: 300 });
  await game.click(disk);
  assertHas(await game.state(), { ammo: 0, shots: 3, hits: 0 });
  await game.tick(2);
  assertHas(await game.state(), { ammo: 3 });
});

play("a game under physics, chosen on the start card, ends the same natively", `game=ufo&rounds=2&seed=${SEED}`, SMALL, async (game) => {
  await game.press("physics");
  await game.tick(0.5);
  await game.press("start");
  // One late shot now and then, so that most disks have been knocked or have skipped before they are hit.
  for (let state = await game.state(); !isOver(state); state = await game.state()) {
    const [disk] = clearDisks(state);
    if (disk) await game.click(disk);
    await game.tick(1.4, 2);
  }
  const result = await game.playOut();
  assert.ok(result.hits > 10 && result.options.motion === "physics");
  assertHas(JSON.parse(native("verify", "--json", result.replay)), result);
});
