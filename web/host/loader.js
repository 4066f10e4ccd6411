// Corrections to the imports of miniquad's loader, gl.js.

/** The state that miniquad sets anew for every draw, whatever it was. */
const SETTERS = ["glActiveTexture", "glBindFramebuffer", "glFrontFace", "glScissor", "glUniform1i", "glViewport"];

/**
 * Each GL call is a message to another process, so one that changes nothing is left out.
 * @param {(...values: number[]) => unknown} set
 */
function skipRepeats(set) {
  /** @type {{ context: typeof gl, values: number[] }} */
  let last = { context: null, values: [] };
  return (/** @type {number[]} */ ...values) => {
    if (last.context === gl && values.every((value, index) => value === last.values[index])) return;
    last = { context: gl, values };
    set(...values);
  };
}

/** @returns {typeof importObject.env} */
export const loaderImports = () => ({
  ...importObject.env,
  ...Object.fromEntries(SETTERS.map((name) => [name, skipRepeats(importObject.env[name])])),
  // gl.js would size the canvas, add listeners that trap wheel, touch and Tab, and draw for ever.
  setup_canvas_size() {},
  run_animation_loop() {},
});
