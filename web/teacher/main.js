// The teacher's page. The builder joins these modules into teacher.html.
import { showForm, watchForm } from "./assign.js";
import { followForm, watchExport } from "./grade.js";
import { watchMarks } from "./marks.js";
import { element } from "./page.js";
import { loadRust } from "./rust.js";
import { pageLanguage, words } from "./words.js";

/** @param {string} language */
function setPageLanguage(language) {
  document.documentElement.lang = language;
  document.title = words("title");
}

function startPage() {
  watchForm(followForm);
  watchExport();
  watchMarks();
  showForm();
  element("language").onclick = () => {
    setPageLanguage(pageLanguage() === "zh" ? "en" : "zh");
    showForm();
  };
  element("tools").inert = false;
}

setPageLanguage(/^zh/i.test(new URLSearchParams(location.search).get("lang") ?? navigator.language) ? "zh" : "en");
loadRust().then(startPage, () => (element("options-problem").textContent = words("too-old")));
