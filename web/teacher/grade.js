// Marking a class. Any change hides the old marks at once, and stops the marking that is running.
import { restoreForm } from "./assign.js";
import { droppedFiles, shownFiles } from "./dropped.js";
import { selectMade } from "./made.js";
import { showMarks } from "./marks.js";
import { download, element, make } from "./page.js";
import { ask, askWorker } from "./rust.js";
import { pageLanguage, words } from "./words.js";

/**
 * As src/teacher/choices.rs gives it.
 * @typedef {{ label: string, name: string, value: string | boolean | null }} Remedy
 * @typedef {import("./dropped.js").Picked} Picked
 */

/** The same limit as in src/teacher/read/document.rs. More is refused here, before it is read into memory. */
const MOST_MEGABYTES = 500;
/** A game file or a package is smaller than this, in bytes. */
const LARGEST_GAME = 10_000_000;
/** How long typing must pause before marking starts, in milliseconds. */
const TYPING_DELAY = 250;
/** The columns that the teacher can choose, and what choosing none means. */
const COLUMNS = { id: "no-column", code: "any-column", mark: "new-column" };

/** @type {Picked[]} */
let picked = [];
/** The teacher's choices for this export. See src/teacher/choices.rs. @type {Record<string, string | number | boolean>} */
let tableChoices = {};
/** The options of the form above. They are expected until the teacher gives a link of their own. */
let formsLink = "";
let stopCheck = () => {};

/** @param {Picked} picked */
const readPicked = async ({ name, file }) => ({ name, bytes: new Uint8Array(await file.arrayBuffer()) });

/**
 * @param {string} status
 * @param {string} problem
 */
function showStatus(status, problem = "") {
  element("status").textContent = status;
  element("grade-problem").textContent = problem;
  element("progress").hidden = !status;
}

/** @param {number} delay In milliseconds. */
function check(delay = 0) {
  stopCheck();
  element("result").hidden = true;
  element("stop-remedies").replaceChildren();
  element("progress").removeAttribute("value");
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > MOST_MEGABYTES * 1e6) return showStatus("", words("too-large", MOST_MEGABYTES));
  showStatus(picked.length ? words("reading") : "");
  if (!picked.length) return;

  let isStopped = false;
  stopCheck = () => (isStopped = true);
  setTimeout(async () => {
    const files = isStopped ? null : await Promise.all(picked.map(readPicked)).catch(() => null);
    if (isStopped) return;
    if (!files) return showAnswer(null);
    const outOf = element("out-of").value ? element("out-of").valueAsNumber : null;
    const choices = { ...tableChoices, language: pageLanguage(), "out-of": outOf, title: element("column-title").value };
    stopCheck = askWorker({ grade: { expect: element("expect").value, choices } }, files, showProgress, showAnswer);
  }, delay);
}

/**
 * @param {number} done
 * @param {number} total
 */
function showProgress(done, total) {
  showStatus(words("playing", done, total));
  element("progress").setAttribute("value", String(done / total));
}

/** @param {any} answer As module/src/request.rs gives it. */
function showAnswer(answer) {
  showStatus("", answer ? answer.problem : words("failed"));
  element("stop-remedies").replaceChildren(...(answer?.remedies ?? []).map(makeRemedy));
  if (!answer?.book) return;
  const { students, totals, notes, remedies, table } = answer.book;
  element("totals").textContent = totals;
  element("notes").replaceChildren(...notes.map((/** @type {string} */ note) => make("li", {}, note)));
  const undo = tableChoices.regrade ? [{ label: words("keep-grades"), name: "regrade", value: false }] : [];
  element("remedies").replaceChildren(...[...remedies, ...undo].map(makeRemedy));
  showColumns(table);
  showMarks(students);
  const stem = picked.length === 1 && picked[0].name !== "-" ? `${picked[0].name.replace(/\.\w+$/, "")}-` : "";
  element("get-marks").onclick = () => download(`${stem}marks.csv`, answer.csv, "text/csv");
  element("result").hidden = false;
}

/** @param {Remedy} remedy */
function makeRemedy({ label, name, value }) {
  const onclick = () => (name === "expect" ? expect(String(value)) : choose(name, value ?? true));
  return make("button", { type: "button", className: "quiet", name, onclick }, label);
}

