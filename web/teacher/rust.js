// Calls the teacher's WebAssembly. See module/src/lib.rs and module/src/request.rs.
import { bytesOf } from "./page.js";

/** @typedef {{ name: string, bytes: Uint8Array }} NamedBytes */

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Awaited<ReturnType<typeof connect>>} */
let askHere;

/**
 * A worker gets this function as text, so it must not use any name from outside itself.
 * @param {WebAssembly.Module} module
 * @param {(done: number, total: number) => void} progress
 */
async function connect(module, progress) {
  /** @type {Uint8Array[]} */
  let parts = [];
  let answer = "";
  const memory = () => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer);
  /** @type {Record<string, Record<string, (...values: number[]) => unknown>>} */
  const imports = {};
  // The games import macroquad's window functions, but nothing here calls them.
  for (const { module: from, name } of WebAssembly.Module.imports(module)) (imports[from] ??= {})[name] = () => {};
  imports.teacher = {
    part_length: (index) => parts[index].length,
    copy_part: (index, into) => memory().set(parts[index], into),
    reply: (json, length) => (answer = new TextDecoder().decode(memory().subarray(json, json + length))),
    progress,
  };
  const { exports } = await WebAssembly.instantiate(module, imports);
  return (/** @type {object} */ request, /** @type {NamedBytes[]} */ files) => {
    const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
    // serde_json rejects half of a surrogate pair, so replace any such character.
    const json = JSON.stringify(request, (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value));
    parts = [encode(json), ...files.flatMap(({ name, bytes }) => [encode(name), bytes])];
    /** @type {(fileCount: number) => void} */ (exports.ask)(files.length);
    return JSON.parse(answer);
  };
}

/** The worker's whole program. Like `connect`, it is passed to the worker as text. */
function work() {
  onmessage = async ({ data: { module, request, files } }) => {
    try {
      const askInWorker = await connect(module, (done, total) => done % 100 === 0 && postMessage({ done, total }));
      postMessage({ answer: askInWorker(request, files) });
    } catch {
      postMessage({ answer: null });
    }
  };
}

const workerAddress = URL.createObjectURL(new Blob([`${connect}\n(${work})();`], { type: "text/javascript" }));

export async function loadRust() {
  const unpacked = new Blob([bytesOf(PACKED.module)]).stream().pipeThrough(new DecompressionStream("gzip"));
  compiled = await WebAssembly.compile(await new Response(unpacked).arrayBuffer());
  askHere = await connect(compiled, () => {});
}

/**
 * Sends a quick request, and returns the answer at once.
 * @param {object} request
 * @param {NamedBytes[]} files
 */
export const ask = (request, files = []) => askHere(request, files);

/**
 * Sends a slow request to a worker, so that the page does not freeze. The answer is null if the work failed.
 * @param {object} request
 * @param {NamedBytes[]} files
 * @param {(done: number, total: number) => void} onProgress
 * @param {(answer: any) => void} onAnswer
 * @returns {() => void} Stops the work. Neither function is called after that.
 */
export function askWorker(request, files, onProgress, onAnswer) {
  const worker = new Worker(workerAddress);
  const stop = () => {
    worker.onmessage = worker.onerror = null;
    worker.terminate();
  };
  worker.onerror = () => onAnswer(null);
  worker.onmessage = ({ data }) => {
    if (!("answer" in data)) return onProgress(data.done, data.total);
    stop();
    onAnswer(data.answer);
  };
  worker.postMessage({ module: compiled, request, files });
  return stop;
}
