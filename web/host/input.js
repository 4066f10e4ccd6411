// Turns pointer and key events into the game's `Input`. Only the keys that the game uses are cancelled, so
// the host page still gets the others.
import { unlockSound } from "./audio.js";
import { send } from "./game.js";
import { stage } from "./page.js";
import { takesKeys } from "./screen.js";

/** @type {Record<string, string>} */
const NAMED_KEYS = { ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", Enter: "Enter", " ": "Enter", Escape: "Escape" };

/** About how many pixels a browser reports for one click of the mouse wheel. */
const WHEEL_NOTCH = 50;

/** @param {PointerEvent} event */
const positionOf = (event) => [event.clientX, event.clientY];

/** @type {Record<string, string>} */
const KEYS_BY_POSITION = { Space: " ", Period: ".", Minus: "-", Equal: "=", PageUp: "<", PageDown: ">" };

/**
 * The game's name for a key. With an input method (IME), or a layout that has no Latin letters, we use the
 * key's position on the keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isPlain = key in NAMED_KEYS || /^[!-~]$/.test(key);
  const name = isPlain ? key : KEYS_BY_POSITION[code] ?? /^Key(.)$/.exec(code)?.[1];
  return name ? NAMED_KEYS[name] ?? { Char: name.toLowerCase() } : null;
}

export function watchPointers() {
  stage.classList.toggle("alone", window === top);
  // A click that follows a pointer's release has already been handled. Any other click comes from a key or a
  // screen reader.
  let lastRelease = -Infinity;
  // A press may begin outside the game and end over it, for example when the user selects text. Ignore that
  // release.
  const pressedPointers = new Set();
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    pressedPointers.add(event.pointerId);
    send({ Down: { at: positionOf(event), finger: event.pointerType === "touch" } });
  });
  stage.addEventListener("pointermove", (event) => send({ Move: positionOf(event) }));
  stage.addEventListener("pointerup", (event) => {
    if (!pressedPointers.delete(event.pointerId)) return;
    lastRelease = event.timeStamp;
    stage.focus({ preventScroll: true });
    unlockSound();
    send({ Up: positionOf(event) });
  });
  stage.addEventListener("pointercancel", () => send("Leave"));
  stage.addEventListener("pointerleave", (event) => {
    pressedPointers.delete(event.pointerId);
    if (event.pointerType !== "touch") send("Leave");
  });
  // During a round, the scene may use the right button.
  stage.addEventListener("contextmenu", (event) => stage.classList.contains("aiming") && event.preventDefault());
  // The wheel scrolls the host page. With Ctrl it zooms a graph. A pinch on a touchpad also arrives as Ctrl and the wheel.
  stage.addEventListener("wheel", (event) => {
    const isOnAGraph = event.target instanceof Element && event.target.classList.contains("pans");
    if (!isOnAGraph || !(event.ctrlKey || window === top)) return;
    event.preventDefault();
    send({ Wheel: -event.deltaY / WHEEL_NOTCH });
  }, { passive: false });
  stage.addEventListener("mousedown", (event) => event.preventDefault());
  stage.addEventListener("click", (event) => {
    const isPlayed = event.detail > 0 && event.timeStamp - lastRelease < 1000;
    if (isPlayed || !(event.target instanceof HTMLButtonElement)) return;
    unlockSound();
    send({ Activate: event.target.id });
  });
}

/** The keys that are down, and that the game used. When they repeat, they must not scroll the page. */
const usedKeys = new Set();
let lastKey = "";

/** The game calls this when it has used the key that was just pressed. */
export const keyUsed = () => void usedKeys.add(lastKey);

export function watchKeys() {
  window.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const pressesAButton = key === "Enter" && event.target instanceof HTMLButtonElement && !event.repeat;
    if (!key || pressesAButton || stage.inert || !takesKeys() || event.ctrlKey || event.metaKey || event.altKey) return;
    unlockSound();
    lastKey = event.code;
    send(event.repeat ? { KeyHeld: key } : { KeyDown: key });
    if (usedKeys.has(event.code) || (event.repeat && key === "Enter")) event.preventDefault();
  });
  window.addEventListener("keyup", (event) => {
    const key = keyOf(event);
    if (usedKeys.delete(event.code) && key) send({ KeyUp: key });
  });
  window.addEventListener("blur", () => {
    usedKeys.clear();
    send("Leave");
  });
}
