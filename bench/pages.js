// The measurements in the browser: loading, normal play, the swarm, and a game in which nothing moves.
import { CHEAP_PHONE, LAPTOP, Visit } from "./visit.js";

/**
 * @typedef {import("./visit.js").Rig} Rig
 * @typedef {import("./main.js").Case} Case
 * @typedef {(visit: Visit) => Promise<unknown>} Act
 */

export const SETTLE_SECONDS = 1.5;

/** @param {string} query */
export const ours = (query) => `web/dist/priests-and-ufos.html?seed=1&${query}`;
/** @param {string} name */
const peer = (name, disks = 6) => `bench/peers/${name}.html?disks=${disks}`;

/** @type {Act} */
const watch = (visit) => visit.tick(0.25);
/** @type {(name: string) => Act} */
export const press = (name) => (visit) => visit.press(name);

/** @param {Visit} visit */
async function shoot(visit) {
  await watch(visit);
  const [disk = { x: 480, y: 200 }] = await visit.targets({ kind: "disk" });
  await visit.click(disk);
}

/** @param {Visit} visit */
async function sail(visit) {
  await visit.press("go");
  await visit.settle();
}

/**
 * Measures a page while `act` is repeated.
 * @param {Rig} rig
 * @param {string} path
 * @param {Act} [act]
 * @param {Act} [prepare]
 */
const steady = (rig, path, act = watch, prepare) => () => Visit.to(rig, path, async (visit) => {
  await prepare?.(visit);
  await visit.tick(SETTLE_SECONDS);
  const { fps, script_ms, typical_ms, draws, steps, worst_frame_ms, worst_handler_ms } = await visit.during(async () => {
    for (const end = Date.now() + 1000 * rig.seconds; Date.now() < end;) await act(visit);
  });
  const figures = { fps, script_ms, typical_ms, draws, worst_ms: Math.max(worst_frame_ms, worst_handler_ms), steps: 1 };
  return path.includes("peers") ? figures : { ...figures, steps, wasm_MB: await visit.memory() };
});

/** @type {(rig: Rig) => Case[]} */
export const swarm = (rig) => [1000, 10_000, 100_000].flatMap((disks) => [
  { name: `ours ${disks}`, against: `PixiJS ${disks}`, measure: steady(rig, ours(`game=ufo&mode=swarm&disks=${disks}`)) },
  { name: `physics ${disks}`, against: `PixiJS ${disks}`, measure: steady(rig, ours(`game=ufo&mode=swarm&disks=${disks}&motion=physics`)) },
  { name: `PixiJS ${disks}`, measure: steady(rig, peer("pixi", disks)) },
  { name: `Phaser ${disks}`, against: `PixiJS ${disks}`, measure: steady(rig, peer("phaser", disks)) },
]);

/** @type {(rig: Rig) => Case[]} */
export const play = (rig) => [
  { name: "crossing", against: "PixiJS 6", measure: steady(rig, ours("game=crossing"), sail, (visit) => visit.load([0, 1], "start")) },
  ...["rounds", "timed"].map((mode) => {
    /** @type {Act} */
    const keepShooting = async (visit) => ((await visit.targets({ name: "next" })).length ? visit.press("next") : shoot(visit));
    return { name: `ufo ${mode}`, against: "PixiJS 6", measure: steady(rig, ours(`game=ufo&mode=${mode}`), keepShooting, press("start")) };
  }),
  { name: "PixiJS 6", measure: steady(rig, peer("pixi")) },
];

/** @type {(rig: Rig) => Case[]} */
export const start = (rig) => loading(rig, LAPTOP);
/** @type {(rig: Rig) => Case[]} */
export const phone = (rig) => loading(rig, CHEAP_PHONE);

/** @type {(rig: Rig, device: import("./visit.js").Device) => Case[]} */
function loading(rig, device) {
  /** @param {string} path */
  const load = (path) => () => Visit.to(rig, path, async (visit) => (
    { first_paint_ms: await visit.firstPaint(), first_frame_ms: await visit.firstDraw(), wire_kB: rig.site.bytes / 1000 }), device);
  return [
    ...["menu", "crossing", "ufo"].map((game) => ({ name: game, against: "Phaser", measure: load(ours(`game=${game}`)) })),
    { name: "index.html", against: "Phaser", measure: load("index.html?game=crossing") },
    { name: "Phaser", measure: load(peer("phaser")) },
  ];
}

/** @type {(rig: Rig) => Case[]} */
export function rest(rig) {
  /** @type {(name: string, path: string, wait: number, prepare?: Act) => Case} */
  const idle = (name, path, wait, prepare) => ({
    name,
    measure: () => Visit.to(rig, path, async (visit) => {
      await prepare?.(visit);
      await visit.tick(wait);
      return { fps: (await visit.during(() => visit.tick(rig.seconds))).fps };
    }),
  });
  return [
    idle("menu, after 10 s", ours("game=menu"), 10),
    idle("puzzle, after 10 s", ours("game=crossing"), 10),
    idle("countdown, after 10 s", ours("game=crossing&time=60"), 10, (visit) => visit.load([0, 1], "start")),
    idle("behind Start", ours("game=ufo"), SETTLE_SECONDS),
    idle("paused", ours("game=ufo&mode=swarm"), SETTLE_SECONDS, press("pause")),
    idle("lab, after a step", ours("game=crossing&search=bfs"), 3, press("next")),
    idle("X-ray, after 10 s", ours("game=crossing&xray=on"), 10),
    idle("X-ray, frozen", ours("game=ufo&mode=swarm&xray=on"), SETTLE_SECONDS, press("freeze")),
    idle("PixiJS 6", peer("pixi"), SETTLE_SECONDS),
  ];
}
