// This script starts the page, with what this tab, or else the last one, had open.
// It is the only one that does anything when it is imported.

/** @import { KeptWork, PuzzleDoc, StartReply } from "./types.js" */

import * as drawing from "./board/drawing.js";
import * as keyboard from "./board/keyboard.js";
import * as marks from "./board/marks.js";
import * as pens from "./board/pens.js";
import * as pointing from "./board/pointing.js";
import * as tracing from "./board/tracing.js";
import * as typing from "./board/typing.js";
import * as viewport from "./board/viewport.js";
import { setText } from "./core/dom.js";
import * as keeping from "./core/keeping.js";
import * as live from "./core/live.js";
import * as messages from "./core/messages.js";
import * as moving from "./core/moving.js";
import { restore } from "./core/restoring.js";
import { open, openDocuments, update } from "./core/store.js";
import { watch } from "./core/watching.js";
import { ask, server } from "./logic/asking.js";
import { isEqual, parseOrNull } from "./logic/tables.js";
import * as exporting from "./panels/exporting.js";
import * as focusing from "./panels/focusing.js";
import * as generating from "./panels/generating.js";
import * as header from "./panels/header.js";
import * as keptWork from "./panels/kept_work.js";
import * as opening from "./panels/opening.js";
import * as options from "./panels/options.js";
import * as parameters from "./panels/parameters.js";
import * as saving from "./panels/saving.js";
import * as setup from "./panels/setup.js";
import * as solving from "./panels/solving.js";
import * as storedAnswer from "./panels/stored_answer.js";
import * as variants from "./panels/variants.js";
import * as editor from "./rules/editor.js";
import * as examples from "./rules/examples.js";
import * as keptRules from "./rules/kept_rules.js";
import * as problems from "./rules/problems.js";
import * as ruleFiles from "./rules/rule_files.js";
import * as ruleSaving from "./rules/rule_saving.js";
import * as workbench from "./rules/workbench.js";

const WELCOME =
  "This draft still needs clues near the bottom. Click a cell there and type one, or take one from the list of " +
  "clues that fit. Files opens your own puzzles.";
/** If the first puzzle cannot be opened, an empty grid with sides of this length takes its place. */
const BLANK_SIDE = 8;
/** The first version of the page stored its state in the browser under keys like this. */
const EARLIER_KEY = /^[0-9a-f]{20}$/;

/** Connect each module to its elements and to the store. The listeners run in this order. */
function initModules() {
  messages.init();
  // The question for the solver goes out before anything is drawn.
  live.init();
  // This may clear the marks and the hint, which the overlay and the pens read.
  solving.init();
  marks.init();
  tracing.init();
  viewport.init();
  drawing.init();
  pens.init();
  typing.init();
  pointing.init();
  keyboard.init();
  exporting.init();
  // The editor takes the text of a rule file before `problems` marks its lines.
  editor.init();
  keeping.init();
  moving.init();
  variants.init();
  parameters.init();
  ruleFiles.init();
  ruleSaving.init();
  saving.init();
  keptRules.init();
  header.init();
  focusing.init();
  generating.init();
  opening.init();
  keptWork.init();
  options.init();
  setup.init();
  storedAnswer.init();
  problems.init();
  examples.init();
  workbench.init();
}

/** Return what the first version of the page left in the browser. */
function earlierStates() {
  const keys = Object.keys(localStorage).filter((key) => EARLIER_KEY.test(key));
  return Object.fromEntries(keys.map((key) => [key, parseOrNull(localStorage.getItem(key))]));
}

/**
 * Open the puzzle that the command line names, or else the sample.
 * @param {StartReply} start
 */
async function openFirst({ first, isSample }) {
  const isGivenAsText = Boolean(first.text) && !isSample;
  await opening.openPuzzle(first, isGivenAsText ? "solve" : "as before");
  if (!open.puzzle) {
    await opening.openBlank(BLANK_SIDE, BLANK_SIDE);
  } else if (isSample && !open.puzzle.isEdited) {
    // The sample lacks a clue here.
    update({ cursor: [8, 5] });
    messages.notify([WELCOME]);
  }
}

/**
 * Resolve to whether a new tab goes on with the last tab's puzzle. If the command line names another, that one opens.
 * @param {PuzzleDoc} last
 * @param {StartReply} start
 */
async function goesOnWith(last, { first, isSample }) {
  if (isSample) return true;
  if (first.path) return last.file.path === first.path;
  const { contents } = await ask("contents", { source: first });
  return isEqual(contents.book, last.file.book);
}

/**
 * Offer the work that the last tab had open, or else say how much other work there is.
 * @param {KeptWork[]} work
 * @param {PuzzleDoc | null} last
 */
function mentionOtherWork(work, last) {
  const openIds = openDocuments().map((doc) => doc.id);
  const others = work.filter(({ id }) => !openIds.includes(id));
  const lastWork = others.find(({ id }) => id === last?.id);
  if (lastWork) opening.offerKeptPuzzle("The puzzle that you had open last time is in Kept work", lastWork);
  else if (others.length > 0) messages.notify([`Kept work, under Files, has ${others.length} more from earlier.`]);
}

/** @param {StartReply} start */
async function openAtStart(start) {
  const carried = await moving.takeCarried(start.folderKey);
  const ownView = carried.view ?? keeping.viewOfThisTab();
  const isNewTab = !ownView;
  const leftovers = await keeping.deliverLeftovers(start.folderKey, carried.letters);
  const last = await restore(ownView ?? start.view, leftovers);
  const { work } = await ask("work", {});
  if (last && (!isNewTab || (await goesOnWith(last, start)))) open.puzzle = last;
  else await openFirst(start);
  update();
  if (isNewTab) mentionOtherWork(work, last);
}

async function main() {
  initModules();
  server.largestRequest = Number(document.body.dataset.largestRequest);
  const start = await ask("start", { earlier: earlierStates() });
  if (start.upgraded) localStorage.removeItem(start.upgraded);
  setText("folder", `In the folder ${start.folder}`);
  messages.warn(start.notices);
  await openAtStart(start);
  focusing.focusDocument();
  watch();
}

await main();
