// Starts the game. This runs while the payload is still on its way, and the payload calls `startGame`.
import { playSamples, silence } from "./audio.js";
import { copy, copyLink } from "./clipboard.js";
import { bridge, crash, isGameRunning, runGame, stopGame } from "./game.js";
import { keyUsed, watchKeys, watchPointers } from "./input.js";
import { loaderImports } from "./loader.js";
import { announce, showMirror, watchFocus } from "./mirror.js";
import { askForStudent, hideNotice, noticeButton, showFault, showForCopying } from "./notice.js";
import { byId, guessLanguage, lockedOptions, post, readStored, say, setLanguage, writeStored } from "./page.js";
import { watchParent, wellFormed } from "./parent.js";
import { countContexts, makeContext, watchScreen } from "./screen.js";

const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
/** The game's WebAssembly, unpacked. */
let gameBytes = new ArrayBuffer(0);
let typedStudent = "";

function enlarge() {
  const openApart = () => window.open(location.href) ?? showForCopying("open-by-hand", location.href);
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(openApart);
  else queueMicrotask(openApart);
}

const ANSWERS = {
  launch: () => [
    location.search + location.hash,
    document.documentElement.lang,
    document.fullscreenEnabled ? "Page" : window.parent === window ? "PlainPage" : "Frame",
    Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
  ],
  /** @param {string} message */
  refuse(message) {
    stopGame();
    // The rest of the link still leads to a game.
    const withoutReplay = location.href.replace(/replay(=|%3D)[^&#]*/gi, "");
    const ways = withoutReplay === location.href ? [] : [noticeButton("open-game", () => location.replace(withoutReplay))];
    showFault(message, ...ways);
  },
  /** @param {string} problem */
  askStudent(problem) {
    stopGame();
    askForStudent(typedStudent, problem, (id) => {
      typedStudent = wellFormed(id);
      hideNotice();
      start();
    });
  },
  typedStudent: () => typedStudent,
  lockedOptions, crash, post, silence, announce, keyUsed, copy, copyLink, enlarge, mirror: showMirror, read: readStored, write: writeStored,
};

/** @param {string} payload The gzipped wasm, in base64. */
function unpack(payload) {
  const text = atob(payload);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked).arrayBuffer();
}

async function instantiate() {
  const env = { ...loaderImports(), ...bridge(ANSWERS), host_play: playSamples, host_context: countContexts };
  const { instance } = await WebAssembly.instantiate(gameBytes, { env });
  return /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
}

/** @param {string} [payload] It is unpacked already when the game starts again with a student's ID. */
async function start(payload) {
  try {
    if (payload !== undefined) gameBytes = await unpack(payload);
    wasm_exports = await instantiate();
  } catch (error) {
    if (error instanceof TypeError || error instanceof DOMException) return reportCutShort();
    // A policy that forbids WebAssembly refuses even an empty module. An old browser refuses only ours.
    const isAllowed = await WebAssembly.compile(EMPTY_MODULE).then(() => true, () => false);
    return showFault(say(isAllowed ? "too-old" : "wasm-blocked"));
  }
  wasm_memory = wasm_exports.memory;
  runGame();
  if (!isGameRunning()) return;
  [watchParent, watchPointers, watchKeys, watchFocus, watchScreen].forEach((watch) => watch());
}

function reportCutShort() {
  showFault(say("cut-short"), noticeButton("reload", () => location.reload()));
}

function prepare() {
  window.onerror = null;
  document.addEventListener("DOMContentLoaded", () => byId("blocked")?.remove());
  setLanguage(guessLanguage());
  hideNotice();
  globalThis.startGame = () => {};
  if (!window.WebAssembly) return showFault(say("no-wasm"));
  if (!window.DecompressionStream) return showFault(say("too-old"));
  if (!makeContext()) return;
  document.addEventListener("DOMContentLoaded", reportCutShort);
  globalThis.startGame = (payload) => {
    document.removeEventListener("DOMContentLoaded", reportCutShort);
    start(payload);
  };
  window.addEventListener("hashchange", () => location.reload());
}

prepare();
