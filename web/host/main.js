// Starts the game. This runs while the payload is still on its way, and the payload calls `startGame`.
import { playSamples, silence } from "./audio.js";
import { copy, copyLink } from "./clipboard.js";
import { bridge, crash, runGame, stopGame } from "./game.js";
import { keyUsed, watchKeys, watchPointers } from "./input.js";
import { loaderImports } from "./loader.js";
import { announce, showMirror, watchFocus } from "./mirror.js";
import { hideNotice, noticeButton, showFault, showForCopying } from "./notice.js";
import { guessLanguage, post, readStored, say, setLanguage, writeStored } from "./page.js";
import { watchParent } from "./parent.js";
import { countContexts, makeContext, watchScreen } from "./screen.js";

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
    showFault(message);
  },
  crash, post, silence, announce, keyUsed, copy, copyLink, enlarge, mirror: showMirror, read: readStored, write: writeStored,
};

/** @param {string} payload The gzipped wasm, in base64. */
async function instantiate(payload) {
  const text = atob(payload);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const env = { ...loaderImports(), ...bridge(ANSWERS), host_play: playSamples, host_context: countContexts };
  const { instance } = await WebAssembly.instantiate(await new Response(unpacked).arrayBuffer(), { env });
  return /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
}

/** @param {string} payload */
async function start(payload) {
  try {
    wasm_exports = await instantiate(payload);
  } catch (error) {
    const isDamaged = error instanceof TypeError || error instanceof DOMException;
    return isDamaged ? reportCutShort() : showFault(say("no-wasm"));
  }
  wasm_memory = wasm_exports.memory;
  runGame();
  [watchParent, watchPointers, watchKeys, watchFocus, watchScreen].forEach((watch) => watch());
}

function reportCutShort() {
  showFault(say("cut-short"), noticeButton("reload", () => location.reload()));
}

function prepare() {
  setLanguage(guessLanguage());
  hideNotice();
  globalThis.startGame = () => {};
  if (!window.WebAssembly || !window.DecompressionStream) return showFault(say("no-wasm"));
  if (!makeContext()) return;
  document.addEventListener("DOMContentLoaded", reportCutShort);
  globalThis.startGame = (payload) => {
    document.removeEventListener("DOMContentLoaded", reportCutShort);
    start(payload);
  };
  window.addEventListener("hashchange", () => location.reload());
}

prepare();
