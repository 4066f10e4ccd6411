// The canvas: its context, its size and sharpness, and whether anyone can see it.
import { callGame, drawNow, isGameRunning, send } from "./game.js";
import { hideNotice, noticeButton, showFault } from "./notice.js";
import { byId, say, stage } from "./page.js";

const SHARPEST = 3;
let surface = /** @type {HTMLCanvasElement} */ (byId("glcanvas"));
/** The least share of the frame that must be in view for keys to be meant for it. */
const KEYS_SHARE = 0.25;
let isInView = true;
let isWellInView = true;
let isLeaving = false;
let contextsMade = 0;

export const takesKeys = () => isWellInView;

/** The painter starts afresh when this changes. */
export const countContexts = () => contextsMade;

/** Makes the context before gl.js can, whose own would be multisampled and let the page show through. */
export function makeContext() {
  sizeSurface();
  contextsMade++;
  // Not `desynchronized`: the browser could then show a frame that is half painted.
  gl = surface.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  surface.addEventListener("webglcontextlost", () => {
    reportVisibility();
    showFault(say("context-lost"), noticeButton("continue", replaceContext));
  });
  if (!gl) showFault(say("no-webgl"));
  return Boolean(gl);
}

/** A browser need never restore a lost context, but it will give a new canvas a new one. */
function replaceContext() {
  if (!isGameRunning()) return location.reload();
  const lost = surface;
  surface = /** @type {HTMLCanvasElement} */ (lost.cloneNode());
  lost.replaceWith(surface);
  if (!makeContext()) return;
  hideNotice();
  reportVisibility();
  reportSize();
}

function sizeSurface() {
  const { width, height } = stage.getBoundingClientRect();
  const density = Math.min(devicePixelRatio, SHARPEST);
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * density)));
  if (surface.width !== across || surface.height !== down) Object.assign(surface, { width: across, height: down });
  return { size: [width, height], density };
}

function reportSize() {
  const Resize = sizeSurface();
  callGame(() => wasm_exports.resize(surface.width, surface.height));
  send({ Resize });
  drawNow();
}

function reportVisibility() {
  send({ Visible: isInView && !isLeaving && !document.hidden && !gl?.isContextLost() });
}

/** Zooming, or moving to another monitor, can change the density and nothing else. */
function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    reportSize();
    watchDensity();
  }, { once: true });
}

export function watchScreen() {
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  calm.addEventListener("change", () => send({ ReducedMotion: calm.matches }));
  send({ ReducedMotion: calm.matches });
  document.addEventListener("visibilitychange", reportVisibility);
  new IntersectionObserver((entries) => {
    const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
    isInView = isIntersecting;
    isWellInView = intersectionRatio >= KEYS_SHARE;
    // Space on a button would press it, and not scroll the page.
    if (!isWellInView && document.hasFocus()) stage.focus({ preventScroll: true });
    reportVisibility();
  }, { threshold: [0, KEYS_SHARE] }).observe(stage);
  // The game stores itself when it goes out of sight. Not every browser says "hidden" of a page that is closing.
  for (const type of ["pagehide", "pageshow"]) {
    window.addEventListener(type, () => {
      isLeaving = type === "pagehide";
      reportVisibility();
    });
  }
  new ResizeObserver(reportSize).observe(stage);
  watchDensity();
  reportVisibility();
  reportSize();
}
