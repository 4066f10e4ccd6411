// The sample lesson: it embeds the games, writes a teacher's link, and has the game check codes.
// A classic script, since modules do not load from file://.
"use strict";

(() => {
  /**
   * A result, or a row of `verified`: see docs/embedding.md.
   * @typedef {object} Row
   * @property {number} [line]
   * @property {string} [error]
   * @property {{ line: number }} [repeat_of]
   * @property {string} [game]
   * @property {Record<string, string | number>} [options]
   * @property {"won" | "lost" | "time-up" | "finished"} [outcome]
   * @property {number} [seconds]
   * @property {number} [crossings]
   * @property {number | null} [fewest_crossings]
   * @property {number} [score]
   * @property {number} [hits]
   * @property {number} [shots]
   * @property {number} [round]
   * @property {boolean} [assisted]
   * @property {string} [replay]
   */

  const APP = "priests-and-ufos";
  const GAME_FILE = "dist/priests-and-ufos.html";
  const PERMISSIONS = "fullscreen; clipboard-write";
  const LESSON = { crossing: "game=crossing&menu=off", ufo: "game=ufo&menu=off&rounds=1&seed=7" };
  const COLUMNS = /** @type {const} */ (["where", "outcome", "result", "seconds", "options", "notes"]);
  const LONGEST_NAME = 60;
  /** How long typing must rest before the preview reloads, in milliseconds. */
  const PREVIEW_DELAY = 300;

  /** In English and in Chinese. */
  const WORDS = {
    where: ["Where", "位置"],
    outcome: ["Outcome", "结局"],
    result: ["Result", "成绩"],
    seconds: ["Seconds", "秒数"],
    options: ["Options", "选项"],
    notes: ["Notes", "备注"],
    won: ["Won", "获胜"],
    lost: ["Lost", "失败"],
    "time-up": ["Time up", "超时"],
    finished: ["Finished", "完成"],
    invalid: ["Invalid", "无效"],
    crossings: ["crossings {0}, fewest {1}", "渡河 {0} 次，最少 {1}"],
    none: ["none", "无解"],
    score: ["score {0}, {1} of {2} shots hit, round {3}", "得 {0} 分，{2} 发 {1} 中，第 {3} 轮"],
    time: ["{0} s", "{0} 秒"],
    assisted: ["assisted", "用了辅助"],
    line: ["Line {0}", "第 {0} 行"],
    repeat: ["repeat of line {0}", "与第 {0} 行重复"],
    unchecked: [". With no link, any puzzle or seed passes: read the Options column.", "。没有填作业链接，任何关卡和种子都算有效，请留意“选项”一栏。"],
    summary: ["{0} valid, {1} invalid, {2} repeated", "{0} 个有效，{1} 个无效，{2} 个重复"],
    "no-codes": ["No replay code found. Each starts with pu1.", "没有找到回放码。回放码以 pu1. 开头。"],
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

  /** @type {Record<string, Row[]>} */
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
      results[id].push(data.result);
      byId(`${id}-results`).append(resultLine(data.result));
    }
    if (id !== "crossing") return;
    if (data.type === "ready") askForVerdicts();
    if (data.type === "verified") showVerdicts(data.results);
    if (data.type === "error") fault = data.message;
  }

  /** @param {Row} row */
  function figures({ score, hits, shots, round, crossings, fewest_crossings: fewest }) {
    return score === undefined ? say("crossings", crossings, fewest ?? say("none")) : say("score", score, hits, shots, round);
  }

  /** @param {Row} row */
  function resultLine(row) {
    const details = [figures(row), say("time", row.seconds), ...(row.assisted ? [say("assisted")] : [])];
    return make("p", make("strong", say(row.outcome ?? "invalid")), ` · ${details.join(" · ")}`, make("code", row.replay ?? ""));
  }

  // The teacher's link

  let previewTimer = 0;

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

  /** @param {Row[]} rows */
  function showVerdicts(rows) {
    // A row with no line is about the whole request, such as a link with a bad option.
    const refusal = rows.length ? rows.find((row) => !row.line)?.error : say("no-codes");
    const count = (/** @type {keyof Row} */ name) => rows.filter((row) => name in row).length;
    const caution = question?.expect.trim() ? "" : say("unchecked");
    byId("summary").textContent = refusal ?? say("summary", count("outcome"), count("error"), count("repeat_of")) + caution;
    const table = /** @type {HTMLTableElement} */ (byId("verdicts"));
    table.hidden = Boolean(refusal);
    table.rows[0].replaceChildren(...COLUMNS.map((column) => make("th", say(column))));
    table.tBodies[0].replaceChildren();
    const lines = question?.text.split("\n") ?? [];
    rows.forEach((row) => table.tBodies[0].append(verdictRow(row, lines[(row.line ?? 0) - 1] ?? "")));
  }

  /**
   * @param {Row} row
   * @param {string} line The text that the code stood in. What comes before the code is usually a name.
   */
  function verdictRow(row, line) {
    const name = line.slice(0, Math.max(0, line.search(/(https?:\S{0,500})?pu\d+\./))).slice(0, LONGEST_NAME).replace(/[\s,;:，：]+$/, "");
    const options = Object.entries(row.options ?? {}).filter(([name]) => name !== "game").map((pair) => pair.join("="));
    const cells = {
      where: [say("line", row.line), name].filter(Boolean).join("\n"),
      outcome: say(row.outcome ?? "invalid"),
      result: row.outcome ? figures(row) : "",
      seconds: String(row.seconds ?? ""),
      options: [row.game, ...options].join(" "),
      notes: [row.error, row.assisted && say("assisted"), row.repeat_of && say("repeat", row.repeat_of.line)].filter(Boolean).join(" · "),
    };
    const element = make("tr");
    element.dataset.outcome = row.outcome;
    element.className = row.error ? "invalid" : row.repeat_of ? "repeated" : "";
    for (const column of COLUMNS) {
      element.appendChild(Object.assign(make("td"), { textContent: cells[column] })).dataset.heading = say(column);
    }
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
