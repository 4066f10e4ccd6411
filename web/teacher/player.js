// The dialog in which the teacher tries an assignment, or watches a replay.
import { gameFile, PERMISSIONS } from "./packages.js";
import { element, make } from "./page.js";
import { pageLanguage } from "./words.js";

/**
 * @param {string} title
 * @param {string} query
 */
export function showGame(title, query) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  const options = new URLSearchParams(query);
  if (!options.has("lang")) options.set("lang", pageLanguage());
  const frame = make("iframe", { title, allow: PERMISSIONS, srcdoc: gameFile(String(options)) });
  // A sandboxed frame has no storage, so each try starts from the beginning.
  frame.sandbox.add("allow-scripts");
  element("player-title").textContent = title;
  element("player").replaceChildren(frame);
  dialog.onclose = () => dialog.open || element("player").replaceChildren();
  dialog.showModal();
}
