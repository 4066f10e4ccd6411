// The ways in which the page is handed out.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { modulesIn, ONE_FILE, serve } from "./harness.js";
import { assertHas, BLUNDER, folderOf, play, read } from "./suite.js";

const site = await serve();
after(site.close);

async function assertPlays(game) {
  await game.ferry(BLUNDER);
  assertHas(await game.playOut(), { outcome: "lost" });
}

play("the one file plays alone under another name, and asks for nothing", "", { url: folderOf({ "第 3 周 #1.html": read(ONE_FILE) }) }, async (game) => {
  const requests = [];
  game.page.on("request", (request) => requests.push(request.url()));
  await game.visit("game=crossing");
  await assertPlays(game);
  assert.deepEqual(requests, [game.page.url()]);
});

for (const path of ["index.html", "web/dist/priests-and-ufos.html"]) {
  play(`${path} plays from a static host, in at most 470 kB`, "game=crossing", { url: `${site.origin}/${path}` }, async (game) => {
    await assertPlays(game);
    assert.ok(site.bytes <= 470_000, `${site.bytes} bytes`);
    site.bytes = 0;
  });
}

const UNBUILT = { url: folderOf({ "index.html": read("index.html") }), wait: false, tolerate: /ERR_FILE_NOT_FOUND/ };
play("before a build, index.html names the command to run", "", UNBUILT, async (game) => {
  assert.match(await game.page.locator("#notice").innerText(), /Run cargo web.*\s+.*运行 cargo web/);
});

/** Runs in the page: keeps the names of the functions that the module is given. */
function keepImports() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (bytes, imports) => {
    window.provided = Object.keys(imports.env ?? {});
    return instantiate(bytes, imports);
  };
}

play("every import of the module is provided", "", { before: keepImports }, async (game) => {
  const wasm = modulesIn(read("web/dist/game.js")).game;
  const provided = await game.page.evaluate(() => window.provided);
  assert.deepEqual(WebAssembly.Module.imports(new WebAssembly.Module(wasm)).filter(({ name }) => !provided.includes(name)), []);
});

test("what is built carries the licence notices of what it holds", () => {
  for (const built of [read(ONE_FILE), read("web/dist/host.js") + read("web/dist/game.js")]) {
    for (const words of ["The Priests & UFOs developers", "miniquad", "macroquad", "serde", "Permission is hereby granted", "Apache License", "SIL OPEN FONT LICENSE"]) {
      assert.ok(built.includes(words), words);
    }
  }
});
