// What the tests of teacher.html share.
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT, launch, stopTime, watchConsole } from "./harness.js";
import { equip } from "./host-page.js";

export const TEACHER = pathToFileURL(`${ROOT}web/dist/teacher.html`).href;
/** Won in one crossing. */
export const EASY = { priests: "1", devils: "0" };

/** Returns a function that opens a page in a browser of its own. Only the games' time stands still. */
export function usePages() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return async (t, address = TEACHER, options = {}) => {
    const context = await browser.newContext({ viewport: { width: 760, height: 640 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(60_000);
    t.after(() => context.close());
    await equip(context, `if (/game\\.html|srcdoc/.test(location.href)) (${stopTime})()`);
    const page = await context.newPage();
    page.complaints = watchConsole(page);
    await page.goto(address);
    return page;
  };
}

/** The first call starts from the classic. */
export async function setOptions(page, options) {
  if (!await page.isVisible("#options")) {
    await page.click("#preset-classic");
    await page.click("#all-options summary");
  }
  for (const [name, value] of Object.entries(options)) await page.locator(`#options [name=${name}]`)[/^[\d.e]+$/.test(value) ? "fill" : "selectOption"](value);
}

/** Presses a button, and returns the bytes of the file that it gives. */
export async function downloadBy(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}
