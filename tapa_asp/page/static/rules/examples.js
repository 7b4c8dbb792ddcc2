// Trying the rule file: its examples, a shading by hand to add as one, and its helpers on the grid.

import { $, element, fillList, fillSelect, hasChanged, setValue } from "../core/dom.js";
import { choose, reporting } from "../core/messages.js";
import {
  context,
  editSheet,
  isShading,
  known,
  open,
  sheet,
  subscribe,
  unsavedRules,
  update,
  view,
} from "../core/store.js";
import { Work } from "../core/work.js";
import { ask } from "../logic/asking.js";
import { heads } from "../logic/completing.js";
import { isShaded } from "../logic/puzzles.js";
import { reportOnLines } from "./problems.js";

const TYPING_PAUSE_MS = 400;
const channel = new Work(() => fillList("examples", ["Stopped."]));

async function run() {
  const [rulePath, failures] = [open.rule.file.path, []];
  const onFrame = ({ example }) => {
    if (!example) return;
    const { line, holds, text } = example;
    $("examples").lastChild.before(element("li", {}, `${holds ? "✓" : "✕"} Line ${line}: ${text}`));
    if (!holds) failures.push({ file: rulePath, line, reason: "this example fails.", isError: true });
    reportOnLines("examples", failures);
  };
  const onError = (error) => {
    fillList("examples", [error.cause?.file === rulePath && error.cause.line ? "They cannot run yet." : error.message]);
    reportOnLines("examples", [error.cause ?? {}]);
  };
  fillList("examples", ["Running…"]);
  const answer = await channel.run(
    "examples",
    { ...context(), rulePath },
    { onFrame, onError, delay: TYPING_PAUSE_MS },
  );
  if (answer?.example) $("examples").lastChild.remove();
  else if (answer) fillList("examples", ["None yet. Accept or Reject adds one."]);
}

/** `fields` has a `grid` as text, or else the puzzle. `around` gets the edit, and makes it. */
export const addExample = reporting(async (fields, around = (edit) => edit()) => {
  const doc = open.rule;
  const { text, objection } = await ask("example_text", { ...context(), rulePath: doc.file.path, ...fields });
  if (objection && !(await choose(`${objection} The example would fail.`, "Add it all the same"))) return;
  open.touched = doc;
  around(() => doc.edit((content) => Object.assign(content, { text: `${content.text.trimEnd()}\n\n${text}` })));
});

const add = reporting(async (accepts) => {
  const shown = isShading() ? sheet() : known.shading;
  if (!shown) throw new Error("The grid has no shading to add yet.");
  await addExample({ ...context(shown), accepts });
});

$("accept").onclick = () => add(true);
$("reject").onclick = () => add(false);
$("helper").onchange = () => update({ helper: $("helper").value.trim(), shades: false });
// A shading by hand starts from what the grid shows, since most examples are a solution with a cell changed.
$("shades").onchange = () => {
  const [shades, shown] = [$("shades").checked, known.shading];
  if (shades && shown && !isShaded(sheet())) editSheet((own) => Object.assign(own, shown));
  update({ shades });
};

subscribe(() => {
  const doc = view.tab === "rules" && open.rule;
  $("shades").checked = view.shades;
  $("testing").hidden = !(doc && view.isLive);
  if (hasChanged("helper", view.helper)) setValue($("helper"), view.helper);
  const state = doc && [doc.file.path, doc.content.text, unsavedRules(), view.isLive, known.changesBehind];
  if (!hasChanged("examples", state)) return;
  const helpers = heads(doc?.content?.text ?? "").map((name) => [name, name]);
  fillSelect("helpers", helpers, null);
  channel.cancel();
  reportOnLines("examples", []);
  if (doc && view.isLive) run();
});
