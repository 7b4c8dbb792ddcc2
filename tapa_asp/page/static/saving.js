// Saving the puzzle into the folder. A file that is not as the page last saw it is never overwritten unasked.

import { $, hasChanged, setValue } from "./dom.js";
import { choose, notify, reporting } from "./messages.js";
import { saveRules } from "./rule_files.js";
import { ask, context } from "./server.js";
import { beyondTheSize } from "./setup.js";
import { areRulesApplied, areRulesUnsaved, state, subscribe, update } from "./store.js";

const ADD = "Add this puzzle to it";

/** Resolves to how to save after all, or null. */
async function settle(path, position, canAdd) {
  const replace = position && canAdd ? `Replace its puzzle ${position}` : "Replace the file";
  const cause = position ? "has changed on disk since it was opened" : "exists already";
  const choice = await choose(`${path} ${cause}.`, ...(canAdd ? [ADD] : []), replace);
  if (!choice) return null;
  return choice === ADD ? { position: 0 } : { position, replacesAll: !(position && canAdd) };
}

/** Resolves to whether it was saved. */
export async function savePuzzle(name = state.file.canSave && state.file.path) {
  if (!name) {
    update({ tab: "files" });
    $("save-name").select();
    $("save-name").focus();
    notify(["Give the file a name, and press Enter."]);
    return false;
  }
  if (areRulesApplied() && (areRulesUnsaved() || !state.editor.stamp)) {
    const choice = await choose(
      `It uses ${state.editor.path}, which is not saved.`,
      "Save the puzzle only",
      "Save both",
    );
    if (!choice || (choice === "Save both" && !(await saveRules()))) return false;
  }
  const [fields, hidden] = [{ ...context(), to: name }, beyondTheSize()];
  const { position, stamp } = name === state.file.path && state.file.canSave ? state.file : { position: 0, stamp: "" };
  let reply = await ask("save_puzzle", { ...fields, position, stamp });
  while (!reply.isSaved) {
    const way = await settle(reply.path, position, reply.canAdd);
    if (!way) return false;
    reply = await ask("save_puzzle", { ...fields, ...way, stamp: reply.stamp });
  }
  const saved = JSON.stringify(fields.puzzle);
  update({ file: { path: reply.path, position: reply.position, stamp: reply.stamp, canSave: true, saved } });
  notify([`Saved ${reply.path}${hidden ? ", without the entries beyond its size" : ""}.`]);
  return true;
}

$("save-as").onsubmit = (event) => {
  event.preventDefault();
  const name = $("save-name").value.trim();
  reporting(savePuzzle)(/\.[a-z]+$/i.test(name) ? name : `${name}.tapa`);
};

subscribe(() => {
  const { path, canSave } = state.file;
  const suggestion = canSave ? path : `${path.replace(/\.[^./]*$/, "") || "puzzle"}.tapa`;
  if (hasChanged("save-name", suggestion)) setValue($("save-name"), suggestion);
});
