// The way into the Rust game, and the frame loop, which asks for a frame only when the game wants one.
import { noticeButton, showFault } from "./notice.js";
import { say } from "./page.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();
let isRunning = false;
/** The JSON that Rust is to fetch next. */
let held = new Uint8Array();
let frameRequest = 0;
let frameTimer = 0;

/** @param {unknown} value */
function hold(value) {
  held = encoder.encode(JSON.stringify(value ?? null));
}

/**
 * The imports through which Rust calls `answers`.
 * @param {Record<string, (argument: any) => unknown>} answers
 * @returns {typeof importObject.env}
 */
export const bridge = (answers) => ({
  host_call(text, length) {
    const [name, argument] = JSON.parse(decoder.decode(new Uint8Array(wasm_memory.buffer, text, length)));
    hold(answers[name](argument));
  },
  host_held_length: () => held.length,
  host_take_held: (into) => new Uint8Array(wasm_memory.buffer).set(held, into),
});

export function runGame() {
  isRunning = true;
  callGame(() => wasm_exports.main());
}

export function stopGame() {
  isRunning = false;
}

/** @param {unknown} cause */
export function crash(cause) {
  if (!isRunning) return;
  stopGame();
  showFault(`${say("crashed")} (${cause})`, noticeButton("reload", () => location.reload()));
}

/**
 * Once the game has crashed or refused its link, nothing calls it again.
 * @template T
 * @param {() => T} call
 */
export function callGame(call) {
  try {
    return isRunning ? call() : undefined;
  } catch (error) {
    crash(error);
    return undefined;
  }
}

/**
 * Gives the game an `Input`, spelled as serde spells it. Returns whether it meant anything.
 * @param {string | object} input
 */
export function send(input) {
  hold(input);
  const isUsed = callGame(() => wasm_exports.game_input(performance.now() / 1000));
  schedule();
  return Boolean(isUsed);
}

const wake = () => callGame(() => wasm_exports.game_wake()) ?? -1;

/** Draws at once, if a frame is due: a canvas that has just been sized is blank until then. */
export function drawNow() {
  if (wake() >= 0) draw(performance.now());
}

/** @param {number} time */
function draw(time) {
  if (!gl?.isContextLost()) callGame(() => wasm_exports.game_frame(time / 1000));
  schedule();
}

function schedule() {
  const seconds = wake();
  clearTimeout(frameTimer);
  if (seconds === 0) return requestFrame();
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (seconds > 0) frameTimer = setTimeout(requestFrame, seconds * 1000);
}

function requestFrame() {
  frameRequest ||= requestAnimationFrame((time) => {
    // Asked for first, and cancelled if unwanted: later in the frame the request waits on the busy compositor.
    frameRequest = 0;
    requestFrame();
    draw(time);
  });
}
