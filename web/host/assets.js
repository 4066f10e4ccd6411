// The game's own files. web/builder/src/assets.rs packs each of them into the page, as a call to `gameAsset`.
import { bytesOf } from "./download.js";
import { callGame, requestFrame } from "./game.js";
import { blankCanvas, readPixels } from "./pixels.js";

/** @type {Map<string, string>} Each file in base64, by its path. */
const packedFiles = new Map();
/** @type {Map<string, HTMLImageElement>} */
const svgImages = new Map();
/** @type {number[]} The ids of the files that macroquad has asked for, and has not received yet. */
const waitingFiles = [];

globalThis.gameAsset = (path, base64) => void packedFiles.set(path, base64);

export const assetNames = () => [...packedFiles.keys()];

/** @param {string} path */
export function readAsset(path) {
  const base64 = packedFiles.get(path);
  return base64 === undefined ? null : bytesOf(base64);
}

/** A browser reads an image in the background, and the game cannot wait for that. So this runs before the game starts. */
export function decodeSvgFiles() {
  const paths = assetNames().filter((path) => /\.svg$/i.test(path));
  return Promise.all(paths.map((path) => new Promise((resolve) => {
    const image = Object.assign(new Image(), { onload: resolve, onerror: resolve });
    image.src = `data:image/svg+xml;base64,${packedFiles.get(path)}`;
    svgImages.set(path, image);
  })));
}

/**
 * Returns null if the browser could not read the file.
 * @param {string} path
 */
export function svgSize(path) {
  const image = svgImages.get(path);
  return image?.naturalWidth ? [image.naturalWidth, image.naturalHeight] : null;
}

/**
 * Returns premultiplied pixels.
 * @param {[path: string, width: number, height: number]} request
 */
export function renderSvg([path, width, height]) {
  const context = blankCanvas(width, height);
  context.drawImage(/** @type {HTMLImageElement} */ (svgImages.get(path)), 0, 0, width, height);
  const pixels = readPixels(context);
  for (let at = 0; at < pixels.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) pixels[at + channel] *= pixels[at + 3] / 255;
  }
  return pixels;
}

/**
 * Starts macroquad's `load_file`. gl.js would make a request, which fails in a page that is opened from disk.
 * @param {number} address
 * @param {number} length
 */
export function loadFile(address, length) {
  const path = new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, address, length));
  const id = FS.unique_id++;
  FS.loaded_files[id] = readAsset(path.replace(/^\.\//, ""));
  waitingFiles.push(id);
  // macroquad is not ready for the file until this function has returned.
  queueMicrotask(() => callGame(() => deliverFiles() && requestFrame()));
  return id;
}

/** Gives macroquad the files that it has asked for. Returns whether there were any. */
export function deliverFiles() {
  const ids = waitingFiles.splice(0);
  ids.forEach((id) => wasm_exports.file_loaded(id));
  return ids.length > 0;
}
