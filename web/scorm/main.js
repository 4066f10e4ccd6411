// The first page of the SCORM package. It starts the game for the site's student, and passes each result to the reporter.
import { closeAttempt, openAttempt } from "./attempt.js";
import { retryButton, showStatus } from "./bar.js";
import { FULL_MARK, merge, toProgress } from "./progress.js";
import { Reporter } from "./reporter.js";
import { watchSavedGame } from "./saved-game.js";
import { connect } from "./site.js";
import { fitId } from "./student.js";

/** How long the game waits for the site, and how often a mark that failed is tried again. Both are in milliseconds. */
const SITE_TIMEOUT = 5000;
const RETRY_INTERVAL = 15_000;
const GAME_ADDRESS = new URL("game.html", location.href).href;

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));

/** @param {string} student If this is empty, the game asks for an ID. */
function startGame(student) {
  frame.src = `${GAME_ADDRESS}#student=${encodeURIComponent(student)}`;
}

/** @param {(result: import("./progress.js").Progress) => void} onResult */
function watchResults(onResult) {
  window.addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || data?.type !== "finished") return;
    onResult(toProgress({ mark: data.result.mark, code: data.result.replay }));
  });
}

/** If the site is slow, the game starts without it. Returns the best result of that time, when the site answers. */
async function waitForSite() {
  let best = toProgress({});
  watchResults((result) => (best = merge(best, result)));
  showStatus("connecting");
  const timer = setTimeout(() => {
    showStatus("alone");
    startGame("");
  }, SITE_TIMEOUT);
  await connect();
  clearTimeout(timer);
  return best;
}

/** @param {Reporter} reporter */
function keepReporting(reporter) {
  watchResults((result) => reporter.addResult(result));
  watchSavedGame(reporter.student, GAME_ADDRESS, (game) => reporter.addSavedGame(game));
  retryButton.addEventListener("click", () => reporter.sendMark());
  window.addEventListener("online", () => reporter.retryIfFailed());
  setInterval(() => reporter.retryIfFailed(), RETRY_INTERVAL);
  // A phone may close a hidden page with no further event.
  document.addEventListener("visibilitychange", () => reporter.commitMoves());
  window.addEventListener("pagehide", () => reporter.leave());
}

async function main() {
  const earlyResult = await waitForSite();
  const { mode, studentId, score, progress } = openAttempt();
  const student = studentId && fitId(studentId);
  const reporter = new Reporter(student, mode === "normal" ? merge(progress, earlyResult) : progress);

  // Moodle opens an attempt with the full mark for review. No game can add to that mark, but the site may have lost it.
  if (mode === "normal" || (mode === "review" && reporter.progress.mark === FULL_MARK)) {
    reporter.catchUp(score);
    keepReporting(reporter);
  } else {
    showStatus(mode);
  }

  window.addEventListener("pagehide", closeAttempt);
  // The Back button can bring this page back after it has closed the attempt.
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  startGame(student);
}

main();
