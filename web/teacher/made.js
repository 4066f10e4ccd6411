// The assignments that the teacher has downloaded or copied in this browser, so that they can be marked later.
import { element, make, recall, remember } from "./page.js";
import { PRESETS } from "./presets.js";
import { inPageLanguage, words } from "./words.js";

/** @param {string} query */
export const seedOf = (query) => new URLSearchParams(query).get("seed");

const allMade = () => recall().made ?? [];

/** @param {string} date As `toISOString` writes it. */
const spellDate = (date) => new Date(date).toLocaleDateString(inPageLanguage(["en-GB", "zh-CN"]), { dateStyle: "medium" });

/**
 * The day on which this assignment was first made. Empty if it is new.
 * @param {string} query
 */
export function dateMade(query) {
  const made = allMade().find((other) => other.query === query);
  return made ? spellDate(made.date) : "";
}

/**
 * The name of the preset that the assignment started from.
 * @param {string} query
 */
function presetName(query) {
  const given = new URLSearchParams(query);
  const size = (/** @type {(typeof PRESETS)[number]} */ preset) => Object.keys(preset.options).length;
  const fitting = PRESETS.filter(({ options }) => Object.entries(options).every(([name, value]) => given.get(name) === value));
  const closest = fitting.sort((a, b) => size(b) - size(a))[0];
  // Every game fits the preset that sets only the game, so that preset's name could be wrong.
  return closest && size(closest) > 1 ? inPageLanguage(closest.name) : words(`value.${given.get("game")}`);
}

export function showMade() {
  const option = (/** @type {import("./page.js").Made} */ { query, date }) => make("option", { value: query }, words("made", spellDate(date), presetName(query), seedOf(query)));
  element("made").replaceChildren(make("option", { value: "" }, "…"), ...allMade().map(option));
  element("earlier").hidden = !allMade().length;
  selectMade();
}

/** Selects the assignment whose options are expected, if it is in the list. */
export function selectMade() {
  const query = element("expect").value.slice(1);
  element("made").value = dateMade(query) ? query : "";
}

/** @param {string} query */
export function rememberMade(query) {
  if (!dateMade(query)) remember({ made: [{ query, date: new Date().toISOString() }, ...allMade()] });
  showMade();
}
