// Starts the game for the site's student, and reports their best mark at each ending.
import { pack, parse, restore, storageKey } from "./resume.js";
import { begin, commit, finish, get, hasSite, set } from "./site.js";
import { fitId } from "./student.js";

/** In English and in Chinese. */
const STATUS = {
  ready: ["Your mark goes to the course site at the end of each game. The best one counts.", "每局结束时，成绩会发送到课程网站，取最好的一次。"],
  stored: ["Your best mark, {0} of 100, is stored on the course site.", "你的最好成绩 {0} 分已保存到课程网站。"],
  "stored-no-code": ["Your best mark, {0} of 100, is stored, but its code is not. Keep it with “Copy code”.", "最好成绩 {0} 分已保存，但回放码未能保存，请点“复制回放码”自行留存。"],
  failed: ["The course site did NOT take your mark of {0}. Try again, or hand in your code with “Copy code”.", "课程网站没有收到你的成绩（{0} 分）。请重试，或点“复制回放码”后提交。"],
  alone: ["No course site answers, so no mark is sent. Hand in your code with “Copy code”.", "没有连上课程网站，成绩不会发送。请点“复制回放码”后提交。"],
  review: ["The course site has opened this for review, so no mark is sent.", "课程网站以回顾模式打开了本作业，成绩不会发送。"],
  retry: ["Try again", "重试"],
};
/** How long a game in progress waits to be sent, in milliseconds. */
const COMMIT_DELAY = 10_000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const frame = /** @type {HTMLIFrameElement} */ (find("iframe"));
const language = document.documentElement.dataset.lang || (/^zh/i.test(navigator.language) ? "zh" : "en");

const isConnected = hasSite && begin();
// Some sites answer nothing for the mode, so only a plain no stops the marks.
const isForCredit = isConnected && !["review", "browse"].includes(get("core.lesson_mode")) && get("core.credit") !== "no-credit";
const siteId = isConnected ? get("core.student_id").trim() : "";
const student = siteId && fitId(siteId);
/** @type {import("./resume.js").Kept} */
const kept = isConnected ? parse(get("suspend_data")) : {};
let isBestStored = true;
let commitTimer = 0;

/** @param {keyof typeof STATUS} key */
function showStatus(key) {
  const words = (/** @type {keyof typeof STATUS} */ key) => STATUS[key][language === "zh" ? 1 : 0];
  find("#status").textContent = words(key).replace("{0}", String(kept.mark));
  find("#bar").className = ["ready", "stored"].includes(key) ? "" : "warning";
  Object.assign(find("#retry"), { hidden: key !== "failed", textContent: words("retry") });
}

function sendBest() {
  const data = pack(kept);
  const isCodeSet = set("suspend_data", data) && "code" in parse(data);
  set("core.score.min", "0");
  set("core.score.max", "100");
  const isMarkSet = set("core.score.raw", String(kept.mark));
  if (isMarkSet && kept.mark) set("core.lesson_status", "completed");
  isBestStored = commit() && isMarkSet;
  showStatus(!isBestStored ? "failed" : isCodeSet ? "stored" : "stored-no-code");
}

/** @param {MessageEvent} event */
function hear({ source, data }) {
  if (source !== frame.contentWindow || data?.type !== "finished") return;
  const { mark, replay } = data.result;
  if (mark > (kept.mark ?? -1) || (mark === kept.mark && !kept.code)) Object.assign(kept, { mark, code: replay });
  sendBest();
}

/** @param {StorageEvent} event The game has written to the browser's storage. */
function keepProgress({ key, newValue }) {
  if (key !== storageKey(student)) return;
  const newest = parse(newValue).games?.[0];
  kept.game = newest?.is_open ? newest : undefined;
  set("suspend_data", pack(kept));
  commitTimer ||= window.setTimeout(() => {
    commitTimer = 0;
    commit();
  }, COMMIT_DELAY);
}

function leave() {
  if (!isBestStored) sendBest();
  const time = new Date(performance.now()).toISOString().slice(11, 19);
  if (isForCredit) set("core.session_time", time);
  finish();
}

function takeUpAttempt() {
  // Left as it is, a site would count a page that was only opened as completed.
  if (["", "not attempted"].includes(get("core.lesson_status"))) set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  const score = Number.parseFloat(get("core.score.raw"));
  if (!Number.isFinite(kept.mark) || score > (kept.mark ?? 0)) Object.assign(kept, { mark: Number.isFinite(score) ? score : undefined, code: undefined });
  if (student && kept.game) restore(student, kept.game);
  // Some sites start every student at 0.
  if (kept.mark === undefined || (kept.mark === 0 && !kept.code)) showStatus("ready");
  else if (score === kept.mark) showStatus("stored");
  else sendBest();
  window.addEventListener("message", hear);
  window.addEventListener("storage", keepProgress);
  document.addEventListener("visibilitychange", () => document.hidden && commitTimer && commit());
  find("#retry").addEventListener("click", sendBest);
}

document.documentElement.lang = language;
if (isForCredit) takeUpAttempt();
else showStatus(isConnected ? "review" : "alone");
if (isConnected) window.addEventListener("pagehide", leave, { once: true });
// With no ID from the site, the game asks for one.
frame.src = `game.html#student=${encodeURIComponent(student)}`;
