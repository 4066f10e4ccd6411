// The student's attempt on the course site: which SCORM fields hold it, and how to write them so that each site takes the mark.
import { FULL_MARK, merge, pack, parseObject, toProgress } from "./progress.js";
import { commit, finish, get, set } from "./site.js";

/** @typedef {import("./progress.js").Progress} Progress */

/** The score in the site's page. Its server may have another. */
let scoreInPage = NaN;
/** Open edX answers an empty string for the status and the score. */
let reportsStatus = false;

/**
 * A window that was left open cannot see a mark from another computer, and may write a lower score over it.
 * So each point is also recorded as an objective. A lower mark writes fewer objectives, and cannot erase the others.
 * @param {number} points
 */
function writePoints(points) {
  for (let index = 0; index < points; index++) set(`objectives.${index}.id`, `point-${index + 1}`);
}

function readPoints() {
  let points = 0;
  while (get(`objectives.${points}.id`) === `point-${points + 1}`) points++;
  return points;
}

/** @returns {"normal" | "preview" | "review"} Some sites answer nothing here, which means normal. */
function readMode() {
  const mode = get("core.lesson_mode");
  if (mode === "browse") return "preview";
  return mode === "review" || get("core.credit") === "no-credit" ? "review" : "normal";
}

/** Reads what the site held when its page was loaded. SCORM has no way to ask for newer values. */
export function openAttempt() {
  const mode = readMode();
  const status = get("core.lesson_status");
  reportsStatus = status !== "";
  scoreInPage = Number.parseFloat(get("core.score.raw"));
  const mark = Math.max(readPoints(), Math.round(scoreInPage) || 0);
  const progress = merge(toProgress(parseObject(get("suspend_data"))), toProgress({ mark }));

  // If the status stays "not attempted", Moodle counts the attempt as completed when the student leaves.
  const isNew = reportsStatus ? ["not attempted", "browsed"].includes(status) : progress.mark === 0;
  if (isNew) set("core.lesson_status", mode === "normal" ? "incomplete" : "browsed");
  if (mode === "normal") set("core.exit", "suspend");
  commit();
  return { mode, studentId: get("core.student_id").trim(), score: scoreInPage, progress };
}

/**
 * @param {Progress} progress
 * @returns {boolean} Whether the site's page took the code, if there is one.
 */
export function writeProgress(progress) {
  const data = pack(progress);
  const isSet = set("suspend_data", data);
  return !progress.code || (isSet && "code" in parseObject(data));
}

/**
 * Moodle sends only the values that changed since the last commit, even if that commit failed.
 * To send a mark again, we first commit values that are slightly different.
 * @param {number} mark
 */
function commitOtherValues(mark) {
  set("core.lesson_status", "incomplete");
  set("core.score.raw", (mark - 0.01).toFixed(2));
  set("suspend_data", JSON.stringify({ mark }));
  commit();
}

/** @param {Progress} progress */
export function writeMark(progress) {
  const { mark } = progress;
  if (mark === scoreInPage) commitOtherValues(mark);
  scoreInPage = mark;
  const isScoreSet = set("core.score.raw", String(mark));
  set("core.score.min", "0");
  set("core.score.max", String(FULL_MARK));
  // Open edX passes a score to its gradebook at the moment when the status is set to "completed".
  if (isScoreSet) set("core.lesson_status", "completed");
  // Moodle sees only the status at the commit. It opens a completed attempt for review, where the mark cannot be improved.
  if (mark < FULL_MARK && reportsStatus) set("core.lesson_status", "incomplete");
  writePoints(mark);
  const isCodeTaken = writeProgress(progress);
  return { isMarkTaken: commit() && isScoreSet, isCodeTaken };
}

export function closeAttempt() {
  const hoursMinutesSeconds = new Date(performance.now()).toISOString().slice(11, 19);
  set("core.session_time", hoursMinutesSeconds);
  finish();
}
