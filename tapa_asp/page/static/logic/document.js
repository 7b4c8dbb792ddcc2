// A document is a puzzle or a rule file with its history. Its record is what the folder keeps.

/** @import { Clock, DiskNews, DocumentTypes, EditGroup, HistoryStep, SomeDoc, StoredRecord } from "../types.js" */
/** @import { PuzzleRecord, RulesRecord } from "../types.js" */

import { difference, patched, reversed } from "./patches.js";
import { get, isEqual, put } from "./tables.js";

// The whole history is sent with every change, so it is bounded in steps and in characters of JSON.
const MOST_STEPS = 500;
const MOST_CHARACTERS = 2 ** 20;

/**
 * @param {StoredRecord} record
 * @returns {record is PuzzleRecord}
 */
export function isPuzzleRecord(record) {
  return record.kind === "puzzle";
}

/**
 * @param {StoredRecord} record
 * @returns {record is RulesRecord}
 */
export function isRulesRecord(record) {
  return record.kind === "rules";
}

/**
 * Return whether a state with the first clock has all the changes that one with the other has.
 * @param {Clock} clock
 * @param {Clock} other
 */
export function includes(clock, other) {
  return Object.entries(other).every(([tab, count]) => (clock[tab] ?? 0) >= count);
}

/** Each load of the page has one writer, which numbers its changes to all documents. */
export class Writer {
  #count = 0;

  /**
   * @param {string} name
   * @param {(doc: SomeDoc) => void} onChange
   */
  constructor(name, onChange) {
    this.name = name;
    this.onChange = onChange;
  }

  /** Return a number that was never used before, even for a document that is discarded and begun again. */
  nextCount() {
    this.#count += 1;
    return this.#count;
  }
}

/**
 * Return the latest steps that fit the bounds. The last step always stays.
 * @param {HistoryStep[]} steps
 */
function trimmed(steps) {
  let latest = steps.slice(-MOST_STEPS);
  while (latest.length > 1 && JSON.stringify(latest).length > MOST_CHARACTERS) {
    const quarter = Math.ceil(latest.length / 4);
    latest = latest.slice(quarter);
  }
  return latest;
}

/**
 * A change never alters a record or its content. It makes new ones, so they can be compared by identity.
 * @template {DocumentTypes} Types
 */
export class Doc {
  /**
   * This is the last news of its file.
   * @type {Pick<DiskNews, "stamp" | "state"> | null}
   */
  disk = null;
  isBeingSaved = false;
  /** This tab has asked the folder to discard it. */
  isDiscarded = false;
  #writer;
  /**
   * This is the group of the edits that share the last step, with the record from before them.
   * @type {{ group: EditGroup | null, before: StoredRecord<Types> } | null}
   */
  #lastStep = null;

  /**
   * @param {StoredRecord<Types>} record
   * @param {Writer} writer
   */
  constructor(record, writer) {
    this.record = record;
    this.#writer = writer;
  }

  get id() {
    return this.record.id;
  }

  /** @returns {Types["content"]} */
  get content() {
    return this.record.content;
  }

  /** @returns {Types["file"]} */
  get file() {
    return this.record.file;
  }

  get #savableKey() {
    return this.record.kind === "rules" ? "text" : "puzzle";
  }

  /** This is the part of its content that a file holds. */
  get savable() {
    return /** @type {Types["saved"]} */ (get(this.content, this.#savableKey));
  }

  /** It is edited if it differs from what was last read or saved. */
  get isEdited() {
    return !isEqual(this.savable, this.record.saved);
  }

  /** It is unsaved unless a file holds it as it is. */
  get isUnsaved() {
    if (this.isEdited || !this.file.path) return true;
    return this.disk !== null && this.disk.state !== "same";
  }

  /**
   * Change fields of the record. Every change that must be kept goes through here.
   * @param {Partial<StoredRecord<Types>>} changes
   */
  set(changes) {
    const clock = { ...this.record.clock, [this.#writer.name]: this.#writer.nextCount() };
    if (changes.file) this.disk = null;
    this.record = { ...this.record, ...changes, clock };
    this.#writer.onChange(this);
  }

  /**
   * Change the content, as a step that can be undone.
   * @param {(content: Types["content"]) => void} change It alters a copy of the content.
   * @param {EditGroup | null} group Edits in a row with the same group, such as those of a stroke, make one step.
   * @param {Partial<StoredRecord<Types>> | null} otherChanges These are set too, and are not undone.
   */
  edit(change, group = null, otherChanges = null) {
    const content = structuredClone(this.content);
    change(content);
    if (isEqual(content, this.content)) {
      if (otherChanges) this.set(otherChanges);
      return;
    }
    if (!group || group !== this.#lastStep?.group) this.#lastStep = { group, before: this.record };
    const { before } = this.#lastStep;
    const undo = [...before.undo];
    const step = difference(before.content, content);
    if (step.length > 0) undo.push(step);
    this.set({ ...otherChanges, content, undo: trimmed(undo), redo: [] });
  }

  /**
   * Remove the latest edits and their trace in the history, if they have this group.
   * @param {EditGroup} group
   */
  takeBack(group) {
    if (group !== this.#lastStep?.group) return;
    const { content, undo, redo } = this.#lastStep.before;
    this.#lastStep = null;
    this.set({ content, undo, redo });
  }

  undo() {
    const { undo, redo } = this.record;
    const step = undo.at(-1);
    if (!step) return;
    this.#lastStep = null;
    const content = patched(this.content, reversed(step));
    this.set({ content, undo: undo.slice(0, -1), redo: [...redo, step] });
  }

  redo() {
    const { undo, redo } = this.record;
    const step = redo.at(-1);
    if (!step) return;
    this.#lastStep = null;
    const content = patched(this.content, step);
    this.set({ content, undo: [...undo, step], redo: redo.slice(0, -1) });
  }

  /**
   * Change a list or a single value as if it had always been so: in the content, and in each step of the history.
   * @template Value
   * @param {string[]} route These keys lead to it.
   * @param {(value: Value) => Value} rewritten
   */
  rewrite(route, rewritten) {
    const { content, undo, redo } = structuredClone(this.record);
    put(content, route, rewritten(/** @type {Value} */ (get(content, ...route))));
    for (const change of [...undo, ...redo].flat()) {
      if (!isEqual(change.at, route)) continue;
      change.was = rewritten(/** @type {Value} */ (change.was));
      change.now = rewritten(/** @type {Value} */ (change.now));
    }
    this.#lastStep = null;
    this.set({ content, undo, redo });
  }

  /**
   * Take what a file holds, as a step that can be undone.
   * @param {Types["saved"] | null} saved
   * @param {Types["file"]} file
   */
  load(saved, file = this.file) {
    this.edit((content) => put(content, [this.#savableKey], saved), null, { saved, file });
  }

  /**
   * Take a record from the folder. That does not count as a change by this tab.
   * @param {StoredRecord<Types>} record
   */
  adopt(record) {
    if (isEqual(record.clock, this.record.clock) && isEqual(record.content, this.content)) return;
    this.record = record;
    this.disk = null;
    this.#lastStep = null;
  }
}
