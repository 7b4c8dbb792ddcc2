// A puzzle or a rule file with its history. Its record is what the folder keeps.

import { difference, patched, reversed } from "./patches.js";
import { isEqual } from "./tables.js";

const [MOST_STEPS, MOST_BYTES] = [500, 2 ** 20];

/** One for each load of the page. A count is never used twice, even if a document is discarded and begun again. */
export class Writer {
  count = 0;

  constructor(name, onChange) {
    Object.assign(this, { name, onChange });
  }
}

function trimmed(steps) {
  let kept = steps.slice(-MOST_STEPS);
  while (kept.length > 1 && JSON.stringify(kept).length > MOST_BYTES) kept = kept.slice(Math.ceil(kept.length / 4));
  return kept;
}

export class Doc {
  /** The last news of its file, as { stamp, state }. */
  disk = null;
  isBeingSaved = false;
  #writer;
  /** The edits in a row that share the last step, with the record as it was before them. */
  #run = null;

  constructor(record, writer) {
    this.record = record;
    this.#writer = writer;
  }

  get id() {
    return this.record.id;
  }

  get content() {
    return this.record.content;
  }

  get file() {
    return this.record.file;
  }

  /** The name of the part of its content that a file holds. */
  get #savedPart() {
    return this.record.kind === "rules" ? "text" : "puzzle";
  }

  get savable() {
    return this.content[this.#savedPart];
  }

  get isEdited() {
    return !isEqual(this.savable, this.record.saved);
  }

  get isUnsaved() {
    return this.isEdited || !this.file.path || (this.disk?.state ?? "same") !== "same";
  }

  /** Every change that must be kept goes through here. */
  set(changes) {
    const clock = { ...this.record.clock, [this.#writer.name]: ++this.#writer.count };
    if (changes.file) this.disk = null;
    this.record = { ...this.record, ...changes, clock };
    this.#writer.onChange(this);
  }

  /** Edits in a row with the same group, such as those of one stroke, are undone together. */
  edit(change, group = null, changes = null) {
    const content = structuredClone(this.content);
    change(content);
    if (isEqual(content, this.content)) return changes && this.set(changes);
    if (!group || group !== this.#run?.group) this.#run = { group, before: this.record };
    const { before } = this.#run;
    const step = difference(before.content, content);
    this.set({ ...changes, content, undo: trimmed(step.length ? [...before.undo, step] : before.undo), redo: [] });
  }

  /** As if the edits of that group had not been made. */
  takeBack(group) {
    if (group !== this.#run?.group) return;
    const { content, undo, redo } = this.#run.before;
    this.#run = null;
    this.set({ content, undo, redo });
  }

  /** `from` is "undo" or "redo". */
  travel(from) {
    const [step, to] = [this.record[from].at(-1), from === "undo" ? "redo" : "undo"];
    if (!step) return;
    this.#run = null;
    const content = patched(this.content, from === "undo" ? reversed(step) : step);
    this.set({ content, [from]: this.record[from].slice(0, -1), [to]: [...this.record[to], step] });
  }

  /** Takes what a file holds, as a step that can be undone. */
  load(saved, file = this.file) {
    this.edit((content) => Object.assign(content, { [this.#savedPart]: saved }), null, { saved, file });
  }

  /** Takes a record from the folder, which is no change of this tab's. */
  adopt(record) {
    if (isEqual(record.clock, this.record.clock) && isEqual(record.content, this.content)) return;
    Object.assign(this, { record, disk: null });
    this.#run = null;
  }
}
