// What the page holds, and its history.

const LONGEST_HISTORY = 500;

export function blankPuzzle(rows, cols) {
  return { rows, cols, grid: {}, layers: {}, outside: {}, answer: {}, marks: {}, variants: [], params: {}, info: {} };
}

/** Kept across a reload and a restart. `saved` is the text of the puzzle, or the rules, as last opened or saved. */
export const state = {
  puzzle: blankPuzzle(8, 8),
  file: { path: "", position: 0, stamp: "", canSave: false, saved: "" },
  editor: null,
  tab: "set",
  cursor: [1, 1],
  layer: "",
  symmetry: "none",
  isLive: true,
  view: "forced",
  number: 1,
  helper: "",
  shades: false,
};

/** What the server last said. */
export const known = { about: null, variants: [], drawn: null, shading: null, changesOnDisk: 0 };

const listeners = [];
export const history = { undo: [], redo: [] };
let lastGroup = null;

export const subscribe = (listener) => listeners.push(listener);

export function update(changes = {}) {
  Object.assign(state, changes);
  const { rows, cols } = state.puzzle;
  state.cursor = [Math.min(state.cursor[0], rows + 1), Math.min(state.cursor[1], cols + 1)];
  for (const listener of listeners) listener();
}

/** Edits in a row with the same group, such as those of one stroke, are undone together. */
export function edit(change, group = null, changes = {}) {
  const puzzle = structuredClone(state.puzzle);
  change(puzzle);
  if (JSON.stringify(puzzle) === JSON.stringify(state.puzzle)) return update(changes);
  if (!group || group !== lastGroup) history.undo = [...history.undo.slice(-LONGEST_HISTORY), state.puzzle];
  history.redo = [];
  lastGroup = group;
  update({ ...changes, puzzle, number: 1 });
}

export function travel(from, to) {
  if (!history[from].length) return;
  history[to].push(state.puzzle);
  lastGroup = null;
  update({ puzzle: history[from].pop(), number: 1 });
}

export function replacePuzzle(puzzle, file) {
  Object.assign(history, { undo: [], redo: [] });
  update({ puzzle, file: { ...file, saved: JSON.stringify(puzzle) }, cursor: [1, 1], number: 1 });
}

/** An empty value erases the entry. */
export function put(table, key, value) {
  if (value === "" || value === undefined) delete table[key];
  else table[key] = value;
}

export const stemOf = (path) => path.replace(/^.*[/\\]/, "").replace(/\.[^.]*$/, "");
export const isPuzzleUnsaved = () => JSON.stringify(state.puzzle) !== state.file.saved;
export const areRulesUnsaved = () => Boolean(state.editor) && state.editor.text !== state.editor.saved;
export const areRulesApplied = () => Boolean(state.editor) && state.puzzle.variants.includes(stemOf(state.editor.path));
export const isShading = () => state.tab === "solve" || (state.tab === "rules" && state.shades);
