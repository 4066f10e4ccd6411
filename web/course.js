// The sample lesson: it embeds the games, and lists their results.
// A classic script, since modules do not load from file://.
"use strict";

(() => {
  /**
   * The message `finished`: see docs/embedding.md.
   * @typedef {{ result: { assisted: boolean, replay: string }, words: Record<string, string[]> }} Finished
   */

  const APP = "priests-and-ufos";
  const GAME_FILE = "dist/priests-and-ufos.html";
  const PERMISSIONS = "fullscreen; clipboard-write";
  /** How long a game that has arrived may take to start. */
  const ANSWER_MS = 5000;
  const LESSON = { crossing: "game=crossing&menu=off", lab: "game=crossing&search=bfs", ufo: "game=ufo&menu=off&rounds=1&seed=7" };

  /** In English and in Chinese. */
  const WORDS = {
    time: ["{0} s", "{0} 秒"],
    assisted: ["assisted", "用了辅助"],
  };

  const root = document.documentElement;
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @param {string} id */
  const gameIn = (id) => byId(id).querySelector("iframe")?.contentWindow;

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
  const results = { crossing: [], lab: [], ufo: [] };

  /**
   * A new frame each time, because changing `src` would add to the browser's history.
   * @param {string} id
   * @param {string} query
   */
  function embed(id, query) {
    const [holder, src] = [byId(id), `${GAME_FILE}?${query}`];
    if (holder.querySelector("iframe")?.getAttribute("src") === src) return;
    const frame = Object.assign(document.createElement("iframe"), { src, allow: PERMISSIONS, title: holder.dataset[root.lang] });
    holder.replaceChildren(frame);
    // Over a network, the wait for an answer begins only when the whole file has arrived.
    if (location.protocol === "file:") expectAnswer(frame);
    else frame.addEventListener("load", () => expectAnswer(frame));
  }

  /** The frames that have sent a message. */
  const answered = new WeakSet();

  /**
   * Says that the game may be missing, unless it answers soon.
   * @param {HTMLIFrameElement} frame
   */
  function expectAnswer(frame) {
    setTimeout(() => {
      if (!frame.contentWindow || answered.has(frame.contentWindow)) return;
      frame.after(/** @type {HTMLTemplateElement} */ (byId("silence")).content.cloneNode(true));
    }, ANSWER_MS);
  }

  /** @param {MessageEvent} event */
  function hear({ source, data }) {
    const id = Object.keys(LESSON).find((id) => gameIn(id) === source);
    if (!id || !source || data?.app !== APP) return;
    answered.add(source);
    byId(id).querySelector(".silence")?.remove();
    if (data.type === "finished") {
      results[id].push(data);
      byId(`${id}-results`).append(resultLine(data));
    }
  }

  /** @param {Finished} finished */
  function resultLine({ result, words }) {
    const [outcome, summary, seconds] = words[root.lang];
    const details = [summary, say("time", seconds), ...(result.assisted ? [say("assisted")] : [])];
    return make("p", make("strong", outcome), ` · ${details.join(" · ")}`, make("code", result.replay));
  }

  // The page

  /** @param {string} language */
  function speak(language) {
    root.lang = language;
    document.title = document.querySelector("title")?.dataset[language] ?? "";
    for (const [id, query] of Object.entries(LESSON)) {
      embed(id, `${query}&lang=${language}`);
      byId(`${id}-results`).replaceChildren(...results[id].map(resultLine));
    }
  }

  window.addEventListener("message", hear);
  byId("language").addEventListener("click", () => speak(root.lang === "zh" ? "en" : "zh"));
  speak(/^zh/i.test(new URLSearchParams(location.search).get("lang") ?? navigator.language) ? "zh" : "en");
})();
