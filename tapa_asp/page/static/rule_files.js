// Opening, naming, saving and closing the rule file, and what the grid shows beside it.

import { $, fillSelect, hasChanged, setValue } from "./dom.js";
import { choose, notify, reporting } from "./messages.js";
import { ask, context } from "./server.js";
import { areRulesApplied, areRulesUnsaved, edit, known, state, stemOf, subscribe, update } from "./store.js";
import { listVariants, swapVariant } from "./variants.js";

/** A text box turns every line end into one kind. */
function editorOf({ path, stamp, text }) {
  const shown = text.replace(/\r\n?/g, "\n");
  return { path, stamp, text: shown, saved: shown };
}

export async function reloadRules() {
  const before = state.editor;
  const editor = editorOf(await ask("rule_text", { rulePath: before.path }));
  if (state.editor === before) update({ editor });
}

/** Resolves to whether it was saved. */
export async function saveRules() {
  const { path, text } = state.editor;
  const save = (stamp) => ask("save_rules", { editor: { path, text }, stamp });
  let reply = await save(state.editor.stamp);
  while (!reply.isSaved) {
    const cause = state.editor.stamp ? "has changed on disk since it was opened" : "exists already";
    if (!(await choose(`${path} ${cause}.`, "Overwrite it"))) return false;
    reply = await save(reply.stamp);
  }
  if (state.editor?.path === path) update({ editor: { ...state.editor, stamp: reply.stamp, saved: text } });
  notify([`Saved ${path}.`]);
  await listVariants();
  return true;
}

/** Resolves to whether the editor is now empty. */
async function close() {
  if (areRulesUnsaved()) {
    const choice = await choose(`${state.editor.path} has edits that are not saved.`, "Discard them", "Save them");
    if (!choice || (choice === "Save them" && !(await saveRules()))) return false;
  }
  if (state.editor) swapVariant(state.editor.stamp ? "" : stemOf(state.editor.path), "", { editor: null });
  return true;
}

async function open() {
  const name = $("rule-source").value;
  if (!(await close())) return;
  const editor = editorOf(await ask("rule_text", { ...context(), name }));
  swapVariant(name, stemOf(editor.path), { editor, helper: "" });
  $("code").focus();
  $("code").setSelectionRange(0, 0);
  $("code").scrollTop = 0;
}

function rename() {
  const path = $("rule-path")
    .value.trim()
    .replace(/(\.lp)?$/i, ".lp");
  const changes = { editor: { ...state.editor, path, stamp: "", saved: "" } };
  if (path === state.editor.path) return;
  if (areRulesApplied()) swapVariant(stemOf(state.editor.path), stemOf(path), changes);
  else update(changes);
}

/** The predicates that the text defines, as suggestions. */
function heads(text) {
  const arity = (terms) => (terms ? terms.replace(/\([^()]*\)/g, "").split(",").length : 0);
  const found = [...text.matchAll(/^[{ ]*([a-z]\w*)(?:\(((?:[^()]|\([^()]*\))*)\))?/gm)];
  return [...new Set(found.map(([, name, terms]) => `${name}/${arity(terms)}`))];
}

$("open-rules").onclick = reporting(open);
$("save-rules").onclick = reporting(saveRules);
$("close-rules").onclick = reporting(close);
$("rule-path").onchange = rename;
$("helper").onchange = () => update({ helper: $("helper").value.trim(), shades: false });
$("applies").onchange = () => {
  const name = stemOf(state.editor.path);
  swapVariant(name, $("applies").checked ? name : "");
};
// A shading by hand starts from what the grid shows, since most examples are a solution with a cell changed.
$("shades").onchange = () => {
  const shades = $("shades").checked;
  const start = shades && !Object.keys(state.puzzle.answer).length && known.shading;
  edit((puzzle) => Object.assign(puzzle, start), null, { shades });
};

subscribe(() => {
  const { editor } = state;
  fillSelect("rule-source", [["", "The template"], ...known.variants.map(({ name, title }) => [name, title])]);
  $("editing").hidden = !editor;
  $("no-editor").hidden = Boolean(editor);
  $("applies").checked = areRulesApplied();
  $("shades").checked = state.shades;
  if (hasChanged("helper", state.helper)) setValue($("helper"), state.helper);
  if (hasChanged("rule-path", editor?.path)) setValue($("rule-path"), editor?.path ?? "");
  const helpers = heads(editor?.text ?? "").map((name) => [name, name]);
  fillSelect("helpers", helpers, null);
});
