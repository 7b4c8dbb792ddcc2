// Starts the page with what this tab, or else the last one, had open. Each module listens to the store by itself.

import "./core/live.js";
import "./board/drawing.js";
import "./board/pointing.js";
import "./panels/exporting.js";
import "./panels/frame.js";
import "./panels/generating.js";
import "./panels/kept_work.js";
import "./panels/options.js";
import "./panels/setup.js";
import "./panels/solving.js";
import "./rules/examples.js";
import "./rules/workbench.js";
import { $ } from "./core/dom.js";
import { deliverLeftovers, viewOfThisTab } from "./core/keeping.js";
import { notify, warn } from "./core/messages.js";
import { arrival } from "./core/moving.js";
import { documentOf, open, update, view } from "./core/store.js";
import { watch } from "./core/watching.js";
import { ask, server } from "./logic/asking.js";
import { parsed } from "./logic/outbox.js";
import { openIds, restoredView } from "./logic/view.js";
import { openBlank, openPuzzle } from "./panels/opening.js";

const WELCOME =
  "This draft still needs clues near the bottom. Click a cell there and type one, or take one from the list of " +
  "clues that fit. Files opens your own puzzles.";

/** What the first version of the page left in the browser. */
function earlierStates() {
  const keys = Object.keys(localStorage).filter((key) => /^[0-9a-f]{20}$/.test(key));
  return Object.fromEntries(keys.map((key) => [key, parsed(localStorage.getItem(key))]));
}

/** Resolves to the puzzle that the view had open, if it is still kept. */
async function restore(stored, leftovers) {
  const own = leftovers.filter(({ tab }) => tab === stored?.writer);
  const ids = openIds(stored, new Map(own.map(({ record, id }) => [record.id, id ?? record.id])));
  const { records, notices } = await ask("documents", { ids: [ids.puzzle, ...ids.rules] });
  const refused = leftovers.filter(({ id }) => !id).map(({ record }) => record);
  const find = (id, kind) => [...refused, ...records].find((record) => record.id === id && record.kind === kind);
  warn(notices);
  Object.assign(view, restoredView(stored));
  open.rules = ids.rules.flatMap((id) => find(id, "rules") ?? []).map(documentOf);
  open.rule = open.rules.find(({ id }) => id === ids.rule) ?? open.rules[0] ?? null;
  return find(ids.puzzle, "puzzle");
}

async function openFirst({ first, isSample }) {
  await openPuzzle(first, first.text && !isSample ? true : undefined);
  if (!open.puzzle) await openBlank(8, 8);
  else if (isSample && !open.puzzle.isEdited) {
    update({ cursor: [8, 5] });
    notify([WELCOME]);
  }
}

server.largestRequest = Number(document.body.dataset.largestRequest);
const start = await ask("start", { earlier: earlierStates() });
if (start.upgraded) localStorage.removeItem(start.upgraded);
$("folder").textContent = `In the folder ${start.folder}`;
warn(start.notices);

const carried = arrival(start.folderKey);
const ownView = carried.view ?? viewOfThisTab();
const last = await restore(ownView ?? start.view, await deliverLeftovers(start.folderKey, carried.letters));
const { work } = await ask("work");
// A file that is named opens, unless work on another puzzle was left in view.
const goesOn =
  ownView || start.isSample || last?.file.path === start.first.path || work.some(({ id }) => id === last?.id);
if (last && goesOn) open.puzzle = documentOf(last);
else await openFirst(start);
update();
const others = work.filter(({ id }) => ![open.puzzle, ...open.rules].some((doc) => doc.id === id));
if (others.length && !ownView) notify([`Kept work, under Files, has ${others.length} more from earlier.`]);
$("board").focus({ preventScroll: true });
watch();
