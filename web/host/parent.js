// Messages from the host page. Any other sender, and anything malformed, changes nothing.
import { send } from "./game.js";
import { APP, post } from "./page.js";

/** As `verify` on the command line; it is in characters here. */
const LARGEST_TEXT = 64_000_000;
const SIMPLE_INPUTS = new Map([["pause", "Pause"], ["resume", "Resume"], ["restart", "Restart"], ["get-state", "GetState"]]);

/**
 * Half a surrogate pair is not JSON that Rust will read.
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
