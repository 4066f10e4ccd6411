// The page's elements, its storage and its language.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const APP = "priests-and-ufos";
export const stage = byId("stage");
export const lockedOptions = () => document.querySelector("meta[name=options]")?.getAttribute("content") ?? "";

/**
 * Merely naming localStorage throws in a sandboxed frame.
 * @param {string} name
 * @returns {[worked: boolean, text: string | null]}
 */
export function readStored(name) {
  try {
    return [true, localStorage.getItem(`${APP}/${name}`)];
  } catch {
    return [false, null];
  }
}

/** @param {[name: string, text: string]} entry */
export function writeStored([name, text]) {
  try {
    localStorage.setItem(`${APP}/${name}`, text);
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

/** @param {object} message */
export const post = (message) => window.parent.postMessage(message, "*");
