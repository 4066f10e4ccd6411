// The sample lesson: it embeds the games, writes a teacher's link, and has the game check codes.
// A classic script, since modules do not load from file://.
"use strict";

(() => {
  /**
   * The messages `finished` and `verified`: see docs/embedding.md.
   * @typedef {{ result: { assisted: boolean, replay: string }, words: Record<string, string[]> }} Finished
   * @typedef {{ line?: number, error?: string, outcome?: string, repeat_of?: object }} Row
   * @typedef {{ results: Row[], table: { headings: string[], rows: string[][], totals: string } }} Verified
   */

  const APP = "priests-and-ufos";
  const GAME_FILE = "dist/priests-and-ufos.html";
  const PERMISSIONS = "fullscreen; clipboard-write";
  const LESSON = { crossing: "game=crossing&menu=off", ufo: "game=ufo&menu=off&rounds=1&seed=7" };
  const LONGEST_NAME = 60;
  /** How long typing must rest before the preview reloads, in milliseconds. */
  const PREVIEW_DELAY = 300;

  /** In English and in Chinese. */
  const WORDS = {
    time: ["{0} s", "{0} 秒"],
    assisted: ["assisted", "用了辅助"],
    unchecked: [". With no link, any puzzle or seed passes: read the Options column.", "。没有填作业链接，任何关卡和种子都算有效，请留意“选项”一栏。"],
    "no-codes": ["No replay code found. Each starts with pu2 or pu1.", "没有找到回放码。回放码以 pu2 或 pu1. 开头。"],
    checking: ["Waiting for the first game on this page, which checks the codes…", "正在等待本页的第一个游戏核验回放码……"],
    range: ["{0}: give a whole number from {1} to {2}.", "{0}：请填写 {1} 到 {2} 之间的整数。"],
    "bad-address": ["Give the whole address, starting with https://.", "请填写以 https:// 开头的完整地址。"],
    "local-address": ["Until you give an address, the link works only on this computer.", "填写地址之前，链接只能在这台电脑上使用。"],
    copied: ["Copied.", "已复制。"],
    "copy-by-hand": ["It is selected: copy it with Ctrl+C or ⌘C.", "已选中，请按 Ctrl+C 或 ⌘C 复制。"],
  };

  const root = document.documentElement;
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} id */
  const box = (id) => /** @type {HTMLInputElement} */ (byId(id));
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  /** @param {string} id */
  const gameIn = (id) => byId(id).querySelector("iframe")?.contentWindow;
  const form = /** @type {HTMLFormElement} */ (byId("options"));
  /** @param {string} name */
  const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

  /**
   * @param {keyof typeof WORDS} key
   * @param {unknown[]} values
   */
  const say = (key, ...values) => WORDS[key][root.lang === "zh" ? 1 : 0].replace(/\{(\d)\}/g, (_, index) => String(values[index]));

  /**
   * Strings become text nodes, so nothing that was pasted is ever read as HTML.
   * @param {string} tag
   * @param {(string | Node)[]} children
   */
  function make(tag, ...children) {
    const element = document.createElement(tag);
    element.append(...children);
    return element;
  }

  // The games

  /** @type {Record<string, Finished[]>} */
  const results = { crossing: [], ufo: [] };

  /**
   * A new frame each time, because changing `src` would add to the browser's history.
   * @param {string} id
   * @param {string} query
   */
  function embed(id, query) {
    const [holder, src] = [byId(id), `${GAME_FILE}?${query}`];
    if (holder.querySelector("iframe")?.getAttribute("src") === src) return;
    const frame = Object.assign(document.createElement("iframe"), { src, allow: PERMISSIONS, title: holder.dataset[root.lang] });
    holder.replaceChildren(frame, /** @type {HTMLTemplateElement} */ (byId("silence")).content.cloneNode(true));
  }

  /** @param {MessageEvent} event */
  function hear({ source, data }) {
    const id = ["crossing", "ufo", "preview"].find((id) => gameIn(id) === source);
    if (!id || data?.app !== APP) return;
    byId(id).querySelector(".silence")?.remove();
    if (data.type === "finished" && id in results) {
      results[id].push(data);
      byId(`${id}-results`).append(resultLine(data));
    }
    if (id !== "crossing") return;
    if (data.type === "ready") {
      limitFields(data.limits);
      askForVerdicts();
    }
    if (data.type === "verified") showVerdicts(data);
    if (data.type === "error") fault = data.message;
  }

  /** @param {Finished} finished */
  function resultLine({ result, words }) {
    const [outcome, summary, seconds] = words[root.lang];
    const details = [summary, say("time", seconds), ...(result.assisted ? [say("assisted")] : [])];
    return make("p", make("strong", outcome), ` · ${details.join(" · ")}`, make("code", result.replay));
  }

  // The teacher's link

  let previewTimer = 0;

  /** @param {Record<string, { min: number, max: number }>} limits What the game allows of each number. */
  function limitFields(limits) {
    for (const input of form.querySelectorAll("input")) Object.assign(input, limits[input.name]);
    showAssignment();
  }

  /** Shows only the options that apply; the others are disabled, which keeps them out of the link. */
  function showFields() {
    const game = field("game").value;
    const conditions = [game, game === "ufo" && field("mode").value, field("help").value === "on" && "help"];
    for (const label of all("[data-when]")) {
      label.hidden = !conditions.includes(label.dataset.when ?? "");
      label.querySelector("input, select")?.toggleAttribute("disabled", label.hidden);
    }
    if (field("priests").validity.valid) field("devils").max = String(field("priests").valueAsNumber);
  }

  /** Defaults are spelled out too, because `verify` holds a code only to what the link sets. */
  function chosenQuery() {
    // A number field also takes 1e3 and 3.0, which a link does not.
    const spell = (/** @type {string} */ name) => (field(name).type === "number" ? field(name).valueAsNumber : field(name).value);
    return [...new FormData(form)].filter(([, value]) => value).map(([name]) => `${name}=${spell(name)}`).join("&");
  }

  /** Where students will find the game, or null if what the teacher typed is no web address. */
  function gameAddress() {
    const { value, validity } = box("address");
    if (!value) return new URL(GAME_FILE, location.href);
    return validity.valid && /^https?:\/\//i.test(value) ? new URL(value) : null;
  }

  /**
   * @param {URL} address
   * @param {string} query
   */
  function linkTo(address, query) {
    // A query that is there already may be signed, so it is left alone.
    return Object.assign(new URL(address), address.search ? { hash: query } : { search: query, hash: "" }).href;
  }

  /** @param {string} link */
  function snippetFor(link) {
    const frame = document.createElement("iframe");
    const title = byId(field("game").value).dataset[field("lang").value || root.lang] ?? "";
    const attributes = { src: link, title, width: "960", height: "540", style: "max-width: 100%; border: 0", allow: PERMISSIONS };
    Object.entries(attributes).forEach(([name, value]) => frame.setAttribute(name, value));
    return frame.outerHTML;
  }

  function showAssignment() {
    showFields();
    const wrong = /** @type {HTMLInputElement | null} */ (form.querySelector("input:invalid"));
    const name = wrong?.closest("label")?.querySelector(`[lang=${root.lang}]`)?.textContent;
    byId("options-problem").textContent = wrong ? say("range", name, wrong.min, wrong.max) : "";
    const address = gameAddress();
    byId("address-problem").textContent = !address ? say("bad-address") : address.protocol === "file:" ? say("local-address") : "";

    const query = chosenQuery();
    const link = address && !wrong ? linkTo(address, query) : "";
    box("link").value = link;
    box("snippet").value = link && snippetFor(link);
    byId("copied").textContent = "";
    all("[data-copies], #use-link").forEach((button) => button.toggleAttribute("disabled", !link));
    clearTimeout(previewTimer);
    if (!wrong) previewTimer = window.setTimeout(embed, PREVIEW_DELAY, "preview", field("lang").value ? query : `${query}&lang=${root.lang}`);
  }

  /** @param {HTMLInputElement} source */
  async function copy(source) {
    source.select();
    try {
      await navigator.clipboard.writeText(source.value);
      byId("copied").textContent = say("copied");
    } catch {
      source.focus();
      byId("copied").textContent = say("copy-by-hand");
    }
  }

  // The class's codes

  /**
   * What was last submitted. It is asked again when the game reloads, so an early press is not lost.
   * @type {{ text: string, expect: string } | undefined}
   */
  let question;
  /** Why the game that checks codes cannot run, if it has said so. */
  let fault = "";

  function askForVerdicts() {
    if (!question) return;
    byId("verdicts").hidden = true;
    byId("summary").textContent = fault || say("checking");
    gameIn("crossing")?.postMessage({ app: APP, type: "verify", ...question }, "*");
  }

  /** They are about codes or a link that have since been changed. */
  function forgetVerdicts() {
    question = undefined;
    byId("verdicts").hidden = true;
    byId("summary").textContent = "";
  }

  /** @param {Verified} verified */
  function showVerdicts({ results, table: { headings, rows, totals } }) {
    // A row with no line is about the whole request, such as a link with a bad option.
    const refusal = results.length ? results.find((row) => !row.line)?.error : say("no-codes");
    const caution = question?.expect.trim() ? "" : say("unchecked");
    byId("summary").textContent = refusal ?? totals + caution;
    const table = /** @type {HTMLTableElement} */ (byId("verdicts"));
    table.hidden = Boolean(refusal);
    table.rows[0].replaceChildren(...headings.map((heading) => make("th", heading)));
    table.tBodies[0].replaceChildren();
    const lines = question?.text.split("\n") ?? [];
    results.forEach((row, index) => {
      const [place, ...rest] = rows[index];
      const where = [place, nameIn(lines[(row.line ?? 0) - 1] ?? "")].filter(Boolean).join("\n");
      table.tBodies[0].append(verdictRow(row, [where, ...rest], headings));
    });
  }

  /** @param {string} line The text that a code stood in. What comes before the code is usually a name. */
  function nameIn(line) {
    return line.slice(0, Math.max(0, line.search(/(https?:\S{0,500})?pu(\d+\.|2\w{14})/))).slice(0, LONGEST_NAME).replace(/[\s,;:，：]+$/, "");
  }

  /**
   * @param {Row} row
   * @param {string[]} cells
   * @param {string[]} headings
   */
  function verdictRow(row, cells, headings) {
    const element = make("tr");
    element.dataset.outcome = row.outcome;
    element.className = row.error ? "invalid" : row.repeat_of ? "repeated" : "";
    cells.forEach((cell, column) => (element.appendChild(make("td", cell)).dataset.heading = headings[column]));
    return element;
  }

  // The page

  /** @param {string} language */
  function speak(language) {
    root.lang = language;
    fault = "";
    all("title, option[data-en]").forEach((element) => element.replaceChildren(element.dataset[language] ?? ""));
    for (const [id, query] of Object.entries(LESSON)) {
      embed(id, `${query}&lang=${language}`);
      byId(`${id}-results`).replaceChildren(...results[id].map(resultLine));
    }
    showAssignment();
  }

  window.addEventListener("message", hear);
  byId("language").addEventListener("click", () => speak(root.lang === "zh" ? "en" : "zh"));
  [form, byId("address")].forEach((element) => element.addEventListener("input", showAssignment));
  all("[data-copies]").forEach((button) => button.addEventListener("click", () => copy(box(button.dataset.copies ?? ""))));
  byId("checker").addEventListener("input", forgetVerdicts);
  byId("use-link").addEventListener("click", () => {
    box("expect").value = box("link").value;
    forgetVerdicts();
  });
  byId("checker").addEventListener("submit", (event) => {
    event.preventDefault();
    question = { text: box("codes").value, expect: box("expect").value };
    askForVerdicts();
  });
  speak(/^zh/i.test(new URLSearchParams(location.search).get("lang") ?? navigator.language) ? "zh" : "en");
})();
