// What a tab shows. It holds no work, so what cannot be used of a stored one is passed over.

import { get } from "./tables.js";

const CHOICES = {
  tab: ["set", "rules", "solve", "files"],
  beforeFiles: ["set", "rules", "solve"],
  symmetry: ["none", "rotate", "mirror"],
  view: ["forced", "heat", "solution"],
};
const OTHERS = { layer: "", isLive: true, number: 1, helper: "", shades: false, pen: "", opensHidden: false };

export function restoredView(stored) {
  const value = (name) => get(stored, name);
  const chosen = ([name, choices]) => [name, choices.includes(value(name)) ? value(name) : choices[0]];
  const sameType = ([name, usual]) => [name, typeof value(name) === typeof usual ? value(name) : usual];
  const cursor = value("cursor");
  return {
    ...Object.fromEntries([...Object.entries(CHOICES).map(chosen), ...Object.entries(OTHERS).map(sameType)]),
    cursor: Array.isArray(cursor) && cursor.length === 2 && cursor.every(Number.isInteger) ? cursor : [1, 1],
  };
}

/** The documents that it had open, each under the id that `renamed` gives it. */
export function openIds(stored, renamed) {
  const id = (value) => (typeof value === "string" ? (renamed.get(value) ?? value) : "");
  const rules = get(stored, "rules");
  return { puzzle: id(get(stored, "puzzle")), rule: id(get(stored, "rule")), rules: [rules].flat().map(id) };
}
