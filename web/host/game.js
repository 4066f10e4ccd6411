// Calls into the Rust game. Its main loop takes one turn for each input, and one for each frame that it asks for.
import { noticeButton, showFault } from "./notice.js";
import { say } from "./page.js";

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NOTHING = new Uint8Array();
let isRunning = false;
/** @type {Uint8Array} The JSON or the plain bytes that Rust will fetch next. */
let held = NOTHING;
/**
 * The time of this turn of the main loop, and the delay until the game wants a frame. Both are in seconds.
 */
let now = 0;
let wake = Infinity;
/** macroquad has input that no frame has seen yet. */
let isFrameOwed = false;
let frameRequest = 0;
let frameTimer = 0;

/** @param {unknown} value */
function hold(value) {
  held = value instanceof Uint8Array ? value : encoder.encode(JSON.stringify(value ?? null));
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
  host_now: () => now,
  host_wake: (seconds) => (wake = seconds),
});

export function runGame() {
  isRunning = true;
  callGame(() => wasm_exports.main());
}

export const isGameRunning = () => isRunning;

export function stopGame() {
  isRunning = false;
}

/** @param {unknown} cause */
export function crash(cause) {
  if (!isRunning) return;
  stopGame();
  // A page with many iframes may lose its WebGL context while the game starts. That is not a bug in the game.
  const isLost = gl?.isContextLost();
  if (!isLost) console.error(cause);
  showFault(isLost ? say("context-lost") : `${say("crashed")} (${cause})`, noticeButton(isLost ? "continue" : "reload", () => location.reload()));
}

/**
 * Once the game has crashed or refused its link, nothing calls it again.
 * @param {() => void} call
 */
export function callGame(call) {
  try {
    if (isRunning) call();
  } catch (error) {
    crash(error);
  }
}

/**
 * Gives the game an `Input`, in the form that serde reads. The game answers at once, and draws nothing.
 * @param {string | object} input
 */
export function send(input) {
  hold(input);
  turnLoop(performance.now(), () => wasm_exports.take_input());
}

/** Asks for one frame, even if the game is at rest. */
export function requestFrame() {
  isFrameOwed = true;
  scheduleFrame();
}

/** Draws at once, if a frame is due. A canvas is blank after its size changes, until the next frame. */
export function drawNow() {
  if (wake < Infinity) draw(performance.now());
}

/** @param {number} time In milliseconds. */
function draw(time) {
  held = NOTHING;
  isFrameOwed = false;
  turnLoop(time, () => gl?.isContextLost() || wasm_exports.frame());
}

/**
 * @param {number} time In milliseconds.
 * @param {() => void} turn
 */
function turnLoop(time, turn) {
  now = time / 1000;
  wake = Infinity;
  callGame(turn);
  clearTimeout(frameTimer);
  if (wake === 0 || isFrameOwed) return scheduleFrame();
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (wake < Infinity) frameTimer = setTimeout(scheduleFrame, wake * 1000);
}

function scheduleFrame() {
  frameRequest ||= requestAnimationFrame((time) => {
    // Ask for the next frame first, and cancel it if it is not wanted. Asking after drawing is slower.
    frameRequest = 0;
    scheduleFrame();
    draw(time);
  });
}
