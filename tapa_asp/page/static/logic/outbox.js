// The outbox holds the records that the folder does not have yet. It is in the browser's storage, so it outlives a tab.

/** @import { PendingRecord } from "../types.js" */

import { get, parseOrNull } from "./tables.js";

/**
 * Return the number of the last change that the sending tab made to the record.
 * @param {PendingRecord} pending
 */
function countOf({ record, tab }) {
  return record.clock[tab] ?? 0;
}

export class Outbox {
  #storage;
  #prefix;

  /**
   * @param {Storage} storage
   * @param {string} folderKey Servers on several folders may use the same port in turn, and so the same storage.
   */
  constructor(storage, folderKey) {
    this.#storage = storage;
    this.#prefix = `outbox ${folderKey} `;
  }

  /** @param {PendingRecord} pending */
  #keyOf({ record, tab }) {
    return `${this.#prefix}${record.id} ${tab}`;
  }

  /**
   * Return the record under a key, or null if there is none that can be read.
   * @param {string} key
   */
  #read(key) {
    const stored = parseOrNull(this.#storage.getItem(key));
    if (!get(stored, "record", "clock")) return null;
    return /** @type {PendingRecord} */ (stored);
  }

  /**
   * Store a record, and return whether there was room for it.
   * @param {PendingRecord} pending
   */
  put(pending) {
    try {
      this.#storage.setItem(this.#keyOf(pending), JSON.stringify(pending));
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Remove a record, unless its tab has put a later one in its place.
   * @param {PendingRecord} pending
   */
  remove(pending) {
    const key = this.#keyOf(pending);
    const stored = this.#read(key);
    if (!stored || countOf(stored) <= countOf(pending)) this.#storage.removeItem(key);
  }

  all() {
    const keys = Object.keys(this.#storage).filter((key) => key.startsWith(this.#prefix));
    const stored = keys.map((key) => this.#read(key));
    return stored.filter((pending) => pending !== null);
  }
}
