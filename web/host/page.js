// The page's elements, its storage and its language.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const APP = "priests-and-ufos";
export const stage = byId("stage");
export const lockedOptions = () => document.querySelector("meta[name=options]")?.getAttribute("content") ?? "";

/**
 * A sandboxed frame has no localStorage, and throws an error if we try to use it.
 * There the game saves to memory, so that it can still resume after a lost context.
 * @returns {Pick<Storage, "getItem" | "setItem">}
 */
function openStorage() {
  try {
    localStorage.getItem(STORAGE_NAME);
    return localStorage;
  } catch {
    const memory = new Map();
    return { getItem: (key) => memory.get(key) ?? null, setItem: (key, text) => memory.set(key, text) };
  }
}

const storage = openStorage();

/**
 * @param {string} name
 * @returns {[worked: boolean, text: string | null]}
 */
export function readStored(name) {
  try {
    return [true, storage.getItem(`${STORAGE_NAME}/${name}`)];
  } catch {
    return [false, null];
  }
}

/** @param {[name: string, text: string]} entry */
export function writeStored([name, text]) {
  try {
    storage.setItem(`${STORAGE_NAME}/${name}`, text);
    return true;
  } catch {
    return false;
  }
}

/** The language for messages that must be given when the game itself cannot run. */
export function guessLanguage() {
  const linked = /[?&#;]lang=(en|zh)/i.exec(`?${lockedOptions()}&${location.href}`)?.[1];
  const saved = /"language":"(\w+)"/.exec(readStored("save.json")[1] ?? "")?.[1];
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
