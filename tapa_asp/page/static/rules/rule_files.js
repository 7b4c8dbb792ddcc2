// Opening, naming, saving and closing rule files.

import { $, button, fillGroups, hasChanged, setText, setValue } from "../core/dom.js";
import { flush } from "../core/keeping.js";
import { choose, dismiss, notify, reporting } from "../core/messages.js";
import { context, documentOf, forget, known, open, puzzle, subscribe, update } from "../core/store.js";
import { saveDocument } from "../core/writing.js";
import { ask } from "../logic/asking.js";
import { stemOf } from "../logic/puzzles.js";
import { grouped } from "../logic/searching.js";
import { swapVariant, variantName } from "../panels/variants.js";
import { focusEditor } from "./editor.js";

const [DISCARD, LATER, SAVE] = ["Discard them", "Keep them for later", "Save them"];
let naming = Promise.resolve();

const entryOf = (doc) => known.variants.find(({ path }) => path === doc.file.path);
const isApplied = (doc) => puzzle().variants.includes(entryOf(doc)?.name);

/** The grid follows one text for each path. Another document of that path stays in the kept work. */
export function showRules(doc, changes = {}) {
  const others = open.rules.filter((each) => each === doc || each.file.path !== doc.file.path);
  Object.assign(open, { rules: [...new Set([...others, doc])], rule: doc, touched: doc });
  update(changes);
}

/** `source` has a `rulePath`, or the name of a `builtIn`, which is empty for the template. */
export async function openRules(source) {
  await flush();
  const shown = open.rules.find(({ file }) => file.path === source.rulePath);
  showRules(shown ?? documentOf((await ask("open_rules", { ...context(), ...source })).record));
}

async function openChosen() {
  const source = JSON.parse($("rule-source").value);
  await openRules(source);
  const { path } = open.rule.file;
  const name = !known.about?.files.includes(path) && (await variantName(path));
  if (name) swapVariant(source.builtIn, name);
  update({ helper: "" });
  focusEditor();
}

export function closeRules(doc) {
  const wasApplied = isApplied(doc);
  dismiss(doc);
  open.rules = open.rules.filter((each) => each !== doc);
  if (open.rule === doc) open.rule = open.rules.at(-1) ?? null;
  if (wasApplied && !doc.file.stamp) swapVariant(stemOf(doc.file.path), "");
  update();
}

async function close() {
  const doc = open.rule;
  const isUntouched = !doc.file.stamp && !doc.record.undo.length;
  const question = `${doc.file.path} has edits that are not saved.`;
  const choice = isUntouched ? DISCARD : doc.isEdited ? await choose(question, DISCARD, LATER, SAVE) : LATER;
  if (!choice || (choice === SAVE && !(await saveRules(doc)))) return;
  if (choice === DISCARD) {
    await flush();
    await ask("discard", { id: doc.id, clock: doc.record.clock });
    forget(doc.id);
  }
  closeRules(doc);
}

/** The old file stays as it was last saved. */
function moveTo(doc, path) {
  if (open.rules.some((each) => each !== doc && each.file.path === path)) {
    throw new Error(`${path} is open already. Close it first, or choose another name.`);
  }
  const old = isApplied(doc) && stemOf(doc.file.path);
  doc.set({ file: { path, stamp: "" }, saved: null });
  return old && variantName(path).then((name) => swapVariant(old, name));
}

/** Resolves once the name in the box is the document's. */
function takeName() {
  const [doc, typed] = [open.rule, $("rule-path").value.trim()];
  const rename = async () => {
    const to = typed.replace(/(\.lp)?$/i, ".lp");
    const { path } = to === doc.file.path ? doc.file : await ask("rule_name", { to });
    if (path !== doc.file.path) await moveTo(doc, path);
    if (doc === open.rule && $("rule-path").value.trim() === typed) setValue($("rule-path"), path);
  };
  naming = naming.then(rename, rename);
  return naming;
}

async function write(doc, text) {
  let reply = await ask("save_rules", { to: doc.file.path, text, stamp: doc.file.stamp });
  while (reply.conflict) {
    const [{ path, stamp: known }, { stamp, free }] = [doc.file, reply.conflict];
    const cause = `${path} ${known ? "has changed on disk" : "exists already"}. Replacing it drops the rules in it.`;
    const choice = await choose(cause, `Save as ${free}`, "Replace it");
    if (!choice) return null;
    if (choice !== "Replace it") await moveTo(doc, free);
    reply = await ask("save_rules", { to: doc.file.path, text, stamp: doc.file.path === path ? stamp : "" });
  }
  return reply;
}

/** Resolves to whether it was saved. */
export async function saveRules(doc) {
  const reply = await saveDocument(doc, (text) => write(doc, text));
  if (reply) notify([`Saved ${reply.file.path}.`]);
  return Boolean(reply);
}

export async function saveOpenRules() {
  const doc = open.rule;
  await takeName();
  await saveRules(doc);
}

$("open-rules").onclick = reporting(openChosen);
$("save-rules").onclick = reporting(saveOpenRules);
$("close-rules").onclick = reporting(close);
$("rule-path").onchange = reporting(takeName);
$("applies").onchange = () => {
  const { name } = entryOf(open.rule);
  swapVariant(name, $("applies").checked ? name : "");
  focusEditor();
};

function sources() {
  const choice = (source, label) => [JSON.stringify(source), label];
  const builtIn = grouped(known.variants.filter(({ path }) => !path));
  return [
    ["", [choice({ builtIn: "" }, "The template"), ...known.ruleFiles.map((path) => choice({ rulePath: path }, path))]],
    ...builtIn.map(([group, each]) => [group, each.map(({ name, title }) => choice({ builtIn: name }, title))]),
  ];
}

function fileTab(doc) {
  const made = button(() => showRules(doc), `${doc.file.path}${doc.isUnsaved ? " •" : ""}`);
  return Object.assign(made, { ariaPressed: doc === open.rule });
}

function reach(doc) {
  if (isApplied(doc)) return "";
  if (known.about?.files.includes(doc.file.path)) return "The grid follows this file, since another includes it.";
  return entryOf(doc)
    ? ""
    : "The puzzle cannot use this file: it is not beside it, or another of its name comes first.";
}

subscribe(() => {
  const doc = open.rule;
  fillGroups("rule-source", sources());
  $("editing").hidden = $("trying").hidden = !doc;
  $("no-editor").hidden = Boolean(doc);
  const tabs = open.rules.map((each) => [each.id, each.file.path, each.isUnsaved, each === doc]);
  if (hasChanged("rule tabs", tabs))
    $("rule-tabs").replaceChildren(...(tabs.length > 1 ? open.rules.map(fileTab) : []));
  if (hasChanged("rule-path", [doc?.id, doc?.file.path])) setValue($("rule-path"), doc?.file.path ?? "");
  if (!doc) return;
  Object.assign($("applies"), { checked: isApplied(doc), disabled: !entryOf(doc) });
  setText("reach", reach(doc));
});
