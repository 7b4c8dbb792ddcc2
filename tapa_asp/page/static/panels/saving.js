// Saving the puzzle into the folder. Whatever that would drop is named first.

import { $, hasChanged, setValue } from "../core/dom.js";
import { choose, notify, reporting } from "../core/messages.js";
import { context, known, layout, open, puzzle, subscribe, update } from "../core/store.js";
import { saveDocument } from "../core/writing.js";
import { ask } from "../logic/asking.js";
import { countBeyondTheSize, isShaded } from "../logic/puzzles.js";
import { saveRules } from "../rules/rule_files.js";

const BOTH = "Save all of it";

async function mayLeaveOutEntries() {
  const length = countBeyondTheSize(puzzle(), layout());
  const loss = `Entries beyond this size: ${length}. The file cannot hold them, unless you enlarge the grid first.`;
  return !length || choose(`${loss} The page keeps them.`, "Save without them");
}

async function settleRules() {
  const unsaved = open.rules.filter((doc) => doc.isUnsaved && known.about?.files.includes(doc.file.path));
  if (!unsaved.length) return true;
  const names = unsaved.map(({ file }) => file.path).join(", ");
  const choice = await choose(`It uses rules that are not saved: ${names}.`, "Save the puzzle only", BOTH);
  for (const doc of choice === BOTH ? unsaved : []) if (!(await saveRules(doc))) return false;
  return Boolean(choice);
}

async function write(doc, to) {
  const fields = { ...context(doc.savable), to, file: doc.file, saved: doc.record.saved };
  let reply = await ask("save_puzzle", fields);
  if (reply.loss) {
    if (!(await choose(`${reply.loss} The page keeps all of it.`, "Save without that part"))) return null;
    reply = await ask("save_puzzle", Object.assign(fields, { dropsAnswer: true }));
  }
  while (reply.conflict) {
    const { text, ways, stamp } = reply.conflict;
    const choice = await choose(text, ...Object.keys(ways));
    if (!choice) return null;
    reply = await ask("save_puzzle", { ...fields, way: ways[choice], stamp });
  }
  return reply;
}

export async function savePuzzle(name = open.puzzle.file.canSave && open.puzzle.file.path) {
  if (!name) {
    update({ tab: "files" });
    $("save-name").select();
    $("save-name").focus();
    return notify(["Give the file a name, and press Enter."]);
  }
  if (!((await mayLeaveOutEntries()) && (await settleRules()))) return;
  const doc = open.puzzle;
  const reply = await saveDocument(doc, () => write(doc, name));
  if (!reply) return;
  const { file, isAdded, copied } = reply;
  const isShadedApart = isShaded(doc.content.solve) && !isShaded(doc.savable);
  notify([
    `Saved ${file.path}${isAdded ? `, as its puzzle ${file.position}` : ""}.`,
    ...copied.map((path) => `Its rules are copied to ${path}.`),
    ...(isShadedApart
      ? ["Your shading stays on the page. Store as the answer, under Solve, puts it in the file."]
      : []),
  ]);
}

$("save-as").onsubmit = (event) => {
  event.preventDefault();
  const name = $("save-name").value.trim();
  reporting(savePuzzle)(/\.[a-z]+$/i.test(name) ? name : `${name}.tapa`);
};

subscribe(() => {
  const { path, canSave } = open.puzzle.file;
  const suggestion = canSave ? path : `${path.replace(/\.[^./]*$/, "") || "puzzle"}.tapa`;
  if (hasChanged("save-name", suggestion)) setValue($("save-name"), suggestion);
});
