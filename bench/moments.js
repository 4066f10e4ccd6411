// Measures the single frames and event handlers that do the most work.
import { readFileSync } from "node:fs";
import { APP, ROOT } from "../tests/browser/harness.js";
import { crossingCode, idOf } from "./codes.js";
import { ours, press, SETTLE_SECONDS } from "./pages.js";
import { Visit } from "./visit.js";

/** @typedef {import("./pages.js").Act} Act */

const LARGEST = "priests=12&devils=7&seats=6";
const WITH_ROWERS = "priests=12&devils=8&seats=6&priest-rowers=6&devil-rowers=4";
const SEARCHES = ["bfs", "dfs", "greedy", "astar"];
/** `MOST_KEPT` in src/shell/saves/saved_game.rs. */
const MOST_KEPT = 50;

/** @type {{ replay: string, seconds: number }[]} */
const recorded = readFileSync(`${ROOT}tests/data/recorded.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const LONG_SHOOT = recorded.toSorted((a, b) => b.replay.length - a.replay.length)[0];
/** One devil crosses the river 1,000 times. The verbs are "choose figure 3" and "go". */
const LONG_CROSSING = { replay: crossingCode({}, idOf(1), [10, ...Array(1000).fill(1)]), seconds: 2010 };

/** @type {(key: string) => Act} */
const type = (key) => (visit) => visit.key(key);

/**
 * Fills a stored list with copies of one game, just before its end, and opens the title screen again.
 * @type {(file: string, name: string, game: { replay: string, seconds: number }) => Act}
 */
const store = (file, name, { replay, seconds }) => async (visit) => {
  const kept = { link: " seed=1 ", key: name, code: replay, step: Math.floor(60 * (seconds - 1)), is_open: false, rival: null };
  const text = JSON.stringify({ version: 1, games: Array(MOST_KEPT).fill(kept) });
  await visit.page.evaluate((/** @type {string[]} */ [key, value]) => localStorage.setItem(key, value), [`${APP}/${file}.json`, text]);
  await visit.visit("seed=1&sound=off");
};

/** @param {Visit} visit */
async function slideToTheEnd(visit) {
  const box = await visit.page.locator("#slider").boundingBox();
  await visit.click({ x: box.x + box.width - 2, y: box.y + box.height / 2 });
}

/** @type {(...acts: Act[]) => Act} */
const inTurn = (...acts) => async (visit) => {
  for (const act of acts) await act(visit).then(() => visit.tick(0.5));
};

/** @type {(rig: import("./visit.js").Rig) => import("./main.js").Case[]} */
export function moments(rig) {
  /** @type {(name: string, query: string, act: Act, prepare?: Act) => import("./main.js").Case} */
  const moment = (name, query, act, prepare) => ({
    name,
    measure: () => Visit.to(rig, ours(query.includes("sound=") ? query : `${query}&sound=off`), async (visit) => {
      await prepare?.(visit);
      await visit.tick(SETTLE_SECONDS);
      const { worst_handler_ms, worst_frame_ms } = await visit.during(() => act(visit).then(() => visit.tick(1)));
      return { worst_handler_ms, worst_frame_ms };
    }),
  });
  return [
    moment("menu to crossing", "", press("play")),
    moment("menu to ufo", "", press("rounds")),
    moment("language switch", "game=crossing", type("l")),
    moment("first sound", "game=crossing&sound=on", (visit) => visit.press({ kind: "priest" })),
    moment("resize", "game=crossing", (visit) => visit.page.setViewportSize({ width: 1280, height: 720 })),
    moment("largest puzzle: open", LARGEST, press("play")),
    moment("largest puzzle: graph", `game=crossing&${LARGEST}`, press("graph")),
    moment("with rowers: open", WITH_ROWERS, press("play")),
    moment("with rowers: graph", `game=crossing&${WITH_ROWERS}`, press("graph")),
    moment("dealing a hard puzzle", "deal=hard", press("play")),
    moment("dealing an A* quiz", "deal=hard&search=astar&quiz=on", press("play")),
    moment("an A* quiz with rowers", `search=astar&quiz=on&${WITH_ROWERS}`, press("play")),
    ...SEARCHES.map((search) => (
      moment(`${search} with rowers`, `game=crossing&search=${search}&${WITH_ROWERS}`, inTurn(press("next"), slideToTheEnd, type("PageUp"))))),
    moment("resuming a long shoot", "", inTurn(press("continue"), press("resume")), store("unfinished", "ufo", LONG_SHOOT)),
    moment("resuming 1000 crossings", "", inTurn(press("continue"), press("resume"), press("go")), store("unfinished", "crossing", LONG_CROSSING)),
    moment("listing 50 results", "", press("results"), store("results", "ufo", LONG_SHOOT)),
    moment("X-ray over the crossing", "game=crossing", inTurn(type("x"), type("s"), press("trail"), press("queue"), press("pool"))),
    moment("X-ray over 10000", "game=ufo&mode=swarm&disks=10000", inTurn(type("x"), press("pool"), press("two-motions"))),
    moment("pausing 100000", "game=ufo&mode=swarm&disks=100000", type("p")),
  ];
}
