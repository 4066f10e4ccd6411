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

/**
 * macroquad clears the screen at each turn of its loop. A turn for input paints nothing, and a frame paints every pixel.
 * @param {typeof importObject.env} env
 * @returns {typeof importObject.env}
 */
function keepScreen({ glBindFramebuffer, glClear, glClearColor }) {
  let framebuffer = 0;
  return {
    glBindFramebuffer: (target, bound) => glBindFramebuffer(target, (framebuffer = bound)),
    glClear: (mask) => framebuffer && glClear(mask),
    glClearColor: (...colour) => framebuffer && glClearColor(...colour),
  };
}

/**
 * macroquad builds programs as it starts, and the game draws with none of them. Each would wait for the GPU's process.
 * @param {typeof importObject.env} env
 * @returns {typeof importObject.env}
 */
function buildOnlyOurShaders(env) {
  let isOurs = false;
  const linked = new Set();
  /** @type {(name: string, instead?: typeof env[string]) => typeof env[string]} */
  const ifOurs = (name, instead = () => -1) => (...values) => (isOurs ? env[name] : instead)(...values);
  /** @type {typeof env[string]} */
  const succeed = (_object, _question, answer) => new DataView(wasm_memory.buffer).setInt32(answer, 1, true);
  return {
    host_build_shaders: (builds) => (isOurs = Boolean(builds)),
    glCompileShader: ifOurs("glCompileShader"),
    glLinkProgram(program) {
      if (!isOurs) return;
      linked.add(program);
      env.glLinkProgram(program);
    },
    glUseProgram: (program) => linked.has(program) && env.glUseProgram(program),
    glGetAttribLocation: ifOurs("glGetAttribLocation"),
    glGetProgramiv: ifOurs("glGetProgramiv", succeed),
    // Asking would be one more wait. A shader of ours that did not compile still fails to link.
    glGetShaderiv: succeed,
  };
}

/** The version is the only string that miniquad asks for. It is known, and asking the context would be a wait too. */
function writeVersion() {
  const version = new TextEncoder().encode("WebGL 2.0\0");
  const address = wasm_exports.allocate_vec_u8(version.length);
  new Uint8Array(wasm_memory.buffer).set(version, address);
  return address;
}

/** @returns {typeof importObject.env} */
export function loaderImports() {
  const env = { ...importObject.env };
  for (const name of SETTERS) env[name] = skipRepeats(env[name]);
  return {
    ...env,
    ...keepScreen(env),
    ...buildOnlyOurShaders(env),
    glGetString: writeVersion,
    // gl.js would size the canvas, add listeners that trap wheel, touch and Tab, and draw for ever.
    setup_canvas_size() {},
    run_animation_loop() {},
    // macroquad lets go of the pointer at each turn, by a call that phones lack.
    sapp_set_cursor_grab() {},
  };
}
