// Pointers and keys. Only a key that the game used is cancelled, so the host page keeps the rest.
import { unlockSound } from "./audio.js";
import { send } from "./game.js";
import { stage } from "./page.js";
import { takesKeys } from "./screen.js";

/** @type {Record<string, string>} */
const NAMED_KEYS = { ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down", Enter: "Enter", " ": "Enter", Escape: "Escape" };

/** About how many pixels a browser reports for one notch. */
const WHEEL_NOTCH = 50;

/** @param {PointerEvent} event */
const placeOf = (event) => [event.clientX, event.clientY];

/** @type {Record<string, string>} */
const PLACED_KEYS = { Space: " ", Period: ".", Minus: "-", Equal: "=", PageUp: "<", PageDown: ">" };

/**
 * Under a layout with no Latin letters, or with an input method on, a key goes by its place on the keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code }) {
  const isPlain = key in NAMED_KEYS || /^[!-~]$/.test(key);
  const name = isPlain ? key : PLACED_KEYS[code] ?? /^Key(.)$/.exec(code)?.[1];
  return name ? NAMED_KEYS[name] ?? { Char: name.toLowerCase() } : null;
}

export function watchPointers() {
  stage.classList.toggle("alone", window === top);
  // A click that follows a pointer has been played already; one without is a key's or a screen reader's.
  let lastRelease = -Infinity;
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    send({ Down: { at: placeOf(event), finger: event.pointerType === "touch" } });
  });
  stage.addEventListener("pointermove", (event) => send({ Move: placeOf(event) }));
  stage.addEventListener("pointerup", (event) => {
    if (event.button !== 0) return;
    lastRelease = event.timeStamp;
    stage.focus({ preventScroll: true });
    unlockSound();
    send({ Up: placeOf(event) });
  });
  stage.addEventListener("pointercancel", () => send("Leave"));
  stage.addEventListener("pointerleave", (event) => event.pointerType === "touch" || send("Leave"));
  // The wheel alone is for the page round the game. With Ctrl, which is also what a touchpad's pinch gives, it zooms a graph.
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

/** A key that is held repeats. Few controls answer that, but it must never start to scroll. */
const usedKeys = new Set();
let lastKey = "";

/** The game's answer to a key that meant something to it. */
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
