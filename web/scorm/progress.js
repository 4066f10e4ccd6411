// What a student has earned and played so far. The course site keeps one copy, and the browser keeps another.

/**
 * @typedef {object} Progress
 * @property {number} mark The best mark, or 0 if there is none.
 * @property {string} [code] The replay code that earned the mark.
 * @property {object} [game] The unfinished game.
 * @property {number} revision Goes up with each move. Two computers' clocks may differ, so time cannot tell which game is newer.
 */

export const FULL_MARK = 100;
/** The standard's limit for `suspend_data`, in characters. */
const LONGEST_DATA = 4096;

/**
 * @param {string | null} json
 * @returns {any} An empty object if the text is damaged.
 */
export function parseObject(json) {
  try {
    return Object(JSON.parse(json ?? ""));
  } catch {
    return {};
  }
}

/**
 * Fills in the fields that are missing or damaged.
 * @param {any} fields
 * @returns {Progress}
 */
export function toProgress({ mark, code, game, revision }) {
  const best = Number.isInteger(mark) && mark > 0 && mark <= FULL_MARK ? { mark, code } : { mark: 0 };
  return { ...best, game, revision: Number.isInteger(revision) ? revision : 0 };
}

/**
 * The better mark with its code, and the newer game. In a tie, `first` wins.
 * @param {Progress} first
 * @param {Progress} second
 * @returns {Progress}
 */
export function merge(first, second) {
  const better = second.mark > first.mark || (second.mark === first.mark && !first.code) ? second : first;
  const newer = second.revision > first.revision ? second : first;
  return { mark: better.mark, code: better.code, game: newer.game, revision: newer.revision };
}

/**
 * The text for `suspend_data`. If it is too long, the game is left out, and then the code.
 * @param {Progress} progress
 */
export function pack({ mark, code, game, revision }) {
  const forms = [{ mark, code, game, revision }, { mark, code, revision }, { mark, revision }];
  return forms.map((form) => JSON.stringify(form)).find((json) => json.length <= LONGEST_DATA) ?? "";
}
