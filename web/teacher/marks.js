// Shows a marked class: a chart of the marks, and a table that can be sorted.
import { element, make } from "./page.js";
import { showGame } from "./player.js";
import { words } from "./words.js";

/**
 * As src/teacher/marks.rs gives it.
 * @typedef {{ name: string, id: string, source: string, mark: number | null, grade: string, old_grade: string, feedback: string, remarks: string[], flags: string[], code: string | null }} Student
 */

/** More rows than this at once would make the page slow. */
const PAGE = 200;
const BANDS = ["0–9", "10–19", "20–29", "30–39", "40–49", "50–59", "60–69", "70–79", "80–89", "90–99", "100"];
const collator = new Intl.Collator(undefined, { numeric: true });

/** @type {Record<string, (a: Student, b: Student) => number>} */
const ORDERS = {
  name: (a, b) => collator.compare(a.name, b.name),
  id: (a, b) => collator.compare(a.id, b.id),
  mark: (a, b) => (a.mark ?? -1) - (b.mark ?? -1),
  reason: (a, b) => b.flags.length - a.flags.length || collator.compare(a.flags.join(), b.flags.join()),
};

/** @type {Student[]} */
let students = [];
let order = { by: "", sign: 1 };
let shownRows = PAGE;

function showSpread() {
  const bandOf = (/** @type {Student} */ { mark }) => (mark === null ? words("none") : BANDS[Math.floor(mark / 10)]);
  const bands = [words("none"), ...BANDS];
  const counts = bands.map((band) => students.filter((student) => bandOf(student) === band).length);
  element("spread").ariaLabel = bands.map((band, index) => words("spread", band, counts[index])).join("; ");
  element("spread").replaceChildren(...bands.map((band, index) => {
    const bar = make("i", {});
    bar.style.height = `${(72 * counts[index]) / Math.max(...counts)}px`;
    return make("div", {}, make("b", {}, String(counts[index] || "")), bar, make("small", {}, band.split("–")[0]));
  }));
}

/**
 * The grade that the table will have. If the old and the new grade differ, the other one is shown beside it.
 * @param {Student} student
 */
function gradeCell({ grade, old_grade: oldGrade, flags }) {
  const unused = (/** @type {string} */ text) => make("small", { className: "unused" }, ` (${text})`);
  if (flags.includes("regraded")) return [grade, unused(words("was", oldGrade))];
  return flags.includes("kept") && grade ? [oldGrade, unused(words("code-earns", grade))] : [oldGrade || grade];
}

/** @param {Student} student */
function makeRow(student) {
  const { name, id, source, feedback, remarks, flags, code } = student;
  const tags = flags.map((flag) => make("span", { className: `flag ${flag}` }, words(`flag.${flag}`)));
  const onclick = () => showGame(name || id, `replay=${code}&menu=off`);
  const watch = code ? make("button", { type: "button", className: "quiet", ariaLabel: words("watch-whom", name || id), onclick }, words("watch")) : "";
  const reason = [...tags, feedback, " ", make("span", { className: "remarks" }, remarks.join(" "))];
  const cells = [[make("bdi", { title: source }, name)], [make("bdi", {}, id)], gradeCell(student), reason, [watch]];
  return make("tr", {}, ...cells.map((cell) => make("td", {}, ...cell)));
}

function showRows() {
  const rows = students.filter((student) => !element("only-flagged").checked || student.flags.length);
  if (order.by) rows.sort((a, b) => order.sign * ORDERS[order.by](a, b));
  element("rows").replaceChildren(...rows.slice(0, shownRows).map(makeRow));
  Object.assign(element("more"), { hidden: rows.length <= shownRows, textContent: words("more", rows.length - shownRows) });
  for (const by of Object.keys(ORDERS)) element(`by-${by}`).ariaSort = by !== order.by ? null : order.sign > 0 ? "ascending" : "descending";
}

/** @param {Student[]} marked */
export function showMarks(marked) {
  students = marked;
  shownRows = PAGE;
  showSpread();
  showRows();
}

export function watchMarks() {
  for (const by of Object.keys(ORDERS)) {
    element(`by-${by}`).onclick = () => {
      order = { by, sign: order.by === by ? -order.sign : 1 };
      showRows();
    };
  }
  element("only-flagged").onchange = showRows;
  element("more").onclick = () => {
    shownRows *= 2;
    showRows();
  };
}
