// A game is a puzzle of the file with the player's progress. The browser keeps that progress.

/** @import { HandShading, HistoryStep, Playable, PuzzleDoc, PuzzleRecord, Round } from "../types.js" */

/** @typedef {{ solve: HandShading, undo: HistoryStep[], redo: HistoryStep[] }} Progress */

import { byId } from "../core/dom.js";
import { open, writer } from "../core/store.js";
import { required } from "../logic/checks.js";
import { Doc } from "../logic/document.js";
import { blankHandShading } from "../logic/puzzles.js";
import { sealOf } from "../logic/sealing.js";
import { get, isEqual, isTable, parseOrNull } from "../logic/tables.js";

/** @type {Game[]} */
export const games = [];

export function currentGame() {
  return required(
    games.find(({ doc }) => doc === open.puzzle),
    "an open puzzle",
  );
}

/**
 * @param {unknown} value
 * @returns {value is Progress}
 */
function isProgress(value) {
  const tables = ["answer", "marks", "dimmed"].map((name) => get(value, "solve", name));
  const lists = [get(value, "solve", "trials"), get(value, "undo"), get(value, "redo")];
  return tables.every(isTable) && lists.every(Array.isArray);
}

export class Game {
  /** The player has spent this many seconds on it. */
  seconds = 0;
  /** @type {string[]} */
  #keys;
  /** @type {PuzzleRecord} */
  #keptRecord;
  /** @type {{ shading: HandShading, isSolved: boolean } | null} */
  #judged = null;

  /**
   * @param {Playable} data
   * @param {Round} round
   */
  constructor(data, round) {
    this.data = data;
    // All files on a disk, or on one host, share a storage. The first key outlasts a change to another puzzle of the
    // file, and the second a move of the file.
    this.#keys = [location.pathname, round.id].map((file) => `tapa-play 1 ${file} ${data.id} ${data.copy}`);
    this.#keptRecord = this.#recordOf({ solve: blankHandShading(), undo: [], redo: [] });
    /** @type {PuzzleDoc} */
    this.doc = new Doc(this.#keptRecord, writer);
    this.restore();
  }

  /** This is all that is on the grid: what the player has entered, and the givens. */
  get shading() {
    const { solve } = this.doc.content;
    const { given } = this.data;
    return { answer: { ...solve.answer, ...given.answer }, marks: { ...solve.marks, ...given.marks } };
  }

  get isSolved() {
    const { solve } = this.doc.content;
    if (this.#judged?.shading !== solve) {
      this.#judged = { shading: solve, isSolved: sealOf(this.shading, this.data.id) === this.data.seal };
    }
    return this.#judged.isSolved;
  }

  /**
   * @param {Progress} progress
   * @returns {PuzzleRecord}
   */
  #recordOf({ solve, undo, redo }) {
    const content = { puzzle: this.data.puzzle, solve, sample: blankHandShading() };
    const file = { path: "", stamp: "", book: [], position: 0, canSave: false };
    return {
      version: 0,
      id: this.data.id,
      kind: "puzzle",
      clock: {},
      content,
      saved: null,
      file,
      undo,
      redo,
      isCopy: false,
    };
  }

  /** @param {string} part */
  #read(part) {
    try {
      const texts = this.#keys.map((key) => localStorage.getItem(`${key} ${part}`));
      return parseOrNull(texts.find((text) => text !== null) ?? null);
    } catch {
      byId("unkept").hidden = false;
      return null;
    }
  }

  /**
   * @param {string} part
   * @param {unknown} value
   */
  #write(part, value) {
    try {
      for (const key of this.#keys) localStorage.setItem(`${key} ${part}`, JSON.stringify(value));
    } catch {
      byId("unkept").hidden = false;
    }
  }

  /** Take what the browser has kept, which another tab may have changed. */
  restore() {
    const seconds = this.#read("seconds");
    if (typeof seconds === "number") this.seconds = Math.max(this.seconds, seconds);
    const progress = this.#read("progress");
    if (!isProgress(progress) || isEqual(progress.solve, this.doc.content.solve)) return;
    this.#keptRecord = this.#recordOf(progress);
    this.doc.adopt(this.#keptRecord);
  }

  keepProgress() {
    if (this.doc.record === this.#keptRecord) return;
    this.#keptRecord = this.doc.record;
    const { content, undo, redo } = this.#keptRecord;
    this.#write("progress", { solve: content.solve, undo, redo });
  }

  /** @param {number} seconds */
  spend(seconds) {
    this.seconds += seconds;
    this.#write("seconds", this.seconds);
  }
}
