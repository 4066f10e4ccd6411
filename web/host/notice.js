// Words in plain HTML over the game: faults, and text that the player must copy by hand.
import { APP, byId, post, say, stage } from "./page.js";

const notice = byId("notice");

/**
 * @param {string} words
 * @param {Node[]} more
 */
function showNotice(words, ...more) {
  notice.replaceChildren(Object.assign(document.createElement("p"), { id: "notice-words", textContent: words }), ...more);
  notice.hidden = false;
  stage.inert = true;
}

export function hideNotice() {
  const hadFocus = notice.contains(document.activeElement);
  notice.replaceChildren();
  notice.hidden = true;
  stage.inert = false;
  if (hadFocus) stage.focus({ preventScroll: true });
}

/**
 * @param {string} key
 * @param {() => void} onclick
 */
export const noticeButton = (key, onclick) => Object.assign(document.createElement("button"), { textContent: say(key), onclick });

/**
 * Tells the player and the host page alike.
 * @param {string} message
 * @param {Node[]} more
 */
export function showFault(message, ...more) {
  showNotice(message, ...more);
  post({ app: APP, type: "error", message });
}

/**
 * @param {string} key
 * @param {string} text
 */
export function showForCopying(key, text) {
  const box = Object.assign(document.createElement("textarea"), { readOnly: true, value: text });
  box.setAttribute("aria-labelledby", "notice-words");
  showNotice(say(key), box, noticeButton("close", hideNotice));
  box.focus({ preventScroll: true });
  box.select();
}
