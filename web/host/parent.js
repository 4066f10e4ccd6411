// Receives messages from the host page. Messages from any other sender, and invalid messages, are ignored.
import { send } from "./game.js";
import { APP, post } from "./page.js";

/** The same limit as the `verify` command has, but here it counts characters instead of bytes. */
const LARGEST_TEXT = 64_000_000;
const SIMPLE_INPUTS = new Map([["pause", "Pause"], ["resume", "Resume"], ["restart", "Restart"], ["get-state", "GetState"]]);

/**
 * Replaces each half of a broken surrogate pair, because serde_json rejects JSON that contains one.
 * @param {string} text
 */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

export function watchParent() {
  window.addEventListener("message", ({ source, data }) => {
    if (source !== window.parent || data?.app !== APP) return;
    const { type, text, expect = "" } = data;
    const simple = SIMPLE_INPUTS.get(type);
    if (simple) send(simple);
    if (type !== "verify" || typeof text !== "string" || typeof expect !== "string") return;
    if (text.length + expect.length > LARGEST_TEXT) {
      post({ app: APP, type: "verified", results: [{ error: `It is over ${LARGEST_TEXT / 1e6} MB.` }] });
    } else {
      send({ Verify: { text: wellFormed(text), expect: wellFormed(expect) } });
    }
  });
}