/** @param {[number, any] | null} table The row of its headings, and how its columns were read. */
function showColumns(table) {
  element("columns").hidden = !table;
  if (!table) return;
  const [headingRow, columns] = table;
  element("heading-row").value = String(headingRow);
  for (const [name, none] of Object.entries(COLUMNS)) {
    const headings = [words(none), ...columns.headings.map((/** @type {string} */ heading, /** @type {number} */ index) => `${index + 1}. ${heading}`)];
    element(`${name}-column`).replaceChildren(...headings.map((heading, number) => make("option", { value: String(number) }, heading)));
    element(`${name}-column`).value = String((columns[name] ?? -1) + 1);
  }
}

/**
 * @param {string} name
 * @param {string | number | boolean} value
 */
function choose(name, value) {
  tableChoices[name] = value;
  check();
}

/** "Regrade" and "anyway" were chosen for the marks that were on screen, so they do not carry over to other options. */
function checkOtherOptions() {
  tableChoices = { ...tableChoices, regrade: false, anyway: false };
  element("restored").textContent = "";
  selectMade();
  check(TYPING_DELAY);
}

/** @param {string} link */
function expect(link) {
  element("expect").value = link;
  checkOtherOptions();
}

/**
 * Puts an earlier assignment back into the form, and marks by its options.
 * @param {string} query
 */
function restore(query) {
  restoreForm(query);
  // The form may refuse old options, but a class that has played them must still get its marks.
  expect(`?${query}`);
}

/**
 * The options inside the file, if it is a game file or a package.
 * @param {Picked} candidate
 * @returns {Promise<string | null>}
 */
async function optionsIn(candidate) {
  const mayBeTheGame = /\.(html?|zip)$/i.test(candidate.name) && candidate.file.size < LARGEST_GAME;
  return mayBeTheGame ? readPicked(candidate).then((file) => ask({ options: {} }, [file]), () => null) : null;
}

/** @param {Picked[]} files */
async function pickFiles(files) {
  element("files").value = element("folder").value = "";
  // Among other files, a game file may be a student's own, so its options are not trusted.
  const query = files.length === 1 && await optionsIn(files[0]);
  if (query) {
    restore(query);
    element("restored").textContent = words("restored", files[0].name);
  } else if (files.length) {
    [picked, tableChoices] = [files, {}];
    element("pasted").value = "";
    element("picked").textContent = files.length === 1 ? files[0].name : words("files", files.length);
    check();
  }
}

function pickPasted() {
  const text = element("pasted").value;
  [picked, tableChoices] = [text.trim() ? [{ name: "-", file: new Blob([text]) }] : [], {}];
  element("picked").textContent = "";
  check(TYPING_DELAY);
}

/** @param {string} query */
export function followForm(query) {
  const isFollowing = ["", formsLink].includes(element("expect").value);
  formsLink = query && `?${query}`;
  if (isFollowing && element("expect").value !== formsLink) expect(formsLink);
  else check(TYPING_DELAY);
}

/** @param {DragEvent} event */
function takeDrop(event) {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  element("mark").scrollIntoView();
  droppedFiles(event.dataTransfer).then(pickFiles, () => {
    pickPasted();
    showStatus("", words("folder-failed"));
  });
}

export function watchExport() {
  for (const id of ["files", "folder"]) {
    const named = (/** @type {File} */ file) => ({ name: file.webkitRelativePath || file.name, file });
    element(id).onchange = () => pickFiles(shownFiles([...element(id).files ?? []].map(named)));
  }
  element("choose-folder").onclick = () => element("folder").click();
  element("pasted").oninput = pickPasted;
  element("expect").oninput = checkOtherOptions;
  element("made").onchange = () => element("made").value && restore(element("made").value);
  for (const id of ["out-of", "column-title"]) element(id).oninput = () => check(TYPING_DELAY);
  for (const name of Object.keys(COLUMNS)) element(`${name}-column`).onchange = () => choose(`${name}-column`, element(`${name}-column`).value);
  element("heading-row").onchange = () => element("heading-row").reportValidity() && choose("heading-row", element("heading-row").valueAsNumber);
  // The whole page takes drops. Otherwise, the browser would leave the page to show the file.
  document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.ondrop = takeDrop;
}
