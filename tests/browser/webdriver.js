// Starts Debian's WebKitGTK and drives it by WebDriver: https://www.w3.org/TR/webdriver2/
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { eventually, serve } from "./host-page.js";

const SETTINGS = {
  GDK_BACKEND: "x11",
  LIBGL_ALWAYS_SOFTWARE: "1",
  // Otherwise GTK may start a message bus, and leave it running.
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  // With its wasm compiler on, WebKitGTK 2.50 now and then corrupts the game's memory at the first frame. So it only interprets.
  JSC_useBBQJIT: "0",
};

/** MiniBrowser is not on the PATH, and its folder depends on the processor. */
function findMiniBrowser() {
  const files = execFileSync("dpkg", ["--listfiles", "libwebkit2gtk-4.1-0"], { encoding: "utf8" });
  return files.split("\n").find((path) => path.endsWith("/MiniBrowser"));
}

/** The driver cannot choose a port and tell it, so a server finds a free one and gives it up. */
async function freePort() {
  const server = await serve("127.0.0.1");
  server.close();
  return new URL(server.origin).port;
}

/** Sends one command, and returns its value. The time limit only turns a hang into a failure. */
async function send(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(120_000) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

async function stop(child) {
  if (child?.kill()) await once(child, "exit");
}

/** The browser's one tab, with as much of Playwright's `Page` as `Guest` needs for the mouse. */
function pageOf(session) {
  const post = (command, body) => send("POST", `${session}/${command}`, body);

  /** `id` is an iframe's number, or null for the page itself. */
  async function evaluateIn(id, script, argument) {
    await post("frame", { id: null });
    if (id !== null) await post("frame", { id });
    return post("execute/sync", { script: `return (${script})(...arguments)`, args: [argument] });
  }

  /** Moves the mouse to a point of the page, and then does `actions`. */
  async function mouseAt(x, y, ...actions) {
    await post("frame", { id: null });
    const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 };
    await post("actions", { actions: [{ type: "pointer", id: "mouse", actions: [move, ...actions] }] });
  }

  return {
    goto: (url) => post("url", { url }),
    evaluate: (script, argument) => evaluateIn(null, script, argument),
    iframe: { evaluate: (script, argument) => evaluateIn(0, script, argument) },
    mouse: {
      move: (x, y) => mouseAt(x, y),
      click: (x, y) => mouseAt(x, y, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }),
    },
  };
}

/** Starts a display, the driver and the browser. `close` ends all three. */
export async function launchWebKit() {
  let display, driver, session;
  async function close() {
    try {
      if (session) await send("DELETE", session);
    } finally {
      await stop(driver);
      await stop(display);
    }
  }

  try {
    display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    await once(display, "spawn");
    const [number] = await once(display.stdout, "data");
    const port = await freePort();
    const env = { ...process.env, ...SETTINGS, DISPLAY: `:${String(number).trim()}` };
    driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env, stdio: "ignore" });
    await once(driver, "spawn");
    const origin = `http://127.0.0.1:${port}`;
    await eventually(() => send("GET", `${origin}/status`).catch(() => false));
    const { sessionId } = await send("POST", `${origin}/session`, {
      capabilities: { alwaysMatch: { timeouts: { script: 120_000 }, "webkitgtk:browserOptions": { binary: findMiniBrowser(), args: ["--automation"] } } },
    });
    session = `${origin}/session/${sessionId}`;
    return { page: pageOf(session), close };
  } catch (error) {
    await close();
    throw error;
  }
}
