// Course sites on loopback: Open edX's own player, and stand-ins. Each has `address`, `grade`, `state` and `close`.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import { basename } from "node:path";
import { json } from "node:stream/consumers";
import { ROOT } from "../harness.js";
import { installApi } from "./stand-in-page.js";

const PYTHON = `${ROOT}target/openedx/bin/python`;

/** A site's `state` is "up", "down" (no request gets through) or "refusing" (each save gets an error). */
async function listen(answer) {
  const site = { state: "up" };
  const server = createServer((request, response) => {
    if (site.state === "down") request.socket.destroy();
    else if (site.state === "refusing" && request.method === "POST") response.writeHead(503).end();
    else if (request.url === "/favicon.ico") response.writeHead(204).end();
    else answer(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(site, { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() });
}

const isFinished = (attempt) => ["completed", "passed", "failed"].includes(attempt["cmi.core.lesson_status"]);

/**
 * Moodle with its default settings, serving the unzipped package in `folder`.
 * With `isLate`, the API appears after the package has loaded. With `wipes`, a finished attempt loses its `suspend_data`.
 */
export async function startStandIn(folder, { isLate = false, wipes = false } = {}) {
  const attempts = new Map();
  const attemptsOf = (student) => attempts.get(student) ?? attempts.set(student, [{}]).get(student);

  /** `button` is "enter", "preview" or "new-attempt". The setting "Force new attempt: Always" is "always-new". */
  function playerPage(student, button) {
    const list = attemptsOf(student);
    if (button === "always-new" || (button === "new-attempt" && isFinished(list.at(-1)))) list.push({});
    const stored = list.at(-1);
    if (wipes && isFinished(stored)) delete stored["cmi.suspend_data"];
    const mode = button === "preview" ? "browse" : isFinished(stored) ? "review" : "normal";
    const settings = { stored, student, mode, saveAddress: `/save?${new URLSearchParams({ student, attempt: list.length - 1 })}` };
    const install = `(${installApi})(${JSON.stringify(settings)})`;
    return `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0"><script src="/scorm12.js"></script>
      <script>${isLate ? `onload = () => ${install}` : install}</script>
      <iframe src="/package/index.html" style="display: block; width: 100vw; height: 480px; border: 0"></iframe>`;
  }

  const site = await listen(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, site.origin);
    const { student, button, attempt } = Object.fromEntries(searchParams);
    if (pathname === "/scorm12.js") return response.end(readFileSync(`${ROOT}node_modules/scorm-again/dist/scorm12.min.js`));
    response.setHeader("content-type", "text/html; charset=utf-8");
    if (pathname === "/player") return response.end(playerPage(student, button));
    if (pathname !== "/save") return response.end(readFileSync(`${folder}/${basename(pathname)}`));
    // The server saves in every mode.
    Object.assign(attemptsOf(student)[attempt], await json(request).catch(() => ({})));
    response.end();
  });

  return Object.assign(site, {
    address: (student, button = "enter") => `${site.origin}/player?${new URLSearchParams({ student, button })}`,
    attempt: (student) => attemptsOf(student).at(-1),
    /** The highest attempt counts, whatever its status. */
    grade(student) {
      const scores = attemptsOf(student).flatMap((attempt) => attempt["cmi.core.score.raw"] ?? []);
      return scores.length > 0 ? Math.max(...scores) : undefined;
    },
  });
}

/** Open edX's player with its default settings, with the `package.zip` of `folder` uploaded as a teacher would. */
export async function startOpenEdx(folder) {
  assert.ok(existsSync(PYTHON), "Open edX's player is not installed: see install_openedx in .ci/run");
  const python = spawn(PYTHON, ["-W", "ignore", `${ROOT}tests/browser/scorm/openedx.py`], { cwd: mkdtempSync(`${folder}/openedx-`), stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => python.kill());
  const [printed] = await Promise.race([once(python.stdout, "data"), once(python, "exit")]);
  assert.ok(python.exitCode === null, "Open edX's player did not start");
  // If a step below fails, the player must not keep the tests from ending.
  python.unref();
  python.stdout.unref();
  const player = `http://127.0.0.1:${Number(printed)}`;

  // The workbench makes the block when it first lists its pages.
  await fetch(player);
  const form = new FormData();
  const defaults = { display_name: "Game", has_score: "1", weight: "1", width: "", height: "450", navigation_menu_width: "", enable_navigation_menu: "0", enable_fullscreen_button: "1", popup_on_launch: "0" };
  for (const [name, value] of Object.entries(defaults)) form.set(name, value);
  form.set("file", new Blob([readFileSync(`${folder}/package.zip`)]), "package.zip");
  const upload = await fetch(`${player}/handler/course.scorm.d0.u0/studio_submit/`, { method: "POST", body: form });
  assert.deepEqual(await upload.json(), { result: "success", errors: [] });

  const site = await listen((request, response) => {
    const onward = forward(player + request.url, { method: request.method, headers: request.headers }, (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    request.pipe(onward.on("error", () => response.destroy()));
  });
  const closeServer = site.close;
  return Object.assign(site, {
    address: (student) => `${site.origin}/scenario/scorm.0/?${new URLSearchParams({ student })}`,
    grade: async (student) => (await (await fetch(`${player}/gradebook`)).json())[student],
    close() {
      closeServer();
      python.kill();
    },
  });
}
