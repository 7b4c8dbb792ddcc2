// Picks up files that another program has changed.

import { notify, reporting } from "./messages.js";
import { reloadPuzzle } from "./opening.js";
import { reloadRules } from "./rule_files.js";
import { ask, Offline } from "./server.js";
import { areRulesUnsaved, isPuzzleUnsaved, known, state, update } from "./store.js";

const EVERY_MS = 1000;
const seen = new Map();

async function follow({ path, stamp }, now, hasEdits, reload) {
  if (!now || now === stamp || now === seen.get(path)) return;
  if (hasEdits) return notify([`${path} has changed on disk.`], { "Load it, and drop my edits": reporting(reload) });
  await reporting(reload)();
}

async function look() {
  const [{ file, editor }, others] = [state, known.about?.files ?? []];
  const { stamps } = await ask("stamps", { paths: [file.path, editor?.path, ...others].filter(Boolean) });
  // A save meanwhile makes these stamps old.
  if (file !== state.file || editor?.stamp !== state.editor?.stamp || document.querySelector("dialog[open]")) return;
  await follow(file, stamps[file.path], isPuzzleUnsaved(), reloadPuzzle);
  if (editor?.stamp) await follow(editor, stamps[editor.path], areRulesUnsaved(), reloadRules);
  if (others.some((path) => seen.has(path) && seen.get(path) !== stamps[path])) {
    known.changesOnDisk++;
    update();
  }
  for (const [path, stamp] of Object.entries(stamps)) seen.set(path, stamp);
}

export async function watch() {
  try {
    await look();
  } catch (error) {
    if (!(error instanceof Offline)) throw error;
  } finally {
    setTimeout(watch, EVERY_MS);
  }
}
