// Making an assignment. The fields and all that is made from them are drawn from `chosen`, so they always agree.
import { gameFile, iframeFor, scormPackage } from "./packages.js";
import { download, element, make, recall, remember } from "./page.js";
import { showGame } from "./player.js";
import { GRADED, PRESETS } from "./presets.js";
import { ask } from "./rust.js";
import { inPageLanguage, pageLanguage, words } from "./words.js";

/**
 * As src/grading/assignment.rs gives them.
 * @typedef {{ name: string, words: string[], limits: [number, number], value: string }} Field
 * @typedef {{ fields: Field[], query: string, problem: string | null, title: string, has_mark: boolean }} Assignment
 */

/** @param {Record<string, string>} options */
const graded = (options) => ({ ...GRADED, seed: String(1 + Math.floor(Math.random() * 9999)), ...options });

/** @type {Record<string, string>} */
let chosen = recall().chosen ?? graded(PRESETS[0].options);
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
  onAssignment(query);
}

/** @param {(typeof PRESETS)[number]} preset */
function makePreset({ id, name, about, options }) {
  const onclick = () => {
    chosen = graded(options);
    // Safari leaves the focus in a field when a button is pressed.
    element("options").replaceChildren();
    showAssignment();
  };
  return make("button", { id: `preset-${id}`, type: "button", onclick }, make("strong", {}, inPageLanguage(name)), inPageLanguage(about));
}

/** @param {HTMLInputElement} source */
async function copy(source) {
  source.select();
  const isCopied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  if (!isCopied) source.focus();
  element("copied").textContent = words(isCopied ? "copied" : "copy-by-hand");
}

/** Draws the form anew, in the page's language. */
export function showForm() {
  element("presets").replaceChildren(...PRESETS.map(makePreset));
  element("options").replaceChildren();
  showAssignment();
}

/** @param {typeof onAssignment} listener Hears the options at each change; they are empty while they have a problem. */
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
  // The seed tells one week's file from another's.
  const fileName = () => `${chosen.game}-${new URLSearchParams(assignment.query).get("seed")}`;
  element("try").onclick = () => showGame(assignment.title, assignment.query);
  element("get-file").onclick = () => download(`${fileName()}.html`, gameFile(assignment.query), "text/html");
  element("get-scorm").onclick = () => download(`${fileName()}-scorm.zip`, scormPackage(assignment.query, assignment.title), "application/zip");
  element("copy-link").onclick = () => copy(element("link"));
  element("copy-snippet").onclick = () => copy(element("snippet"));
}
