// Copies text to the clipboard. If that fails, the text is shown so that the player can copy it by hand.
import { send } from "./game.js";
import { showForCopying } from "./notice.js";

/**
 * Copies with the older `execCommand`. A page on plain http has no `navigator.clipboard`, and some iframes
 * and apps block it.
 * @param {string} text
 */
function copyByCommand(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const box = Object.assign(document.createElement("textarea"), { readOnly: true, value: text, className: "unseen" });
  document.body.append(box);
  box.focus({ preventScroll: true });
  box.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  box.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}

/** @param {string} text */
export function copy(text) {
  // Do this later, because the game is still inside the call that asked for the copy.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(() => true, () => copyByCommand(text))
    .then((isCopied) => (isCopied ? send("Copied") : showForCopying("copy-by-hand", text)));
}

/** @param {string} tail The query and the fragment. */
export const copyLink = (tail) => copy(location.href.split(/[?#]/)[0] + tail);
