// Copying, with a last resort of showing the text. The game hears "Copied" only if the clipboard took it.
import { send } from "./game.js";
import { showForCopying } from "./notice.js";

/**
 * Plain http has no `navigator.clipboard`, and some frames and apps refuse it. The older command still works there.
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
  // Not at once: the game is still in the middle of the call that asked for this.
  Promise.resolve()
    .then(() => navigator.clipboard.writeText(text))
    .then(() => true, () => copyByCommand(text))
    .then((isCopied) => (isCopied ? send("Copied") : showForCopying("copy-by-hand", text)));
}

/** @param {string} tail The query and the fragment. */
export const copyLink = (tail) => copy(location.href.split(/[?#]/)[0] + tail);
