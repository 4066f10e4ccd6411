// Keeps the student's progress in the browser and on the course site, and sends a mark again until it seems to have arrived.
import { writeMark, writeProgress } from "./attempt.js";
import { readBackup, writeBackup } from "./backup.js";
import { showStatus } from "./bar.js";
import { merge, toProgress } from "./progress.js";
import { hasSameMoves, replaceSavedGame } from "./saved-game.js";
import { commit, isReachable } from "./site.js";

/** @typedef {import("./progress.js").Progress} Progress */

/** Moves are committed when the student has made none for this long, in milliseconds. */
const COMMIT_DELAY = 5000;

export class Reporter {
  /**
   * Joins the site's copy of the progress with the browser's copy.
   * @param {string} student
   * @param {Progress} onSite
   */
  constructor(student, onSite) {
    const backup = readBackup(student);
    this.student = student;
    this.progress = "revision" in backup ? merge(toProgress(backup), onSite) : onSite;
    if (this.progress.game !== backup.game) replaceSavedGame(student, backup.game, this.progress.game);
    this.lastSavedGame = this.progress.game;
    /** True from when a mark is written until it seems to have arrived. */
    this.isUnsent = backup.isUnsent === true;
    this.hasFailed = false;
    /** The best mark that this window has sent or found on the site. */
    this.reportedMark = 0;
    this.sendCount = 0;
    this.commitTimer = 0;
    this.saveBackup();
  }

  /** Another tab may have written a better mark to the backup. */
  saveBackup() {
    this.progress = merge(this.progress, toProgress(readBackup(this.student)));
    writeBackup(this.student, this.progress, this.isUnsent);
  }

  /**
   * Gives the site whatever it has missed.
   * @param {number} scoreOnSite NaN if the site does not tell.
   */
  catchUp(scoreOnSite) {
    const { mark } = this.progress;
    if (mark > 0 && (mark !== scoreOnSite || this.isUnsent)) return this.sendMark();
    this.reportedMark = mark;
    showStatus(mark > 0 ? "stored" : "ready", mark);
    writeProgress(this.progress);
    commit();
  }

  /**
   * Only a better mark is sent. Any other could replace a mark that was earned meanwhile on another computer.
   * @param {Progress} result
   */
  addResult(result) {
    this.progress = merge(this.progress, result);
    this.saveBackup();
    if (this.progress.mark > this.reportedMark) return this.sendMark();
    writeProgress(this.progress);
    commit();
  }

  /** @param {object} [game] */
  addSavedGame(game) {
    // A game that is hidden records a pause, but the student has made no move.
    const hasMoved = !document.hidden && !hasSameMoves(game, this.lastSavedGame);
    this.lastSavedGame = game;
    if (hasMoved) {
      this.progress.revision++;
      clearTimeout(this.commitTimer);
      this.commitTimer = window.setTimeout(() => this.commitMoves(), COMMIT_DELAY);
    }
    // A window in which nobody has moved lately must not write its old game over a newer one.
    if (!this.commitTimer) return;
    this.progress.game = game;
    this.saveBackup();
    writeProgress(this.progress);
  }

  commitMoves() {
    if (this.commitTimer) commit();
    clearTimeout(this.commitTimer);
    this.commitTimer = 0;
  }

  async sendMark() {
    const sendNumber = ++this.sendCount;
    this.isUnsent = true;
    this.hasFailed = false;
    this.saveBackup();
    const { mark } = this.progress;
    this.reportedMark = mark;
    showStatus("sending", mark);
    const { isMarkTaken, isCodeTaken } = writeMark(this.progress);
    const seemsSent = isMarkTaken && await isReachable();
    // If a newer mark was sent while we waited, the bar is about that mark now.
    if (sendNumber !== this.sendCount) return;

    this.isUnsent = this.hasFailed = !seemsSent;
    this.saveBackup();
    if (seemsSent) return showStatus(isCodeTaken ? "sent" : "sent-no-code", mark);
    showStatus("failed", mark);
  }

  /** This asks the server first, because a commit to a server that does not answer can freeze the page. */
  async retryIfFailed() {
    if (this.hasFailed && await isReachable() && this.hasFailed) this.sendMark();
  }

  /** The last chance to send a mark that failed. */
  leave() {
    if (this.hasFailed) writeMark(this.progress);
    this.commitMoves();
  }
}
