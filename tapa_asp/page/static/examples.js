// Runs the examples of the rule file, and adds the present shading as one.

import { Channel } from "./channel.js";
import { $, element, fillList, hasChanged } from "./dom.js";
import { append, reportOnLines } from "./editor.js";
import { reporting } from "./messages.js";
import { ask, context } from "./server.js";
import { areRulesApplied, isShading, known, state, subscribe } from "./store.js";

const TYPING_PAUSE_MS = 400;
const channel = new Channel(() => fillList("examples", ["Stopped."]));

async function run() {
  const failures = [];
  const take = ({ example }) => {
    if (!example) return;
    const { line, holds, text } = example;
    $("examples").insertBefore(
      element("li", {}, `${holds ? "✓" : "✕"} Line ${line}: ${text}`),
      $("examples").lastChild,
    );
    if (!holds) failures.push({ file: state.editor.path, line, reason: "this example fails." });
    reportOnLines("examples", failures);
  };
  const fail = (error) => {
    const isShownAlready = areRulesApplied() && $("outcome").dataset.kind === "error";
    fillList("examples", [isShownAlready ? "They cannot run yet." : error.message]);
    reportOnLines("examples", [error.cause ?? {}]);
  };
  fillList("examples", ["Running…"]);
  const answer = await channel.run("examples", {}, take, fail, TYPING_PAUSE_MS);
  if (answer?.example) $("examples").lastChild.remove();
  else if (answer) fillList("examples", ["None yet. Accept or Reject adds one."]);
}

const add = reporting(async (accepts) => {
  const shown = isShading() ? {} : known.shading;
  if (!shown) throw new Error("The grid has no shading to add yet.");
  const puzzle = { ...state.puzzle, ...shown };
  append((await ask("example_text", { ...context(), puzzle, accepts })).text);
});

$("accept").onclick = () => add(true);
$("reject").onclick = () => add(false);

subscribe(() => {
  const isWanted = state.tab === "rules" && state.editor && state.isLive;
  $("testing").hidden = !isWanted;
  if (!hasChanged("examples", isWanted && [state.editor.path, state.editor.text, known.changesOnDisk])) return;
  channel.cancel();
  reportOnLines("examples", []);
  if (isWanted) run();
});
