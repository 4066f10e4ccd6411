// The imports that miniquad's loader, gl.js, gives to the game. We replace only those that manage the page.
import { loadFile } from "./assets.js";
import { requestFrame } from "./game.js";
import { currentCanvas, pixelDensity } from "./screen.js";

/** @returns {typeof importObject.env} */
export const loaderImports = () => ({
  ...importObject.env,

  // screen.js makes the context and sizes the canvas. It also replaces the canvas after a lost context.
  init_webgl() {},
  setup_canvas_size() {},
  canvas_width: () => currentCanvas().width,
  canvas_height: () => currentCanvas().height,
  dpi_scale: pixelDensity,

  // gl.js would draw for ever, and would keep the wheel, touches and Tab from the host page.
  // game.js draws only when a frame is needed, and macroquad-input.js forwards the input.
  run_animation_loop() {},
  sapp_schedule_update: requestFrame,

  fs_load_file: loadFile,
});
