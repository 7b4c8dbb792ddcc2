// This panel has "Finish this draft" and "Generate". Both go on whatever the tab shows meanwhile.

/** @import { GenerateFields, Layout, PuzzleDoc, Reply, Shading } from "../types.js" */

/**
 * A request has the document that the generator was started on, and that document's layout at the time.
 * @typedef {{ doc: PuzzleDoc, layout: Layout | undefined, finishes: boolean }} GenerateRequest
 */

import { byId, fillSelect, inputById, selectById, setText } from "../core/dom.js";
import { notify, showError } from "../core/messages.js";
import { StoppableChannel } from "../core/stopping.js";
import { editContent, known, layout, open, openRulePaths, puzzleDoc, puzzleFields, subscribe } from "../core/store.js";
import { blankHandShading, haveSameConstraints, isShaded, merged, noShading } from "../logic/puzzles.js";

const channel = new StoppableChannel(() => showProgress(""));

/** @param {string} text */
function showProgress(text) {
  setText("generating", text);
}

/**
 * Put a generated puzzle into the document that it was asked for.
 * @param {GenerateRequest} request
 * @param {Reply<"generate">} reply
 */
function takePuzzle({ doc, layout, finishes }, { puzzle, notes }) {
  editContent(
    (content) => {
      content.puzzle = merged(puzzle, content.puzzle, layout);
      if (finishes) return;
      content.solve = blankHandShading();
      content.sample = blankHandShading();
    },
    null,
    doc,
  );
  const done = finishes ? "Finished." : "Generated.";
  const where = doc === open.puzzle ? "Undo brings back what was there." : "It is in Kept work, under Files.";
  notify([...notes, `${done} ${where}`]);
}

/**
 * Read a list such as "pool:3, corridor:1".
 * @param {string} text
 */
function stepsByWord(text) {
  const entries = [...text.matchAll(/([^,]+):\s*(\d+)/g)];
  return Object.fromEntries(entries.map(([, word = "", count]) => [word.trim(), Number(count)]));
}

/**
 * @param {GenerateRequest} request
 * @param {Shading} wall The generator keeps this shading.
 * @returns {GenerateFields}
 */
function fieldsFromControls({ finishes }, wall) {
  return {
    ...puzzleFields(wall),
    finishes,
    difficulty: selectById("difficulty").value,
    minimal: inputById("minimal").checked,
    breakIn: inputById("break-in").value.match(/\d+/g)?.map(Number) ?? null,
    uses: stepsByWord(inputById("uses").value),
    maxClues: inputById("max-clues").valueAsNumber || 0,
    questionMarks: inputById("question-marks").checked,
    anew: inputById("anew").checked,
    design: selectById("design").value,
  };
}

/** @param {{ finishes: boolean }} options */
async function generate({ finishes }) {
  if (!["break-in", "uses", "max-clues"].every((id) => inputById(id).reportValidity())) return;
  const doc = puzzleDoc();
  const request = { doc, layout: layout(), finishes };
  const { puzzle: draft, solve } = doc.content;
  const keepsWall = finishes && inputById("keeps-wall").checked;
  if (keepsWall && !isShaded(solve)) {
    notify(["No wall is drawn under Solve."], { isBad: true });
    return;
  }
  showProgress(finishes ? "Finishing…" : "Generating…");
  const wall = keepsWall ? solve : noShading();
  const reply = await channel.run("generate", fieldsFromControls(request, wall), {
    onMessage({ progress }) {
      if (progress) showProgress(progress);
    },
    onError: showError,
  });
  if (!channel.isRunning) showProgress("");
  if (!reply) return;
  if (haveSameConstraints(draft, doc.content.puzzle)) {
    takePuzzle(request, reply);
  } else {
    const actions = { "Use it in place of my edits": () => takePuzzle(request, reply) };
    notify(["The new puzzle is ready, but the grid was edited meanwhile."], { topic: channel, actions });
  }
}

function showWhatIsInvented() {
  const invents = known.description?.invents ?? [];
  byId("inventing").hidden = invents.length === 0;
  setText("invented", invents.join(", "));
}

function showDesigns() {
  const paths = [...new Set([...known.ruleFiles, ...openRulePaths()])];
  const choices = paths.map((path) => ({ value: path, label: path }));
  fillSelect("design", [{ value: "", label: "none" }, ...choices]);
  const select = selectById("design");
  for (const each of [select, ...select.labels]) each.hidden = paths.length === 0;
}

export function init() {
  byId("finish").onclick = () => generate({ finishes: true });
  byId("generate").onclick = () => generate({ finishes: false });
  subscribe(["description"], showWhatIsInvented);
  subscribe(["variants", "rules"], showDesigns);
}
