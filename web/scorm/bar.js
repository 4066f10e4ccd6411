// The bar under the game. A site never confirms a mark, so the bar says that the site has a mark only if it
// read that mark from the site.

/** In English and in Chinese. `{0}` is the mark. */
const MESSAGES = {
  connecting: ["Connecting to the course site…", "正在连接课程网站……"],
  ready: ["Your best mark goes to the course site when a game ends.", "每局结束时，你的最好成绩会发送到课程网站。"],
  stored: ["The course site has your mark, {0} of 100.", "课程网站已有你的成绩：{0} 分。"],
  sending: ["Sending your mark, {0} of 100…", "正在发送你的成绩：{0} 分……"],
  sent: ["Your mark, {0} of 100, was sent. If the gradebook does not show your best mark, open this activity again on this device.", "成绩（{0} 分）已发送。如果成绩册里不是你的最好成绩，请在这台设备上重新打开本活动。"],
  "sent-no-code": ["Your mark, {0} of 100, was sent without its code. Keep the code with “Copy code”, and check the gradebook.", "成绩（{0} 分）已发送，但不含回放码。请点“复制回放码”自行留存，并查看成绩册。"],
  failed: ["Your mark, {0} of 100, may NOT have reached the course site. Keep your code with “Copy code”. Then try again, or open this activity later on this device.", "成绩（{0} 分）可能没有送达课程网站。请先点“复制回放码”留存，然后重试，或稍后在这台设备上重新打开本活动。"],
  alone: ["No course site answers, so no mark is sent. Reload the page, or hand in your code with “Copy code”.", "没有连上课程网站，成绩不会发送。请刷新页面，或点“复制回放码”后提交。"],
  preview: ["This is a preview, so games here earn no mark. To earn one, go back and enter the activity.", "这是预览，在这里玩不计成绩。要获得成绩，请返回并正式进入本活动。"],
  review: ["This is a review, so games here earn no mark. To earn one, go back and start a new attempt.", "这是回顾模式，在这里玩不计成绩。要获得成绩，请返回并开始新的尝试。"],
};
const RETRY_LABEL = ["Try again", "重试"];
const WARNINGS = ["sent-no-code", "failed", "alone", "preview", "review"];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const language = new URLSearchParams(document.documentElement.dataset.options).get("lang") ?? navigator.language;
const languageIndex = /^zh/i.test(language) ? 1 : 0;
document.documentElement.lang = ["en", "zh"][languageIndex];

export const retryButton = byId("retry");
retryButton.textContent = RETRY_LABEL[languageIndex];

/**
 * @param {keyof typeof MESSAGES} key
 * @param {number} [mark]
 */
export function showStatus(key, mark) {
  const isWarning = WARNINGS.includes(key);
  byId("status").textContent = MESSAGES[key][languageIndex].replace("{0}", String(mark));
  byId("bar").className = isWarning ? "warning" : "";
  retryButton.hidden = key !== "failed";
  // A fullscreen game covers the bar.
  if (isWarning && document.fullscreenElement) document.exitFullscreen();
}
