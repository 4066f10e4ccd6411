// Making an assignment. The fields, the files and the links all come from `chosen`, so they always agree.
import { dateMade, rememberMade, seedOf, showMade } from "./made.js";
import { gameFile, iframeFor, scormPackage } from "./packages.js";
import { download, element, make, recall, remember } from "./page.js";
import { showGame } from "./player.js";
import { GRADED, PRESETS } from "./presets.js";
import { ask } from "./rust.js";
import { inPageLanguage, pageLanguage, words } from "./words.js";

/**
 * As src/teacher/assignment.rs gives them.
 * @typedef {{ name: string, words: string[], limits: [number, number], value: string }} Field
 * @typedef {{ fields: Field[], query: string, problem: string | null, title: string, has_mark: boolean }} Assignment
 */

const randomSeed = () => String(1 + Math.floor(Math.random() * 999_999));

/** @type {Record<string, string>} */
let chosen = recall().chosen ?? { ...GRADED, ...PRESETS[0].options, seed: randomSeed() };
/** @type {Assignment} */
let assignment;
/** @type {(query: string) => void} */
let onAssignment;

/**
 * @param {Record<string, string>} options
 * @returns {Assignment}
 */
const assignmentOf = (options) => ask({ form: { chosen: options, language: pageLanguage() } });

/** @param {Field} field */
function makeField({ name, words: values, limits: [least, most] }) {
  const option = (/** @type {string} */ value) => make("option", { value }, words(`${name}.${value}`) || words(`value.${value}`) || value);
  const control = values.length ? make("select", { name }, ...values.map(option)) : make("input", { name, type: "number", min: least, max: most });
  return make("label", { id: `field-${name}` }, words(`option.${name}`) || name, control);
}

/** A field that is there already stays, so that typing in it is not disturbed. */
function showFields() {
  const form = element("options");
  const labels = assignment.fields.map((field) => element(`field-${field.name}`) ?? makeField(field));
  [...form.children].filter((label) => !labels.some((wanted) => wanted === label)).forEach((label) => label.remove());
  labels.forEach((label, index) => {
    if (form.children[index] !== label) form.insertBefore(label, form.children[index]);
    const { name, value } = assignment.fields[index];
    const control = /** @type {HTMLInputElement} */ (label.lastElementChild);
    control.placeholder = value;
    if (control !== document.activeElement) control.value = chosen[name] || value;
  });
}

function showLink() {
  const { value, validity } = element("address");
  const isAnAddress = validity.valid && /^https?:\/\//i.test(value) && URL.canParse(value);
  const request = () => ({ link: { address: new URL(value).href, query: assignment.query, language: pageLanguage() } });
  const { link = "", problem = "" } = !value || !assignment.query ? {} : isAnAddress ? ask(request()) : { problem: words("bad-address") };
  element("address-problem").textContent = problem;
  element("link").value = link;
  element("snippet").value = link && iframeFor(link, assignment.title);
  element("links").hidden = !link;
  element("copied").textContent = "";
  remember({ chosen, address: value });
}

function showAssignment() {
  assignment = assignmentOf(chosen);
  const { query, problem, has_mark: hasMark } = assignment;
  showFields();
  for (const { id, options } of PRESETS) {
    element(`preset-${id}`).ariaPressed = String(query === assignmentOf({ ...GRADED, ...options, seed: chosen.seed }).query);
  }
  element("options-problem").textContent = problem ?? (hasMark ? "" : words("no-mark"));
  element("try").disabled = element("get-file").disabled = !query;
  element("get-scorm").disabled = !query || !hasMark;
  showLink();
  showSeed();
  onAssignment(query);
}

function showSeed() {
  const date = dateMade(assignment.query);
  element("seed-hint").textContent = assignment.query && words(date ? "seed-used" : "seed", seedOf(assignment.query), date);
}

/** The teacher has downloaded or copied the assignment. */
function noteMade() {
  rememberMade(assignment.query);
  showSeed();
}

/** @param {Record<string, string>} options */
function chooseAll(options) {
  chosen = options;
  // Safari leaves the focus in a field when a button is pressed, and a field with the focus is not updated.
  element("options").replaceChildren();
  showAssignment();
}

/** @param {string} query The options of an assignment that was made earlier. */
export const restoreForm = (query) => chooseAll(Object.fromEntries(new URLSearchParams(query)));

/** @param {(typeof PRESETS)[number]} preset */
function makePreset({ id, name, about, options }) {
  // The seed stays. If it changed, the codes of a class that has played already would no longer count.
  const onclick = () => chooseAll({ ...GRADED, ...options, seed: chosen.seed });
  return make("button", { id: `preset-${id}`, type: "button", onclick }, make("strong", {}, inPageLanguage(name)), inPageLanguage(about));
}

/** @param {HTMLInputElement} source */
async function copy(source) {
  noteMade();
  source.select();
  const isCopied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  if (!isCopied) source.focus();
  element("copied").textContent = words(isCopied ? "copied" : "copy-by-hand");
}

/** Draws the whole form again, in the page's language. */
export function showForm() {
  element("presets").replaceChildren(...PRESETS.map(makePreset));
  showMade();
  chooseAll(chosen);
}

/** @param {typeof onAssignment} listener Gets the options after each change. They are empty if they have a problem. */
export function watchForm(listener) {
  onAssignment = listener;
  element("address").value = recall().address ?? "";
  element("address").oninput = showLink;
  element("options").onsubmit = (event) => event.preventDefault();
  element("options").oninput = ({ target }) => {
    const { name, value, type, valueAsNumber } = /** @type {HTMLInputElement} */ (target);
    // A number field also takes 1e3 and 3.0, which a link does not.
    chosen[name] = type === "number" && value ? String(valueAsNumber) : value;
    showAssignment();
  };
  // With the seed in its name, this week's file does not replace last week's.
  const fileName = () => `${chosen.game}-${seedOf(assignment.query)}`;
  element("new-seed").onclick = () => chooseAll({ ...chosen, seed: randomSeed() });
  for (const id of ["get-file", "get-scorm"]) element(id).addEventListener("click", noteMade);
  element("try").onclick = () => showGame(assignment.title, assignment.query);
  element("get-file").onclick = () => download(`${fileName()}.html`, gameFile(assignment.query), "text/html");
  element("get-scorm").onclick = () => download(`${fileName()}-scorm.zip`, scormPackage(assignment.query, assignment.title), "application/zip");
  element("copy-link").onclick = () => copy(element("link"));
  element("copy-snippet").onclick = () => copy(element("snippet"));
}
