// This module tries the rule file: it runs its examples, adds a shading as one, and shows its helpers on the grid.

/** @import { ExampleFields, LineNote, Message, RulesDoc } from "../types.js" */

import { byId, element, fillList, hasChanged, inputById, setValue } from "../core/dom.js";
import { agrees, notify, reportingOneAtATime } from "../core/messages.js";
import { StoppableChannel } from "../core/stopping.js";
import {
  editHandShading,
  handShading,
  isShading,
  known,
  open,
  puzzleFields,
  ruleDoc,
  subscribe,
  unsavedRules,
  update,
  view,
} from "../core/store.js";
import { ask, problemOf } from "../logic/asking.js";
import { definedPredicates } from "../logic/completing.js";
import { isShaded, setShading } from "../logic/puzzles.js";
import { reportOnLines } from "./problems.js";

/** The examples wait for a pause in the typing. */
const TYPING_PAUSE_MS = 400;

const channel = new StoppableChannel(() => fillList("examples", ["Stopped."]));

/**
 * @param {Error} error
 * @param {string} rulePath
 */
function showFailure(error, rulePath) {
  const problem = problemOf(error);
  // An error in a line of this file is listed below the editor.
  const isInThisFile = problem?.file === rulePath && Boolean(problem.line);
  fillList("examples", [isInThisFile ? "They cannot run yet." : error.message]);
  reportOnLines("examples", problem ? [problem] : []);
}

/** @param {string} rulePath */
async function runExamples(rulePath) {
  const running = element("li", {}, "Running…");
  /** @type {LineNote[]} */
  const notes = [];
  /** @param {Message<"examples">} message */
  function takeExample({ example, remarks = [] }) {
    notes.push(...remarks);
    if (example) {
      const { line, holds, text } = example;
      const sign = holds ? "✓" : "✕";
      running.before(element("li", {}, `${sign} Line ${line}: ${text}`));
      if (!holds) notes.push({ file: rulePath, line, reason: "this example fails.", isError: true });
    }
    reportOnLines("examples", notes);
  }
  byId("examples").replaceChildren(running);
  const fields = { ...puzzleFields(), rulePath };
  const reply = await channel.run("examples", fields, {
    onMessage: takeExample,
    onError: (error) => showFailure(error, rulePath),
    delay: TYPING_PAUSE_MS,
  });
  if (!reply) return;
  if (reply.example) running.remove();
  else fillList("examples", ["None yet. Accept or Reject adds one."]);
}

/**
 * Resolve to the text of a new example, or to null if the file has it, or the user heeds an objection to it.
 * @param {RulesDoc} doc
 * @param {ExampleFields} fields
 */
export async function exampleText(doc, fields) {
  const { text, objection } = await ask("example_text", { ...puzzleFields(), rulePath: doc.file.path, ...fields });
  if (`${doc.content.text.trimEnd()}\n\n`.includes(`${text}\n`)) {
    notify(["The file has this example already."]);
    return null;
  }
  if (!objection) return text;
  const isWanted = await agrees(objection, "Add it all the same");
  return isWanted ? text : null;
}

/**
 * @param {RulesDoc} doc
 * @param {string} example
 */
export function appendExample(doc, example) {
  open.touched = doc;
  doc.edit((content) => {
    content.text = `${content.text.trimEnd()}\n\n${example}`;
  });
}

/** @param {{ accepts: boolean }} options */
async function addShadingAsExample({ accepts }) {
  const shading = isShading() ? handShading() : known.shading;
  if (!shading) throw new Error("The grid has no shading to add yet.");
  const doc = ruleDoc();
  const example = await exampleText(doc, { ...puzzleFields(shading), accepts, isByHand: isShading() });
  if (example !== null) appendExample(doc, example);
}

function toggleHandShading() {
  const shades = inputById("shades").checked;
  const shown = known.shading;
  // A shading by hand starts from what the grid shows, since most examples are a solution with a cell changed.
  if (shades && shown && !isShaded(handShading())) editHandShading((own) => setShading(own, shown));
  update({ shades });
}

/** Return the rule file in the editor, if the editor is in sight. */
function shownDoc() {
  return view.tab === "rules" ? open.rule : null;
}

function showControls() {
  inputById("shades").checked = view.shades;
  byId("testing").hidden = !shownDoc() || !view.isLive;
  if (hasChanged("helper", view.helper)) setValue("helper", view.helper);
}

function suggestHelpers() {
  const names = definedPredicates(shownDoc()?.content.text ?? "");
  if (hasChanged("helpers", names)) byId("helpers").replaceChildren(...names.map((name) => new Option(name, name)));
}

function rerunIfOutdated() {
  const doc = shownDoc();
  const input = doc ? [doc.file.path, doc.content.text, unsavedRules(), view.isLive, known.epoch] : null;
  if (!hasChanged("examples", input)) return;
  channel.cancel();
  reportOnLines("examples", []);
  if (doc && view.isLive) runExamples(doc.file.path);
}

export function init() {
  const helper = inputById("helper");
  helper.onchange = () => update({ helper: helper.value.trim(), shades: false });
  byId("accept").onclick = reportingOneAtATime(() => addShadingAsExample({ accepts: true }));
  byId("reject").onclick = reportingOneAtATime(() => addShadingAsExample({ accepts: false }));
  byId("shades").onchange = toggleHandShading;
  subscribe(["rules", "mode", "settings"], showControls);
  subscribe(["rules", "mode"], suggestHelpers);
  subscribe(["rules", "mode", "settings", "epoch"], rerunIfOutdated);
}
