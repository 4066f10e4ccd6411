// Receives the game's WebAssembly in parts, and unpacks each part while the next one downloads.
import { byId } from "./page.js";

const bar = /** @type {HTMLProgressElement} */ (byId("progress"));
/** @type {Uint8Array[]} */
const unpacked = [];

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Starts the module of web/unpacker.
 * @param {number[]} code
 * @returns {Promise<(part: Uint8Array) => boolean>} Unpacks a part, and says whether it was the last.
 */
async function startUnpacker(code) {
  let arrived = new Uint8Array();
  /** @type {Record<string, (address: number, length: number) => unknown>} */
  const page = {
    read: (into) => new Uint8Array(exports.memory.buffer).set(arrived, into),
    write: (from, length) => unpacked.push(new Uint8Array(exports.memory.buffer).slice(from, from + length)),
  };
  const { instance } = await WebAssembly.instantiate(new Uint8Array(code), { page });
  const exports = /** @type {UnpackerExports} */ (instance.exports);
  const stream = exports.new_stream();
  return (part) => {
    arrived = /** @type {Uint8Array<ArrayBuffer>} */ (part);
    return Boolean(exports.unpack(stream, part.length));
  };
}

function joinUnpacked() {
  const whole = new Uint8Array(unpacked.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of unpacked.splice(0)) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/**
 * The payload calls `gameStarts` once, and then `gamePart` for each part.
 * @returns {Promise<Uint8Array<ArrayBuffer> | null>} The game's module, or null if the page ends before it does.
 */
export function download() {
  return new Promise((resolve, reject) => {
    /** @type {Promise<unknown>} */
    let work = Promise.resolve();
    globalThis.gameStarts = (code, parts) => {
      const unpacker = startUnpacker(code);
      work = unpacker;
      work.catch(reject);
      bar.max = bar.value + parts;
      globalThis.gamePart = (base64) => {
        bar.value++;
        // Each part waits for the one before it, so nothing is unpacked after a damaged part.
        work = work.then(() => unpacker).then((unpack) => unpack(bytesOf(base64)) && resolve(joinUnpacked()));
        work.catch(reject);
      };
    };
    document.addEventListener("DOMContentLoaded", () => work.then(() => resolve(null), reject));
  });
}
