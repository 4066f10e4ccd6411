/** Runs in the page before its scripts: times frames and handlers, and counts draw calls. */
export function probe() {
  window.seen = { firstDraw: 0, since: 0, draws: 0, frames: new Map(), handlers: [] };

  /** @type {(owner: any, name: string, wrapper: (call: Function, ...values: any[]) => unknown) => void} */
  const wrap = (owner, name, wrapper) => {
    const original = owner[name];
    if (original) owner[name] = function (/** @type {any[]} */ ...values) {
      return wrapper(original.bind(this), ...values);
    };
  };

  /** @type {(callback: Function, keep?: (ms: number, first: any) => void) => (...values: any[]) => void} */
  const timed = (callback, keep = (ms) => seen.handlers.push(ms)) => (...values) => {
    const start = performance.now();
    callback(...values);
    keep(performance.now() - start, values[0]);
  };

  /** @type {(owner: unknown, suffix?: string) => void} */
  const countDraws = (owner, suffix = "") => {
    for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"]) {
      wrap(owner, name + suffix, (draw, ...values) => {
        seen.firstDraw ||= performance.now();
        seen.draws++;
        return draw(...values);
      });
    }
  };

  const counted = new WeakSet();
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    countDraws(prototype);
    wrap(prototype, "getExtension", (get, name) => {
      const extension = get(name);
      if (extension && !counted.has(extension)) {
        counted.add(extension);
        countDraws(extension, "ANGLE");
      }
      return extension;
    });
  }

  wrap(window, "requestAnimationFrame", (request, callback) => (
    request(timed(callback, (ms, time) => seen.frames.set(time, (seen.frames.get(time) ?? 0) + ms)))));
  wrap(EventTarget.prototype, "addEventListener", (add, type, listener, options) => (
    add(type, /^(pointer|key|click)/.test(type) ? timed(listener) : listener, options)));
  window.ResizeObserver = class extends ResizeObserver {
    /** @param {ResizeObserverCallback} callback */
    constructor(callback) {
      super(timed(callback));
    }
  };
}
