// The canvas: its context, its size and sharpness, and whether anyone can see it.
import { callGame, drawNow, send } from "./game.js";
import { showFault } from "./notice.js";
import { byId, say, stage } from "./page.js";

const MAX_DENSITY = 3;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let surface = /** @type {HTMLCanvasElement} */ (byId("glcanvas"));
/** The game takes keys only while at least this fraction of it is visible. */
const KEYS_SHARE = 0.25;
let isInView = true;
let isWellInView = true;
let isLeaving = false;

export const takesKeys = () => isWellInView;
export const currentCanvas = () => surface;

/** The number of canvas pixels per CSS pixel. */
export const pixelDensity = () => Math.min(devicePixelRatio, MAX_DENSITY);

/**
 * Makes the GL context. The one that gl.js would make is multisampled, which is slow, and lets the page show through.
 * @param {() => void} onLost
 */
export function makeContext(onLost) {
  sizeSurface();
  // Not `desynchronized`: the browser could then show a frame that is half painted.
  gl = surface.getContext("webgl2", { alpha: false, antialias: false });
  surface.addEventListener("webglcontextlost", () => {
    // This makes the game save itself.
    reportVisibility();
    onLost();
  });
  if (!gl) showFault(say("no-webgl"));
  return Boolean(gl);
}

/** A browser may never restore a lost context, but it will give a new context to a new canvas. */
export function replaceCanvas() {
  const lost = surface;
  surface = /** @type {HTMLCanvasElement} */ (lost.cloneNode());
  lost.replaceWith(surface);
}

function sizeSurface() {
  const { width, height } = stage.getBoundingClientRect();
  const density = pixelDensity();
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

function reportMotion() {
  send({ ReducedMotion: reducedMotion.matches });
}

/** Tells a game that has just started all that it needs to draw its first frame. */
export function reportScreen() {
  reportMotion();
  reportVisibility();
  reportSize();
}

/** Zooming, or moving to another monitor, can change the density and nothing else. */
function watchDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    reportSize();
    watchDensity();
  }, { once: true });
}

export function watchScreen() {
  reducedMotion.addEventListener("change", reportMotion);
  document.addEventListener("visibilitychange", reportVisibility);
  new IntersectionObserver((entries) => {
    const { isIntersecting, intersectionRatio } = entries[entries.length - 1];
    isInView = isIntersecting;
    isWellInView = intersectionRatio >= KEYS_SHARE;
    // Space on a button would press it, and not scroll the page.
    if (!isWellInView && document.hasFocus()) stage.focus({ preventScroll: true });
    reportVisibility();
  }, { threshold: [0, KEYS_SHARE] }).observe(stage);
  // The game saves itself when it is hidden. Some browsers do not report a closing page as hidden.
  for (const type of ["pagehide", "pageshow"]) {
    window.addEventListener(type, () => {
      isLeaving = type === "pagehide";
      reportVisibility();
    });
  }
  new ResizeObserver(reportSize).observe(stage);
  watchDensity();
}
