// Reads the tutorial as a list of steps, and makes each step's changes as a reader would.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each step has a title and its changes. A change is a block of code, after a line that names its file. */
export function readSteps(markdown) {
  return markdown.split(/^## /m).slice(1).map((section) => ({
    title: section.split("\n")[0],
    changes: [...section.matchAll(/`(\S+)`[:：]\n\n```(diff|rust)\n(.*?)```/gs)].map(([, file, kind, code]) => ({ file, kind, code })),
  }));
}

/** The old lines of each part must be in the file exactly once, or a reader could not find the place. */
function applyDiff(source, diff) {
  for (const part of diff.split(/^@@.*\n/m).filter(Boolean)) {
    const linesWithout = (sign) => part.split("\n").slice(0, -1).filter((line) => !line.startsWith(sign)).map((line) => `\n${line.slice(1)}`).join("") + "\n";
    const pieces = source.split(linesWithout("+"));
    assert.equal(pieces.length, 2, `these lines must be in the file once:${linesWithout("+")}`);
    source = pieces.join(linesWithout("-"));
  }
  return source;
}

export function applyChanges(project, changes) {
  for (const { file, kind, code } of changes) {
    const path = join(project, file);
    writeFileSync(path, kind === "diff" ? applyDiff(readFileSync(path, "utf8"), code) : code);
  }
}
