// The size, the title, the symmetry, and the puzzle's stored answer.

import { $, hasChanged, setText, setValue } from "../core/dom.js";
import { editPuzzle, isHidden, isShading, layout, open, puzzle, subscribe, update, view } from "../core/store.js";
import { countBeyondTheSize, isShaded } from "../logic/puzzles.js";
import { put } from "../logic/tables.js";

const NO_ANSWER = { answer: {}, marks: {} };

for (const name of ["title", "author"]) {
  $(name).oninput = () => editPuzzle(({ info }) => put(info, [name], $(name).value || undefined), name);
}
for (const name of ["rows", "cols"]) {
  // Not on leaving the field: the note on hidden entries would move a button away under the click.
  $(name).oninput = () => $(name).checkValidity() && editPuzzle((data) => put(data, [name], +$(name).value), name);
  $(name).onchange = () => $(name).reportValidity();
}
$("symmetry").onchange = () => update({ symmetry: $("symmetry").value });
$("clear").onclick = () =>
  editPuzzle((data) => {
    Object.assign(data, { grid: {}, layers: {}, outside: {} }, NO_ANSWER);
    for (const name of layout()?.paths ?? []) put(data.params, [name], undefined);
  });
$("drop-answer").onclick = () => editPuzzle((data) => Object.assign(data, NO_ANSWER));
$("reveal").onclick = () => {
  open.puzzle.set({ isHidden: false });
  if (view.tab === "solve") update({ tab: "set" });
};

subscribe(() => {
  const data = puzzle();
  for (const name of ["title", "author"]) setValue($(name), data.info[name] ?? "");
  for (const name of ["rows", "cols"]) if (hasChanged(name, data[name])) setValue($(name), data[name]);
  $("symmetry").value = view.symmetry;
  $("stored").hidden = !isShaded(data);
  $("reveal").hidden = !isHidden() || (isShading() && view.tab !== "solve");
  const length = countBeyondTheSize(data, layout());
  setText("beyond", length ? `Entries beyond this size: ${length}. A larger size brings them back.` : "");
});
