// What students open uses nothing that the oldest browsers lack, by MDN's compatibility data.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";
import startWabt from "wabt";
import { modulesIn, ONE_FILE, ROOT } from "./harness.js";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: 86, chrome_android: 86, safari_ios: 15.1 };
/** The last edition that they both parse. */
const ECMASCRIPT = 2021;

/** Newer names that do no harm where they are missing. */
const OPTIONAL = [
  // These have an older form beside them.
  "overflow: clip", "user-select",
  // A phone has no cursor. A notice covers the game, so only Tab could reach what is not `inert`.
  "cursor: crosshair", "cursor: pointer", "inert",
  // The game offers fullscreen only where `fullscreenEnabled` is true.
  "fullscreenEnabled", "fullscreenElement", "requestFullscreen", "exitFullscreen",
  // These are our own, and only spelled like a browser's.
  "draw", "memory", "resize", "watch",
];

const page = readFileSync(ONE_FILE, "utf8");
const launcher = readFileSync(`${ROOT}web/scorm/index.html`, "utf8");
const sources = (folder) => readdirSync(ROOT + folder).filter((name) => name.endsWith(".js")).map((name) => readFileSync(`${ROOT}${folder}/${name}`, "utf8"));
const inside = (tag, html) => [...html.matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))].map(([, text]) => text);

function isOldEnough({ __compat: { support } }) {
  const since = (browser) => [support[browser]].flat()
    .filter((way) => !way.prefix && !way.alternative_name && !way.flags)
    .map((way) => parseFloat(String(way.version_added).replace("≤", "")));
  return Object.entries(OLDEST).every(([browser, oldest]) => since(browser).some((version) => version <= oldest));
}

/** MDN's entries for each name of a global or a member, whatever it belongs to. */
const entries = new Map();
for (const group of [mdn.api, mdn.javascript.builtins, mdn.webassembly.api]) {
  for (const [name, entry] of [...Object.entries(group), ...Object.values(group).flatMap(Object.entries)]) {
    const key = name.replace(/_static$/, "");
    if (entry.__compat) entries.set(key, [...entries.get(key) ?? [], entry]);
  }
}

/** A name is too new if nothing old enough has it: the text does not tell what a member belongs to. */
function tooNewInScript(script) {
  const names = new Set();
  const found = [];
  full(parse(script, { ecmaVersion: ECMASCRIPT, sourceType: "module" }), (node) => {
    if (node.type === "MemberExpression" && !node.computed) names.add(node.property.name);
    if (node.type === "CallExpression" || node.type === "NewExpression") names.add(node.callee.name);
    if (/\(\?<[=!]/.test(node.regex?.pattern)) found.push("lookbehind");
  });
  return [...found, ...[...names].filter((name) => entries.has(name) && !entries.get(name).some(isOldEnough))];
}

function tooNewInStyle(style) {
  const used = [];
  css.walk(css.parse(style), function (node) {
    if (node.type === "Declaration") used.push([node.property, mdn.css.properties[node.property]]);
    if (node.type === "Identifier") used.push([`${this.declaration?.property}: ${node.name}`, mdn.css.properties[this.declaration?.property]?.[node.name]]);
    if (node.type === "PseudoClassSelector") used.push([node.name, mdn.css.selectors[node.name]]);
    if (node.type === "Function") used.push([node.name, mdn.css.types[node.name]]);
  });
  return used.filter(([, entry]) => entry && !isOldEnough(entry)).map(([name]) => name);
}

const required = (names) => [...new Set(names)].filter((name) => !OPTIONAL.includes(name));

test("the checks know a new feature when they see one", () => {
  assert.deepEqual(tooNewInScript("structuredClone([].toSorted().map(f)); /(?<=a)/;").sort(), ["lookbehind", "structuredClone", "toSorted"]);
  assert.deepEqual(tooNewInStyle("a:has(b) { inset: 0; overflow: clip; top: 0 }"), ["has", "inset", "overflow: clip"]);
});

test("the scripts", () => {
  const loader = inside("script", page)[1];
  assert.doesNotThrow(() => parse(loader, { ecmaVersion: ECMASCRIPT }));
  assert.deepEqual(required([...sources("web/host"), ...sources("web/scorm")].flatMap(tooNewInScript)), []);
});

test("the styles", () => {
  assert.deepEqual(required(inside("style", page + launcher).flatMap(tooNewInStyle)), []);
});

test("the script that tells a browser that it is too old runs in any", () => {
  assert.doesNotThrow(() => parse(inside("script", page)[0], { ecmaVersion: 3 }));
});

test("the WebAssembly", async () => {
  const wabt = await startWabt();
  const FEATURES = {
    bulk_memory: "bulk-memory-operations", exceptions: "exception-handling", extended_const: "extended-constant-expressions",
    multi_value: "multi-value", reference_types: "reference-types", sat_float_to_int: "non-trapping-float-to-int-conversions",
    sign_extension: "sign-extension-operations", simd: "fixed-width-SIMD", tail_call: "tail-calls", threads: "threads-and-atomics",
  };
  const allowed = Object.fromEntries(Object.entries(FEATURES).map(([flag, name]) => [flag, isOldEnough(mdn.webassembly[name])]));
  // wabt reads the whole buffer behind an array, and Node keeps many small arrays in one buffer. So it gets a copy.
  const check = (module, features) => wabt.readWasm(Uint8Array.from(module), features).validate(features);
  const { game, unpacker } = modulesIn(page);
  for (const module of [game, unpacker]) assert.doesNotThrow(() => check(module, allowed));
  assert.throws(() => check(game, { ...allowed, bulk_memory: false }));
  assert.ok(isOldEnough(mdn.api.WebGL2RenderingContext));
});
