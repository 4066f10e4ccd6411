// The page's elements, its storage and its language.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const APP = "priests-and-ufos";
export const stage = byId("stage");
export const lockedOptions = () => document.querySelector("meta[name=options]")?.getAttribute("content") ?? "";

/**
 * `localStorage` is shared by all tabs. `sessionStorage` belongs to one tab, and lasts through a reload.
 * @typedef {"localStorage" | "sessionStorage"} StorageKind
 */

/**
 * The files that could not be written, because the storage is full or switched off. The game is told that saving
 * failed, but it can still resume from this copy after a lost context. `before` is what the storage held then.
 * @type {Map<string, { text: string, before: string | null }>}
 */
const unsaved = new Map();

/**
 * @param {StorageKind} kind
 * @param {string} name
 */
function readFromBrowser(kind, name) {
  try {
    return window[kind].getItem(`${STORAGE_NAME}/${name}`);
  } catch {
    // A sandboxed frame has no storage, and throws an error if we try to use it.
    return null;
  }
}

/**
 * @param {[kind: StorageKind, name: string]} file
 * @returns {string | null}
 */
export function readStored([kind, name]) {
  const stored = readFromBrowser(kind, name);
  const copy = unsaved.get(name);
  // If the stored file has changed, another tab has written it, and our copy is out of date.
  return copy?.before === stored ? copy.text : stored;
}

/** @param {[kind: StorageKind, name: string, text: string]} file */
export function writeStored([kind, name, text]) {
  try {
    window[kind].setItem(`${STORAGE_NAME}/${name}`, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, { text, before: readFromBrowser(kind, name) });
    return false;
  }
}

/** The language for messages that must be given when the game itself cannot run. */
export function guessLanguage() {
  const linked = /[?&#;]lang=(en|zh)/i.exec(`?${lockedOptions()}&${location.href}`)?.[1];
  const saved = /"language":"(\w+)"/.exec(readStored(["localStorage", "save.json"]) ?? "")?.[1];
  return /^zh/i.test(linked ?? saved ?? navigator.language) ? "zh" : "en";
}

/** @param {string} key */
export const say = (key) => TEXTS[document.documentElement.lang][key];

/** @param {string} language */
export function setLanguage(language) {
  document.documentElement.lang = language;
  document.title = say("title");
  document.querySelector("h1")?.replaceChildren(say("title"));
}

/**
 * A program with only one game takes that game's title.
 * @param {string} title
 */
export function setTitle(title) {
  for (const texts of Object.values(TEXTS)) texts.title = title;
  setLanguage(document.documentElement.lang);
}

/** @param {object} message */
export const post = (message) => window.parent.postMessage(message, "*");
