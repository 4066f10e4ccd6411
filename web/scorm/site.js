// The connection to the course site, through SCORM 1.2. A site may refuse a call or throw, and that never stops the game.

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

/** How long the site's server may take to answer, in milliseconds. */
const ANSWER_TIMEOUT = 10_000;

/** @type {Api | null} */
let api = null;

/** @param {Window | null} start */
function findApiFrom(start) {
  for (let place = start; place; place = place === place.parent ? null : place.parent) {
    try {
      const found = Reflect.get(place, "API");
      if (found?.LMSInitialize) return /** @type {Api} */ (found);
    } catch {
      // A window of another origin cannot be read, but its parent may be of our origin.
    }
  }
  return null;
}

/**
 * @param {string} name
 * @param {string[]} values
 */
function call(name, ...values) {
  try {
    return String(api?.[name](...values) ?? "");
  } catch {
    return "";
  }
}

/** Waits until the site answers, however long that takes. Open edX often makes its API after this page has loaded. */
export async function connect() {
  for (let delay = 50; ; delay = Math.min(delay * 1.5, 2000)) {
    api = findApiFrom(window) ?? findApiFrom(window.opener) ?? findApiFrom(window.top?.opener);
    if (call("LMSInitialize", "") === "true") return;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}

export const commit = () => call("LMSCommit", "") === "true";
export const finish = () => call("LMSFinish", "");

/** @param {string} element */
export const get = (element) => call("LMSGetValue", `cmi.${element}`);

/**
 * @param {string} element
 * @param {string} value
 */
export const set = (element, value) => call("LMSSetValue", `cmi.${element}`, value) === "true";

/**
 * Moodle and Open edX say that a commit worked even with no network, so we ask their server for this page.
 * A redirect counts as a failure, because it leads to a login page.
 */
export function isReachable() {
  const request = new AbortController();
  setTimeout(() => request.abort(), ANSWER_TIMEOUT);
  return fetch(location.href, { cache: "no-store", redirect: "error", signal: request.signal }).then((response) => response.ok, () => false);
}
