// Messages in plain HTML over the game: errors, and text that the player must copy by hand.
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
  notice.className = "";
  stage.inert = false;
  if (hadFocus) stage.focus({ preventScroll: true });
}

/**
 * @param {string} key
 * @param {() => void} onclick
 */
export const noticeButton = (key, onclick) => Object.assign(document.createElement("button"), { textContent: say(key), onclick });

/**
 * Shows an error to the player, and also reports it to the host page.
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

/**
 * A real text field, so that input methods and phones' keyboards work. The ID is not remembered: the next player may be another student.
 * @param {string} typed What was typed before.
 * @param {string} problem Why the game refused that, if it did.
 * @param {(id: string) => void} onAnswer
 */
export function askForStudent(typed, problem, onAnswer) {
  const input = Object.assign(document.createElement("input"), { id: "student", value: typed, required: true, autocomplete: "off", spellcheck: false });
  const form = document.createElement("form");
  const answer = () => input.reportValidity() && onAnswer(input.value);
  // A sandboxed iframe may not submit a form, so we handle the button and the Enter key ourselves.
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    answer();
  };
  form.append(
    Object.assign(document.createElement("label"), { htmlFor: input.id, textContent: say("ask-student") }),
    input,
    Object.assign(document.createElement("p"), typed && problem ? { textContent: problem, className: "problem" } : { textContent: say("ask-why") }),
    Object.assign(noticeButton("start", answer), { type: "button" }),
  );
  notice.replaceChildren(form);
  notice.hidden = false;
  stage.inert = true;
  if (typed) input.focus({ preventScroll: true });
}
