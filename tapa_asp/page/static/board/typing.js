// The tool that types clues, givens and the values of layers, with its keypad.

import { $, button, fillSelect, hasChanged, setText, withoutFocus } from "../core/dom.js";
import { editPuzzle, isHidden, isShading, known, puzzle, subscribe, update, view } from "../core/store.js";
import { GIVENS } from "../logic/puzzles.js";
import { get, put } from "../logic/tables.js";
import { routeTo, takesClues, typed, unusedValue } from "../logic/tokens.js";
import { cursor, isDescribed, kind, tokenAt } from "./places.js";

const CLUE_HELP =
  "Click a cell or use the arrow keys, and type a clue: 1 then 3 gives 13. Enter ends it, and Space erases.";
const FORCED_HELP = " Grey cells and dots are the same in every solution.";
const LAYER_HELP = "Type a word or a number. Drag, or hold Shift with the arrow keys, to spread it. Space erases.";

/** Keys add to a token for as long as nothing else has happened. */
let entry = null;

const where = () => `${view.cursor} ${view.layer}`;
const setToken = (data, place, token) => put(data, routeTo(kind(), place), token || undefined);

function write({ token, goesOn }) {
  const group = (goesOn && entry) || {};
  editPuzzle((data) => setToken(data, cursor(), token), group);
  entry = goesOn ? Object.assign(group, { puzzle: puzzle(), where: where() }) : null;
}

/** A clue does not spread, but a given, a hole and the value of a layer do. */
function spreader(start, group) {
  const { layer, startsAreas } = kind();
  const token = tokenAt(start) || (startsAreas ? unusedValue(get(puzzle().layers, layer) ?? {}) : "");
  if (start.side || (takesClues(kind(), start) && !GIVENS.has(token))) return null;
  return (...places) => editPuzzle((data) => places.map((place) => setToken(data, place, token)), group);
}

export const typing = {
  press(place, _, group) {
    entry = null;
    return { drag: spreader(place, group) };
  },
  extend: (from, to) => spreader(from, null)?.(from, to),
  key(key) {
    const before = tokenAt(cursor());
    if (key === "Enter") entry = null;
    else if (key === "Backspace") write({ token: before.slice(0, -1), goesOn: true });
    else if ([" ", ".", "Delete"].includes(key)) write({ token: "", goesOn: false });
    else {
      const outcome = key.length === 1 && typed(key, before, Boolean(entry), kind(), cursor());
      if (outcome) write(outcome);
      return Boolean(outcome);
    }
    return true;
  },
};

function keypadButton([key, label]) {
  const press = () => (key.length > 1 ? write({ token: key, goesOn: false }) : typing.key(key));
  // A keyboard has these keys already.
  return Object.assign(withoutFocus(button(press, label)), { title: `Key: ${key.trim() || "Space"}`, tabIndex: -1 });
}

$("layer").onchange = () => update({ layer: $("layer").value });

subscribe(() => {
  if (entry?.where !== where() || entry.puzzle !== puzzle()) entry = null;
  $("typing").hidden = isShading();
  if (!isDescribed() || isShading()) return;
  const { name, layer, keys } = kind();
  const offered = known.about.kinds.map((each) => [each.name, each.label]);
  fillSelect("layer", offered, name);
  const showsForced = view.isLive && view.view === "forced" && !isHidden();
  setText("stage-help", layer ? LAYER_HELP : CLUE_HELP + (showsForced ? FORCED_HELP : ""));
  const labels = [...keys.map((key) => [String(key), key]), ...(layer ? [] : GIVENS), [" ", "Erase"]];
  if (hasChanged("keypad", labels)) $("keypad").replaceChildren(...labels.map(keypadButton));
});
