// The tabs, the buttons beside them, and the keys that work everywhere.

import { stopAll } from "./channel.js";
import { $, all, hasChanged } from "./dom.js";
import { reporting } from "./messages.js";
import { saveRules } from "./rule_files.js";
import { savePuzzle } from "./saving.js";
import { areRulesUnsaved, history, isPuzzleUnsaved, state, subscribe, travel, update } from "./store.js";

const isOnRules = () => state.tab === "rules" && state.editor;
const undo = () => travel("undo", "redo");
const redo = () => travel("redo", "undo");
const save = reporting(() => (isOnRules() ? saveRules() : savePuzzle()));

for (const tab of all("[data-opens]")) tab.onclick = () => update({ tab: tab.dataset.opens, layer: "" });
$("undo").onclick = undo;
$("redo").onclick = redo;
$("save").onclick = save;
$("stop").onclick = stopAll;

document.addEventListener("keydown", (event) => {
  if ($("dialog").open) return;
  if (event.key === "Escape") stopAll();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // A text box has an undo of its own.
  const onPuzzle = event.target.matches("textarea, input:not([type=checkbox])")
    ? {}
    : { z: event.shiftKey ? redo : undo, y: redo };
  const action = { s: save, ...onPuzzle }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});

subscribe(() => {
  const { tab, file, editor, puzzle } = state;
  if (hasChanged("tab", tab)) {
    document.body.dataset.tab = tab;
    for (const each of all("[data-opens]")) each.ariaCurrent = each.dataset.opens === tab;
    for (const part of all("#controls [data-part]")) part.hidden = part.dataset.part !== tab;
  }
  $("undo").disabled = !history.undo.length;
  $("redo").disabled = !history.redo.length;
  const place = file.path && `${file.path}${file.position > 1 ? `, puzzle ${file.position}` : ""}`;
  const name = [puzzle.info.title, place].filter(Boolean).join(" · ") || "Untitled";
  const [shown, isUnsaved] = isOnRules()
    ? [editor.path, areRulesUnsaved() || !editor.stamp]
    : [name, isPuzzleUnsaved()];
  $("name").textContent = `${shown}${isUnsaved ? " (not saved)" : ""}`;
  document.title = `${name} – Tapa`;
});
