import js from "@eslint/js";
import globals from "globals";

/** What miniquad's gl.js and the builder put in the page's scope; see web/host/globals.d.ts. */
const GAME = { gl: "writable", FS: "readonly", importObject: "readonly", wasm_memory: "writable", wasm_exports: "writable", TEXTS: "readonly", STORAGE_NAME: "readonly", into_sapp_keycode: "readonly" };

export default [
  { ignores: ["target", "web/dist"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...GAME } }, rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["web/teacher/*.js"], languageOptions: { globals: { PACKED: "readonly" } } },
  // These run in Node, and hand functions to the page.
  { files: ["tests/**", "bench/*.js"], languageOptions: { globals: { ...globals.node, seen: "readonly" } } },
  // A classic script, whose names the peer pages use.
  { files: ["bench/peers/*.js"], languageOptions: { sourceType: "script" }, rules: { "no-unused-vars": ["error", { vars: "local" }] } },
];
