// The browser's copy of a student's progress. A mark that the site missed is sent from here on the next visit.
import { parseObject } from "./progress.js";

/** @typedef {import("./progress.js").Progress} Progress */

/**
 * A mark belongs to one student, in one activity, with one set of options.
 * @param {string} student
 */
const backupKey = (student) => `priests-and-ufos/scorm/${JSON.stringify([student, location.pathname, document.documentElement.dataset.options])}`;

/**
 * @param {string} student
 * @returns {Partial<Progress> & { isUnsent?: boolean }}
 */
export function readBackup(student) {
  try {
    return parseObject(localStorage.getItem(backupKey(student)));
  } catch {
    return {};
  }
}

/**
 * @param {string} student With no ID nothing is written, because the next visitor may be another student.
 * @param {Progress} progress
 * @param {boolean} isUnsent
 */
export function writeBackup(student, progress, isUnsent) {
  try {
    if (student) localStorage.setItem(backupKey(student), JSON.stringify({ ...progress, isUnsent }));
  } catch {
    // The storage is full or forbidden. If the site misses the mark too, the bar tells the student to keep the code.
  }
}
