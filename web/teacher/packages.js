// What the teacher downloads or copies: a game file with its options inside, a SCORM package, or an iframe.
import { bytesOf, make } from "./page.js";
import { ask } from "./rust.js";

export const PERMISSIONS = "fullscreen; clipboard-write";

/** @param {string} text */
const escapeMarkup = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} query */
export const gameFile = (query) => PACKED.game.replace('<meta name="options" content="">', () => `<meta name="options" content="${escapeMarkup(query)}">`);

/** @param {string} title */
const manifest = (title) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="priests-and-ufos" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeMarkup(title)}</title>
      <item identifier="assignment" identifierref="game"><title>${escapeMarkup(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="game.html"/>
    </resource>
  </resources>
</manifest>
`;

/**
 * @param {string} query
 * @param {string} title
 */
export function scormPackage(query, title) {
  // The site records the mark of any game that is played, so allow only this game, and require a student ID.
  const options = new URLSearchParams(query);
  options.set("menu", "off");
  options.set("student", "ask");
  const launcher = PACKED.launcher.replace("<html", () => `<html data-options="${escapeMarkup(String(options))}"`);
  const texts = { "imsmanifest.xml": manifest(title), "index.html": launcher, "game.html": gameFile(String(options)) };
  return bytesOf(ask({ zip: {} }, Object.entries(texts).map(([name, text]) => ({ name, bytes: new TextEncoder().encode(text) }))));
}

/**
 * @param {string} link
 * @param {string} title
 */
export function iframeFor(link, title) {
  const frame = make("iframe", { src: link, title, width: "960", height: "540", allow: PERMISSIONS });
  frame.setAttribute("style", "max-width: 100%; border: 0");
  return frame.outerHTML;
}
