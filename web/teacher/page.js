// Helpers for the page's elements, for downloads, and for what the page stores in the browser.

const MEMORY = "priests-and-ufos/teacher";

/** @param {string} id */
export const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Strings become text nodes, so nothing that a student typed is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(string | Node)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} base64 */
export const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

/**
 * @typedef {{ query: string, date: string }} Made An assignment that the teacher took away.
 * @returns {{ chosen?: Record<string, string>, address?: string, made?: Made[] }} Nothing about students is stored.
 */
export function recall() {
  try {
    return Object(JSON.parse(localStorage.getItem(MEMORY) ?? ""));
  } catch {
    return {};
  }
}

/** @param {ReturnType<typeof recall>} changes The rest stays, because another tab may have changed it. */
export function remember(changes) {
  try {
    localStorage.setItem(MEMORY, JSON.stringify({ ...recall(), ...changes }));
  } catch {
    // The page works without storage.
  }
}
