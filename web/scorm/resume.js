// What the site keeps in `suspend_data`: the best code, and the game in progress, for use on another computer.

/** @typedef {{ code?: string, mark?: number, game?: object }} Kept */

/** By the standard. */
const LONGEST_DATA = 4096;

/**
 * Where the game keeps a student's unfinished games: see src/shell/student.rs.
 * @param {string} id
 */
export function storageKey(id) {
  const bytes = new TextEncoder().encode(id.replace(/^0+(?=.)/, "").replace(/[A-Z]/g, (letter) => letter.toLowerCase()));
  return `priests-and-ufos/unfinished-${[...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("")}.json`;
}

/**
 * @param {string | null} json
 * @returns {any} An empty object if it is damaged.
 */
export function parse(json) {
  try {
    return Object(JSON.parse(json ?? ""));
  } catch {
    return {};
  }
}

/**
 * As much as fits: the game in progress goes first, then the code.
 * @param {Kept} kept
 */
export function pack({ mark, code, game }) {
  const forms = [{ mark, code, game }, { mark, code }, { mark }].map((form) => JSON.stringify(form));
  return forms.find((json) => json.length <= LONGEST_DATA) ?? "";
}

/**
 * Puts the site's game in progress into this browser, unless the browser has that game already.
 * @param {string} id
 * @param {any} game
 */
export function restore(id, game) {
  try {
    const { version = 1, games = [] } = parse(localStorage.getItem(storageKey(id)));
    if (games.some((/** @type {any} */ other) => other.key === game.key)) return;
    localStorage.setItem(storageKey(id), JSON.stringify({ version, games: [game, ...games] }));
  } catch {
    // With no storage the game starts afresh. The mark is safe on the site.
  }
}
