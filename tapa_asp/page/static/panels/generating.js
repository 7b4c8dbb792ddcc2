// "Finish this draft" and "Generate". They go on whatever the tab shows meanwhile.

import { $, fillSelect, setText } from "../core/dom.js";
import { complain, notify } from "../core/messages.js";
import { context, editContent, known, layout, open, subscribe } from "../core/store.js";
import { Work } from "../core/work.js";
import { blankSheet, essenceOf, isShaded, merged } from "../logic/puzzles.js";
import { isEqual } from "../logic/tables.js";

const showProgress = (text) => setText("generating", text);
const channel = new Work(() => showProgress(""));

const designs = () => [...new Set([...known.ruleFiles, ...open.rules.map(({ file }) => file.path)])];

function take(doc, made, finishes, drafted) {
  const replace = (content) => {
    content.puzzle = merged(made.puzzle, content.puzzle, drafted);
    if (!finishes) Object.assign(content, { solve: blankSheet(), sample: blankSheet() });
  };
  editContent(replace, null, doc);
  const where = doc === open.puzzle ? "Undo brings back what was there." : "It is in Kept work, under Files.";
  notify([...made.notes, `${finishes ? "Finished" : "Generated"}. ${where}`]);
}

async function generate(finishes) {
  if (!$("max-clues").reportValidity()) return;
  const [doc, drafted] = [open.puzzle, layout()];
  const { puzzle: draft, solve } = doc.content;
  const wall = $("keeps-wall").checked && finishes ? solve : undefined;
  if (wall && !isShaded(wall)) return notify(["No wall is drawn under Solve."], { isBad: true });
  const wishes = {
    finishes,
    difficulty: $("difficulty").value,
    maxClues: $("max-clues").valueAsNumber || 0,
    questionMarks: $("question-marks").checked,
    anew: $("anew").checked,
    design: $("design").value,
  };
  showProgress(finishes ? "Finishing…" : "Generating…");
  const onFrame = ({ progress }) => progress && showProgress(progress);
  const made = await channel.run("generate", { ...context(wall), ...wishes }, { onFrame, onError: complain });
  if (!channel.isRunning) showProgress("");
  if (!made) return;
  if (isEqual(essenceOf(draft), essenceOf(doc.content.puzzle))) return take(doc, made, finishes, drafted);
  const actions = { "Use it in place of my edits": () => take(doc, made, finishes, drafted) };
  notify(["The new puzzle is ready, but the grid was edited meanwhile."], { topic: channel, actions });
}

$("finish").onclick = () => generate(true);
$("generate").onclick = () => generate(false);

subscribe(() => {
  const invents = known.about?.invents ?? [];
  $("inventing").hidden = !invents.length;
  setText("invented", invents.join(", "));
  fillSelect("design", [["", "none"], ...designs().map((path) => [path, path])]);
  for (const each of [$("design"), ...$("design").labels]) each.hidden = !designs().length;
});
