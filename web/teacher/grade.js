// Marking a class. Any change takes the old marks away at once, and stops a check that is under way.
import { droppedFiles } from "./dropped.js";
import { showMarks } from "./marks.js";
import { download, element, make } from "./page.js";
import { askAside } from "./rust.js";
import { pageLanguage, words } from "./words.js";

/** As src/grading/read/document.rs has it. More is refused here, before it is read into memory. */
const MOST_MEGABYTES = 256;
/** How long typing must rest before a check, in milliseconds. */
const TYPING_DELAY = 250;
/** The columns that the teacher can choose, and what choosing none means. */
const COLUMNS = { id: "no-column", code: "any-column", mark: "new-column" };

/** @type {import("./dropped.js").Picked[]} */
let picked = [];
/** What the teacher has said of this table: see src/grading/choices.rs. @type {Record<string, string | number>} */
let tableChoices = {};
/** The options of the form above. They are expected until the teacher gives a link of their own. */
let formsLink = "";
let stopCheck = () => {};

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
  element("result").hidden = element("question").hidden = true;
  element("progress").removeAttribute("value");
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > MOST_MEGABYTES * 1e6) return showStatus("", words("too-large", MOST_MEGABYTES));
  showStatus(picked.length ? words("reading") : "");
  if (!picked.length) return;

  let isStopped = false;
  stopCheck = () => (isStopped = true);
  setTimeout(async () => {
    const read = async (/** @type {(typeof picked)[number]} */ { name, file }) => ({ name, bytes: new Uint8Array(await file.arrayBuffer()) });
    const files = isStopped ? null : await Promise.all(picked.map(read)).catch(() => null);
    if (isStopped) return;
    if (!files) return showAnswer(null);
    const outOf = element("out-of").value ? element("out-of").valueAsNumber : null;
    const choices = { ...tableChoices, language: pageLanguage(), out_of: outOf, title: element("column-title").value };
    stopCheck = askAside({ grade: { expect: element("expect").value, choices } }, files, showProgress, showAnswer);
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
  if (answer?.question) showQuestion(answer.question);
  if (!answer?.book) return;
  const { students, grades, totals, notes, likelier_link: likelierLink, table } = answer.book;
  element("totals").textContent = totals;
  element("notes").replaceChildren(...notes.map((/** @type {string} */ note) => make("li", {}, note)));
  element("use-likelier").hidden = !likelierLink;
  element("use-likelier").onclick = () => {
    element("expect").value = likelierLink;
    check();
  };
  showColumns(table);
  showMarks(students.map((/** @type {object} */ student, /** @type {number} */ index) => ({ ...student, grade: grades[index] })));
  const stem = picked.length === 1 && picked[0].name !== "-" ? `${picked[0].name.replace(/\.\w+$/, "")}-` : "";
  element("get-marks").onclick = () => download(`${stem}marks.csv`, answer.csv, "text/csv");
  element("result").hidden = false;
}

/** @param {{ words: string, columns: [number, string][] }} question */
function showQuestion({ words: asked, columns }) {
  const button = (/** @type {[number, string]} */ [number, heading]) => {
    const onclick = () => choose("code_column", String(number));
    return make("button", { type: "button", className: "quiet", onclick }, heading || String(number));
  };
  element("question").replaceChildren(make("p", {}, asked), ...columns.map(button), button([0, words("all-columns")]));
  element("question").hidden = false;
}

/** @param {[number, any] | null} table The row of its headings, and what its columns were taken for. */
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
 * @param {string | number} value
 */
function choose(name, value) {
  tableChoices[name] = value;
  check();
}

/** @param {typeof picked} files */
function pickFiles(files) {
  if (!files.length) return;
  [picked, tableChoices] = [files, {}];
  element("pasted").value = element("files").value = "";
  element("picked").textContent = files.length === 1 ? files[0].name : words("files", files.length);
  check();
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
  if (isFollowing) element("expect").value = formsLink;
  check(TYPING_DELAY);
}

export function watchExport() {
  element("files").onchange = () => pickFiles([...element("files").files ?? []].map((file) => ({ name: file.name, file })));
  element("pasted").oninput = pickPasted;
  for (const id of ["expect", "out-of", "column-title"]) element(id).oninput = () => check(TYPING_DELAY);
  for (const name of Object.keys(COLUMNS)) element(`${name}-column`).onchange = () => choose(`${name}_column`, element(`${name}-column`).value);
  element("heading-row").onchange = () => element("heading-row").reportValidity() && choose("heading_row", element("heading-row").valueAsNumber);
  // Anywhere on the page: a browser would otherwise leave it to show the file.
  document.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    element("mark").scrollIntoView();
    droppedFiles(event.dataTransfer).then(pickFiles, () => showAnswer(null));
  };
}
