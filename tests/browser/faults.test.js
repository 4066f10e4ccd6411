// Every fault ends in words, in the player's language, and in a message to the host where script still runs.
import assert from "node:assert/strict";
import { ONE_FILE } from "./harness.js";
import { assertHas, folderOf, picture, play, read } from "./suite.js";

const [page, payload] = [read(ONE_FILE), read("web/dist/game.js")];
const withPayload = (text) => folderOf({ "index.html": read("index.html"), "web/dist/host.js": read("web/dist/host.js"), "web/dist/game.js": text });

/** Each with the key of its words, and what brings it about. */
const AT_THE_START = {
  "no WebGL": ["no-webgl", { before: () => void (HTMLCanvasElement.prototype.getContext = () => null) }],
  "no WebAssembly": ["no-wasm", { before: () => delete window.WebAssembly }],
  "the browser before the oldest": ["too-old", { before: () => delete Element.prototype.replaceChildren, tolerate: /replaceChildren|game(Starts|Part) is not defined/ }],
  "WebAssembly too new to read": ["too-old", { url: withPayload(payload.replace("[0,97,115,109,1,", "[0,97,115,109,9,")) }],
  "a script too new to read": ["too-old", { url: folderOf({ "game.html": page.replace("const TEXTS =", "const TEXTS @=") }), tolerate: /Missing initializer|game(Starts|Part) is not defined/ }],
  "a context lost during the start": ["context-lost", { before: loseContextAtTheStart, tolerate: /CONTEXT_LOST_WEBGL/ }],
  "one file cut short": ["cut-short", { url: folderOf({ "game.html": page.slice(0, page.length / 2) }) }],
  "a script cut short": ["cut-short", { url: withPayload(payload.slice(0, 9000)), tolerate: /Unexpected end of input|Invalid or unexpected token/ }],
  "the last part missing": ["cut-short", { url: withPayload(payload.slice(0, payload.lastIndexOf("gamePart"))) }],
  "a damaged part": ["cut-short", { url: withPayload(payload.replace(/.{4000}"\)/, '")')) }],
  "a part that is not base64": ["cut-short", { url: withPayload(payload.replace('gamePart("', 'gamePart("?')) }],
};

/** Runs in the page, and does what the browser does to the oldest of too many frames. */
function loseContextAtTheStart() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...values) => {
    const module = await instantiate(...values);
    if (values[1].env) gl.getExtension("WEBGL_lose_context").loseContext();
    return module;
  };
}

/** Runs in the page: once `isBroken` is set, an import answers nonsense. */
function breakableImport() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = (bytes, { env, ...others }) => (
    instantiate(bytes, { ...others, env: { ...env, host_held_length: () => env.host_held_length() + (window.isBroken ? 1 : 0) } }));
}

function denyStorage() {
  Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("denied", "SecurityError"); } });
}

function fillStorageAfterOneSave() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (name, text) {
    if (this === localStorage && this.getItem(name)) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, name, text);
  };
}

const notice = (game) => game.page.locator("#notice").innerText();

async function assertFault(game, words) {
  const { message } = await game.hear("error");
  assert.ok(message.includes(words), message);
  assert.ok(await game.page.getByText(message).isVisible());
  return message;
}

for (const [language, locale, script] of [["en", "en-GB", /^\P{Script=Han}+$/u], ["zh", "zh-CN", /\p{Script=Han}/u]]) {
  const say = (key) => new RegExp(`^page\\.${key} = (.+)`, "m").exec(read(`assets/text/${language}/page.txt`))[1];

  for (const [fault, [key, options]] of Object.entries(AT_THE_START)) {
    play(`${fault} (${language})`, "", { locale, wait: false, ...options }, (game) => assertFault(game, say(key)));
  }

  for (const [query, words] of [["game=crossing&seats=9", /seats.*1.*6/], ["game=chess", /game.*crossing.*ufo/], ["replay=pu1.AAAAAAAAAAAA", /./]]) {
    play(`${query} is refused (${language})`, query, { locale, wait: false }, async (game) => {
      const message = await assertFault(game, "");
      assert.match(message, words);
      assert.match(message, script);
      assert.deepEqual(await game.heard("ready"), []);
    });
  }

  play(`a panic (${language})`, "game=crossing", { locale, before: breakableImport, tolerate: /panicked/ }, async (game) => {
    await game.page.evaluate(() => void (window.isBroken = true));
    await game.click({ x: 5, y: 200 });
    assert.match(await assertFault(game, say("crashed")), /panicked/);
    await game.click({ x: 9, y: 200 });
    await game.key("r");
    assert.equal((await game.heard("error")).length, 1);
  });

  // One language plays with no storage, as in a sandboxed frame. In the other, the storage fills up.
  const before = language === "zh" ? denyStorage : fillStorageAfterOneSave;
  play(`a lost context, and one press to bring the game back (${language})`, "game=crossing", { locale, before, pixels: true, tolerate: /CONTEXT_LOST_WEBGL/ }, async (game) => {
    for (const [made, load] of [[0, 2], [0, 1]].entries()) {
      await game.cross(load, made);
      await game.page.evaluate(() => gl.getExtension("WEBGL_lose_context").loseContext());
      assert.equal((await game.hear("error", made + 1)).message, say("context-lost"));
      const { x, y, width, height } = await game.page.getByRole("button", { name: say("continue") }).boundingBox();
      await game.click({ x: x + width / 2, y: y + height / 2 });
      await game.hear("ready", made + 2);
      assert.equal(await notice(game), "");
      await game.press("resume");
      assert.ok((await picture(game)).length > 20_000, "a blank picture would pack smaller");
      assertHas(await game.state(), { phase: "playing", crossings: made + 1 });
    }
  });
}

for (const link of ["game=ufo&replay=pu1.AQAHAwMCAArrBu", "id=3#replay=pu21q0ifM9rfbWvM2a"]) {
  play(`a cut-short replay in ${link} still leads into the game`, link, { wait: false }, async (game) => {
    await assertFault(game, "cut short");
    await game.page.getByRole("button", { name: "Open the game" }).dispatchEvent("click");
    await game.hear("ready");
    assertHas(await game.state(), { playback: false, game: link.includes("ufo") ? "ufo" : "menu" });
  });
}

// With no script to choose a language, both are shown.
play("JavaScript off", "", { javaScriptEnabled: false, wait: false }, async (game) => {
  assert.match(await notice(game), /^This game needs JavaScript.*\s+游戏需要 JavaScript.*$/);
});

play("one file cut short before its first script has run", "", { url: folderOf({ "game.html": page.slice(0, 9000) }), wait: false }, async (game) => {
  assert.match(await notice(game), /did not download.*\s+\p{Script=Han}/u);
});
