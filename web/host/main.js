// Starts the game. This script runs while the rest of the page is still downloading.
import { assetNames, decodeSvgFiles, deliverFiles, readAsset, renderSvg, svgSize } from "./assets.js";
import { playSamples, silence } from "./audio.js";
import { copy, copyLink } from "./clipboard.js";
import { download } from "./download.js";
import { measureGlyph, renderGlyph } from "./fonts.js";
import { bridge, crash, isGameRunning, runGame, stopGame } from "./game.js";
import { keyUsed, watchKeys, watchPointers } from "./input.js";
import { loaderImports } from "./loader.js";
import { forwardInput } from "./macroquad-input.js";
import { announce, showMirror, watchFocus } from "./mirror.js";
import { askForStudent, hideNotice, noticeButton, showFault, showForCopying } from "./notice.js";
import { byId, guessLanguage, lockedOptions, post, readStored, say, setLanguage, setTitle, writeStored } from "./page.js";
import { watchParent, wellFormed } from "./parent.js";
import { makeContext, replaceCanvas, reportScreen, watchScreen } from "./screen.js";

const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
/** @type {ReturnType<typeof download>} Kept, because the game starts again after a student gives their ID, and after a lost context. */
let gameBytes;
let typedStudent = "";
let isListening = false;

/** The SCORM package forbids a new tab, because it would not receive the results of a game in that tab. */
const mayOpenTab = !window.frameElement?.hasAttribute("data-no-new-tab");

function enlarge() {
  const openInNewTab = () => mayOpenTab && (window.open(location.href) ?? showForCopying("open-by-hand", location.href));
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(openInNewTab);
  else queueMicrotask(openInNewTab);
}

const ANSWERS = {
  launch: () => [
    location.search + location.hash,
    document.documentElement.lang,
    document.fullscreenEnabled ? "Page" : window.parent === window || !mayOpenTab ? "PlainPage" : "Frame",
    Math.floor(Math.random() * Number.MAX_SAFE_INTEGER),
  ],
  /** @param {string} message */
  refuse(message) {
    stopGame();
    // If the link has a replay, offer to open the same link without the replay.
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
  changeStudent() {
    stopGame();
    askForStudent(typedStudent, "", (id) => {
      typedStudent = wellFormed(id);
      startOnNewCanvas();
    });
  },
  typedStudent: () => typedStudent,
  lockedOptions, setTitle, crash, post, silence, announce, keyUsed, copy, copyLink, enlarge, mirror: showMirror, read: readStored, write: writeStored,
  assetNames, readAsset, deliverFiles, svgSize, renderSvg, measureGlyph, renderGlyph,
};

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function instantiate(bytes) {
  const env = { ...loaderImports(), ...bridge(ANSWERS), host_play: playSamples };
  const { instance } = await WebAssembly.instantiate(bytes, { env });
  return /** @type {GameExports} */ (/** @type {unknown} */ (instance.exports));
}

async function start() {
  try {
    const bytes = await gameBytes;
    if (!bytes) return reportCutShort();
    await decodeSvgFiles();
    wasm_exports = await instantiate(bytes);
  } catch (error) {
    // These errors mean that a part of the download is damaged.
    if (error instanceof WebAssembly.RuntimeError || error instanceof DOMException) return reportCutShort();
    // Find the cause. A security policy that forbids WebAssembly also rejects an empty module, but an old
    // browser accepts it.
    const isAllowed = await WebAssembly.compile(EMPTY_MODULE).then(() => true, () => false);
    return showFault(say(isAllowed ? "too-old" : "wasm-blocked"));
  }
  byId("loading")?.remove();
  wasm_memory = wasm_exports.memory;
  runGame();
  if (!isGameRunning()) return;
  if (!isListening) [watchParent, forwardInput, watchPointers, watchKeys, watchFocus, watchScreen].forEach((listen) => listen());
  isListening = true;
  reportScreen();
}

function offerRestart() {
  showFault(say("context-lost"), noticeButton("continue", restart));
}

/** macroquad cannot make its textures and shaders a second time. So the program starts again, and resumes its saved game. */
function restart() {
  if (!isGameRunning()) return location.reload();
  stopGame();
  startOnNewCanvas();
}

function startOnNewCanvas() {
  hideNotice();
  replaceCanvas();
  if (makeContext(offerRestart)) start();
}

function reportCutShort() {
  showFault(say("cut-short"), noticeButton("reload", () => location.reload()));
}

function prepare() {
  document.addEventListener("DOMContentLoaded", () => byId("blocked")?.remove());
  setLanguage(guessLanguage());
  hideNotice();
  // A browser that is too old has already failed, and the error handler in index.html has told the user.
  window.onerror = null;
  globalThis.gameStarts = globalThis.gamePart = () => {};
  if (!window.WebAssembly) return showFault(say("no-wasm"));
  if (!makeContext(offerRestart)) return;
  gameBytes = download();
  start();
  window.addEventListener("hashchange", () => location.reload());
}

prepare();
