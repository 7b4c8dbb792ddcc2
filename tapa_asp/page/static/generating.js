// "Finish this draft" and "Generate".

import { $ } from "./dom.js";
import { refresh, show } from "./live.js";
import { complain, notify } from "./messages.js";
import { edit, state } from "./store.js";

async function generate(finishes) {
  if (!$("max-clues").reportValidity()) return;
  const wishes = {
    finishes,
    keepsWall: $("keeps-wall").checked,
    difficulty: $("difficulty").value,
    maxClues: $("max-clues").valueAsNumber || 0,
    questionMarks: $("question-marks").checked,
  };
  const made = await show("generate", wishes, 0, (error) => {
    refresh();
    complain(error);
  });
  if (!made) return;
  // The title may have been typed meanwhile.
  const { title, author } = state.puzzle.info;
  edit((puzzle) => Object.assign(puzzle, made.puzzle, { info: { ...made.puzzle.info, title, author } }));
  refresh();
  notify([...made.notes, `${finishes ? "Finished" : "Generated"}. Undo brings back what was there.`]);
}

$("finish").onclick = () => generate(true);
$("generate").onclick = () => generate(false);
