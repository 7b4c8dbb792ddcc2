// This panel has a field for each parameter that the rules read or the puzzle has.

/** @typedef {{ row: HTMLElement, input: HTMLInputElement, help: HTMLElement }} ParameterField */

import { byId, element, helpText, setValue } from "../core/dom.js";
import { editPuzzle, known, puzzle, subscribe } from "../core/store.js";
import { getEntry, setEntry } from "../logic/tables.js";

/**
 * A field stays the same element for as long as it is wanted or typed in, so that it keeps the focus.
 * @type {Map<string, ParameterField>}
 */
const fields = new Map();

/** @param {string} name */
function addField(name) {
  const id = `parameter-${name}`;
  const input = element("input", { id });
  input.oninput = () => editPuzzle(({ params }) => setEntry(params, name, input.value || undefined), id);
  const label = element("label", { htmlFor: id }, name.replaceAll("_", "-"));
  const help = helpText("");
  const row = element("div", { className: "fields" }, label, input, help);
  byId("parameters").append(row);
  const field = { row, input, help };
  fields.set(name, field);
  return field;
}

/** @param {Set<string>} wanted */
function removeOtherFields(wanted) {
  for (const [name, { row }] of fields) {
    if (wanted.has(name) || row.contains(document.activeElement)) continue;
    row.remove();
    fields.delete(name);
  }
}

function showParameters() {
  if (!known.description) return;
  const { params } = puzzle();
  const described = new Map(known.description.params.map((each) => [each.name, each]));
  const names = new Set([...described.keys(), ...Object.keys(params)]);
  // The answer key has a field of its own, beside the title.
  names.delete("key");
  removeOtherFields(names);
  for (const name of names) {
    const { input, help } = fields.get(name) ?? addField(name);
    setValue(input.id, getEntry(params, name) ?? "");
    input.placeholder = described.get(name)?.usual ?? "";
    help.textContent = described.get(name)?.about ?? "";
  }
}

export function init() {
  // A move of the cursor or a change of mode takes the focus from a field that only stayed because it had it.
  subscribe(["puzzle", "description", "cursor", "mode"], showParameters);
}
