// The records that the folder does not have yet, in the browser's storage. They outlive their tab.

export class Outbox {
  #storage;
  #lead;

  constructor(storage, folderKey) {
    this.#storage = storage;
    this.#lead = `outbox ${folderKey} `;
  }

  #keyOf({ record, tab }) {
    return `${this.#lead}${record.id} ${tab}`;
  }

  /** A letter is { record, tab }. Returns whether there was room for it. */
  put(letter) {
    try {
      this.#storage.setItem(this.#keyOf(letter), JSON.stringify(letter));
      return true;
    } catch {
      return false;
    }
  }

  /** Unless its tab has put a later one there. */
  remove(letter) {
    const key = this.#keyOf(letter);
    const count = ({ record, tab }) => record.clock[tab] ?? 0;
    const there = parsed(this.#storage.getItem(key));
    if (!there || count(there) <= count(letter)) this.#storage.removeItem(key);
  }

  all() {
    const keys = Object.keys(this.#storage).filter((key) => key.startsWith(this.#lead));
    return keys.map((key) => parsed(this.#storage.getItem(key))).filter((letter) => letter?.record?.clock);
  }
}

/** Null unless it is JSON. */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
