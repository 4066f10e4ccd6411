// Gives the page's input to macroquad, for functions such as `is_key_down` and `mouse_position`. It cancels no event.
import { callGame, requestFrame } from "./game.js";
import { stage } from "./page.js";
import { pixelDensity, takesKeys } from "./screen.js";

/** miniquad's numbers for the phases of a touch. */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** The left, middle and right buttons: the browser's bit in `buttons`, by the browser's number in `button`. */
const BUTTON_BITS = [1, 4, 2];
/** miniquad's numbers for the same buttons. */
const BUTTON_NUMBERS = [0, 2, 1];

/**
 * The keys and buttons that are down. We tell macroquad about a release only if we told it about the press.
 */
const heldKeys = new Set();
const heldButtons = new Set();

/**
 * A scene reads macroquad's input during a frame, so every event is followed by a frame, as in the window.
 * @param {(game: GameExports) => void} call
 */
function tellMacroquad(call) {
  callGame(() => call(wasm_exports));
  requestFrame();
}

/** @param {PointerEvent} event */
const canvasPosition = (event) => [event.clientX, event.clientY].map((length) => length * pixelDensity());

/** @param {KeyboardEvent} event */
const modifiersOf = (event) => (event.shiftKey ? 1 : 0) + (event.ctrlKey ? 2 : 0) + (event.altKey ? 4 : 0);

/**
 * @param {PointerEvent} event
 * @param {number} phase
 */
function forwardTouch(event, phase) {
  const [x, y] = canvasPosition(event);
  tellMacroquad((game) => game.touch(phase, event.pointerId, x, y));
  // A touch also presses macroquad's left button, and macroquad leaves that down if the touch is cancelled.
  if (event.type === "pointercancel") tellMacroquad((game) => game.mouse_up(x, y, 0));
}

/**
 * While one button is down, the browser reports another button's press or release as a move. So this looks at every event.
 * @param {PointerEvent} event
 */
function forwardMouse(event) {
  const [x, y] = canvasPosition(event);
  const hasLeft = event.type === "pointerleave";
  if (!hasLeft) tellMacroquad((game) => game.mouse_move(x, y));
  BUTTON_NUMBERS.forEach((number, button) => {
    const isDown = !hasLeft && (event.buttons & BUTTON_BITS[button]) !== 0;
    if (isDown && event.button === button) {
      heldButtons.add(button);
      tellMacroquad((game) => game.mouse_down(x, y, number));
    } else if (!isDown && heldButtons.delete(button)) {
      tellMacroquad((game) => game.mouse_up(x, y, number));
    }
  });
}

/** @param {KeyboardEvent} event */
function forwardKeyDown(event) {
  // macOS reports no release for a key that was pressed with ⌘.
  if (stage.inert || !takesKeys() || event.metaKey) return;
  const key = into_sapp_keycode(event.code);
  if (key === undefined) return;
  heldKeys.add(event.code);
  tellMacroquad((game) => game.key_down(key, modifiersOf(event), event.repeat));
  if (event.key.length === 1 && !event.ctrlKey) tellMacroquad((game) => game.key_press(event.key.charCodeAt(0)));
}

/** @param {KeyboardEvent} event */
function forwardKeyUp(event) {
  const key = heldKeys.delete(event.code) && into_sapp_keycode(event.code);
  if (key) tellMacroquad((game) => game.key_up(key, modifiersOf(event)));
}

/** A page without the focus gets no release events, so tell macroquad to release everything now. */
function releaseAll() {
  if (heldKeys.size + heldButtons.size > 0) tellMacroquad((game) => game.focus(false));
  heldKeys.clear();
  heldButtons.clear();
}

export function forwardInput() {
  for (const [type, phase] of Object.entries(TOUCH_PHASES)) {
    stage.addEventListener(/** @type {keyof typeof TOUCH_PHASES} */ (type), (event) => {
      if (event.pointerType === "touch") forwardTouch(event, phase);
      else forwardMouse(event);
    });
  }
  stage.addEventListener("pointerleave", (event) => event.pointerType === "touch" || forwardMouse(event));
  // One click of the wheel counts as 1, as in the desktop window on X11.
  stage.addEventListener("wheel", ({ deltaX, deltaY }) => {
    tellMacroquad((game) => game.mouse_wheel(-Math.sign(deltaX), -Math.sign(deltaY)));
  }, { passive: true });
  window.addEventListener("keydown", forwardKeyDown);
  window.addEventListener("keyup", forwardKeyUp);
  window.addEventListener("blur", releaseAll);
}
