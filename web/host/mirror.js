// Puts real but invisible HTML buttons over the canvas, so that the Tab key and screen readers can use the
// game.
import { setMuted } from "./audio.js";
import { send } from "./game.js";
import { byId, setLanguage, stage } from "./page.js";

/**
 * @typedef {{ id: string, label: string, enabled: boolean, on: boolean | null, drags: boolean, pans: boolean, area: number[] }} Control
 * @typedef {{ language: string, controls: Control[], text: string, focused: string | null, graph: number[] | null, slider: number[] | null, muted: boolean, aiming: boolean, hovering: boolean }} Mirror
 */

const LINES_KEPT = 6;
const controlBox = byId("controls");
/**
 * Moving the focus fires events. While this is true, they are not sent to the game, which is still running
 * its own call.
 */
let isMirroring = false;

/** @param {Mirror} mirror */
export function showMirror({ language, controls, text, focused, graph, slider, muted, aiming, hovering }) {
  isMirroring = true;
  const hadFocus = document.hasFocus() && stage.contains(document.activeElement);
  if (language !== document.documentElement.lang) setLanguage(language);
  if (byId("words").textContent !== text) byId("words").textContent = text;
  setMuted(muted);
  stage.classList.toggle("aiming", aiming);
  stage.classList.toggle("hovering", hovering);

  place(byId("graph"), graph);
  place(byId("slider"), slider);

  const wanted = new Set(controls.map(({ id }) => id));
  [...controlBox.children].filter(({ id }) => !wanted.has(id)).forEach((button) => button.remove());
  controls.forEach((control, index) => {
    const button = mirrorControl(control);
    if (controlBox.children[index] !== button) controlBox.insertBefore(button, controlBox.children[index] ?? null);
  });
  if (hadFocus) (focused ? byId(focused) : stage).focus({ preventScroll: true });
  isMirroring = false;
}

/** @param {Control} control */
function mirrorControl({ id, label, enabled, on, drags, pans, area }) {
  // Safari's Tab skips a button that has no tabindex.
  const button = byId(id) ?? Object.assign(document.createElement("button"), { id, tabIndex: 0 });
  button.classList.toggle("drags", drags);
  button.classList.toggle("pans", pans);
  place(button, area);
  if (button.textContent !== label) button.textContent = label;
  button.ariaDisabled = enabled ? null : "true";
  button.ariaPressed = on === null ? null : String(on);
  return button;
}

/**
 * @param {HTMLElement} element
 * @param {number[] | null} area
 */
function place(element, area) {
  const [left, top, width, height] = (area ?? [0, 0, 0, 0]).map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {string} words */
export function announce(words) {
  const log = byId("live");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.children.length > LINES_KEPT) log.firstElementChild?.remove();
}

export function watchFocus() {
  controlBox.addEventListener("focusin", ({ target }) => isMirroring || send({ Focus: /** @type {Element} */ (target).id }));
  controlBox.addEventListener("focusout", () => isMirroring || send({ Focus: null }));
}
