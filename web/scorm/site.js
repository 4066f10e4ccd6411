// The course site, through SCORM 1.2. A site may answer nothing, refuse or throw, and none of that stops the game.

/** @typedef {Record<string, (...values: string[]) => unknown>} Api */

/** @param {Window | null} start */
function findApiFrom(start) {
  for (let place = start; place; place = place === place.parent ? null : place.parent) {
    try {
      const api = Reflect.get(place, "API");
      if (api?.LMSInitialize) return /** @type {Api} */ (api);
    } catch {
      // A window of another origin cannot be read, but one above it may be.
    }
  }
  return null;
}

const api = findApiFrom(window) ?? findApiFrom(window.opener) ?? findApiFrom(window.top?.opener);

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

export const hasSite = api !== null;
export const begin = () => call("LMSInitialize", "") === "true";
export const commit = () => call("LMSCommit", "") === "true";
export const finish = () => call("LMSFinish", "");

/** @param {string} element */
export const get = (element) => call("LMSGetValue", `cmi.${element}`);

/**
 * @param {string} element
 * @param {string} value
 */
export const set = (element, value) => call("LMSSetValue", `cmi.${element}`, value) === "true";
