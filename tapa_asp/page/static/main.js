// Starts the page. Each module listens to the store by itself.

import "./examples.js";
import "./exporting.js";
import "./frame.js";
import "./generating.js";
import "./hints.js";
import "./options.js";
import "./pointing.js";
import { $ } from "./dom.js";
import { keep, keptState } from "./keeping.js";
import { complain, notify } from "./messages.js";
import { open } from "./opening.js";
import { ask } from "./server.js";
import { replacePuzzle, state, update } from "./store.js";
import { listVariants } from "./variants.js";
import { watch } from "./watching.js";

const WELCOME =
  "This draft still needs clues near the bottom. Click a cell there and type one, or take one that fits from the list " +
  "below. Files opens your own puzzles.";

const start = await ask("start");
const kept = keptState(start.stateName, start.state);
$("folder").textContent = `In the folder ${start.folder}`;
keep(start.stateName);
try {
  if (kept) update(kept);
  else {
    await open(start.first);
    if (start.isSample) {
      update({ cursor: [8, 5] });
      notify([WELCOME]);
    }
  }
} catch (error) {
  replacePuzzle(state.puzzle, state.file);
  complain(error);
}
$("board").focus();
await listVariants().catch(complain);
watch();
