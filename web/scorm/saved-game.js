// Carries an unfinished game to another computer. Only this file knows how the game stores its unfinished games.
import { parseObject } from "./progress.js";

/**
 * The game's file for this student: see src/replay/student.rs. It lists their games from all activities, newest first.
 * @param {string} student
 */
function savedGamesKey(student) {
  const bytes = new TextEncoder().encode(student.replace(/^0+(?=.)/, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase()));
  return `priests-and-ufos/unfinished-${[...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("")}.json`;
}

/**
 * Calls `onSave` with the unfinished game each time it is saved, and with nothing when it has ended.
 * @param {string} student
 * @param {string} gameAddress Other activities write to the same file, but from other addresses.
 * @param {(game?: object) => void} onSave
 */
export function watchSavedGame(student, gameAddress, onSave) {
  window.addEventListener("storage", ({ key, url, oldValue, newValue }) => {
    if (key !== savedGamesKey(student) || !url.startsWith(gameAddress)) return;
    const [before, after] = [oldValue, newValue].map((json) => parseObject(json).games ?? []);
    const isAsBefore = (/** @type {any} */ game) => before.some((/** @type {any} */ old) => hasSameMoves(old, game) && old.step === game.step);
    const saved = after.find((/** @type {any} */ game) => !isAsBefore(game));
    if (saved || after.length < before.length) onSave(saved);
  });
}

/**
 * The game also saves when only time has passed.
 * @param {any} game
 * @param {any} other
 */
export const hasSameMoves = (game, other) => game?.code === other?.code;

/**
 * Replaces this browser's unfinished game. Either game may be missing.
 * @param {string} student
 * @param {any} oldGame
 * @param {any} newGame
 */
export function replaceSavedGame(student, oldGame, newGame) {
  try {
    const { version = 1, games = [] } = parseObject(localStorage.getItem(savedGamesKey(student)));
    const { link, key } = newGame ?? oldGame ?? {};
    const others = games.filter((/** @type {any} */ game) => game.link !== link || game.key !== key);
    localStorage.setItem(savedGamesKey(student), JSON.stringify({ version, games: newGame ? [newGame, ...others] : others }));
  } catch {
    // With no storage, the game starts from the beginning. The mark does not depend on it.
  }
}
