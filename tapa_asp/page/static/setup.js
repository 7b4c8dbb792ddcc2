// The size, the title and the symmetry.

import { $, hasChanged, setValue } from "./dom.js";
import { cellOf, isInside } from "./places.js";
import { blankPuzzle, edit, put, state, subscribe, update } from "./store.js";

/** How many entries a smaller size hides. */
export function beyondTheSize() {
  const { grid, layers, outside, rows, cols } = state.puzzle;
  const cells = [grid, ...Object.values(layers)].flatMap(Object.keys).filter((key) => !isInside(cellOf(key)));
  const lines = ([side, clues]) =>
    Object.keys(clues).filter((i) => i > (["left", "right"].includes(side) ? rows : cols));
  return cells.length + Object.entries(outside).flatMap(lines).length;
}

for (const name of ["title", "author"]) {
  $(name).oninput = () => edit((puzzle) => put(puzzle.info, name, $(name).value), name);
}
for (const name of ["rows", "cols"]) {
  $(name).onchange = () => {
    if ($(name).reportValidity()) edit((puzzle) => put(puzzle, name, $(name).valueAsNumber));
  };
}
$("symmetry").onchange = () => update({ symmetry: $("symmetry").value });
$("clear").onclick = () =>
  edit((puzzle) => {
    const { rows, cols, variants, params, info } = puzzle;
    Object.assign(puzzle, blankPuzzle(rows, cols), { variants, params, info });
  });

subscribe(() => {
  const { puzzle } = state;
  for (const name of ["title", "author"]) setValue($(name), puzzle.info[name] ?? "");
  for (const name of ["rows", "cols"]) if (hasChanged(name, puzzle[name])) setValue($(name), puzzle[name]);
  $("symmetry").value = state.symmetry;
  const hidden = beyondTheSize();
  $("beyond").textContent = hidden ? `Entries beyond this size: ${hidden}. A larger size brings them back.` : "";
});
