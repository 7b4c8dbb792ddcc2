// The tabs, the buttons beside them, and the keys that work everywhere.

import { $, all, hasChanged, setText, withoutFocus } from "../core/dom.js";
import { reporting } from "../core/messages.js";
import { open, puzzle, subscribe, update, view } from "../core/store.js";
import { stopAll } from "../core/work.js";
import { focusEditor } from "../rules/editor.js";
import { saveOpenRules } from "../rules/rule_files.js";
import { savePuzzle } from "./saving.js";

const isOnRules = () => view.tab === "rules" && Boolean(open.rule);
/** Beside the editor, the grid has the history only while it is worked on. */
const undone = () => (isOnRules() && open.touched !== open.puzzle ? open.rule : open.puzzle);
const travel = (from) => () => {
  view.number = 1;
  undone().travel(from);
};
const [undo, redo] = [travel("undo"), travel("redo")];
const save = reporting(async () => {
  if (document.activeElement === $("save-name")) $("save-as").requestSubmit();
  else await (isOnRules() ? saveOpenRules() : savePuzzle());
});

for (const tab of all("[data-opens]")) {
  tab.onclick = (event) => {
    open.touched = null;
    update({ tab: tab.dataset.opens, layer: "" });
    // Whoever came by the keyboard goes on from the tab.
    if (event.detail && ["set", "solve"].includes(view.tab)) $("board").focus({ preventScroll: true });
  };
}
for (const [id, action] of Object.entries({ undo, redo })) {
  withoutFocus($(id)).onclick = (event) => {
    action();
    if (!event.detail) return;
    if (undone() === open.rule) focusEditor();
    else $("board").focus({ preventScroll: true });
  };
}
withoutFocus($("save")).onclick = save;
withoutFocus($("stop")).onclick = stopAll;

document.addEventListener("focusin", ({ target }) => {
  const touched = (target === $("board") && open.puzzle) || ($("code").contains(target) && open.rule);
  if (!touched || touched === open.touched) return;
  open.touched = touched;
  update();
});

document.addEventListener("keydown", (event) => {
  if ($("dialog").open || !open.puzzle) return;
  // In the editor it closes the suggestions.
  if (event.key === "Escape" && !$("code").contains(event.target)) stopAll();
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const hasOwnUndo = event.target.matches("textarea:not(.ace_text-input), input:not([type=checkbox])");
  const history = hasOwnUndo ? {} : { z: event.shiftKey ? redo : undo, y: redo };
  const action = { s: save, ...history }[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  action();
});

subscribe(() => {
  if (hasChanged("tab", view.tab)) {
    document.body.dataset.tab = view.tab;
    scrollTo(0, 0);
    for (const each of all("[data-opens]")) each.ariaCurrent = each.dataset.opens === view.tab;
    for (const part of all("#controls [data-part]")) part.hidden = part.dataset.part !== view.tab;
  }
  for (const id of ["undo", "redo"]) $(id).disabled = !undone().record[id].length;
  const { path, position, book } = open.puzzle.file;
  const place = path && `${path}${book.length > 1 && position ? `, puzzle ${position}` : ""}`;
  const name = [puzzle().info.title, place].filter(Boolean).join(" · ") || "Untitled";
  const doc = isOnRules() ? open.rule : open.puzzle;
  const states = [doc.record.isCopy && "a copy", doc.isUnsaved && "not saved"].filter(Boolean).join(", ");
  setText("name", `${isOnRules() ? doc.file.path : name}${states && ` (${states})`}`);
  document.title = `${name} – Tapa`;
});
