// The tool that types clues, givens and the values of layers.

import { $, fillSelect, setText } from "../core/dom.js";
import { editPuzzle, isHidden, isShading, known, puzzle, subscribe, update, view } from "../core/store.js";
import { GIVENS } from "../logic/puzzles.js";
import { get } from "../logic/tables.js";
import { putToken, takesClues, typed, unusedValue } from "../logic/tokens.js";
import { showKeypad } from "./keypad.js";
import { cursor, isDescribed, kind, tokenAt } from "./places.js";

const FORCED_HELP = " Grey cells and dots are the same in every solution.";
const LAYER_HELP = "Drag, or hold Shift with the arrow keys, to spread it. Space erases.";
const AREA_HELP =
  "Drag from an empty cell to start an area, and from an area to enlarge it. Shift with an arrow key does the same. " +
  "Space erases.";
const TOGGLE_HELP = "Click, or press Enter, to set a mark or to take it away. Dragging does so for several.";

/** Keys add to a token for as long as nothing else has happened. */
let entry = null;

const where = () => `${view.cursor} ${view.layer}`;
const setToken = (data, place, token) => putToken(data, kind(), place, token);
const padAt = (place) => (place.side ? known.about.sides[place.side] : kind());
const toggled = (place) => (tokenAt(place) ? "" : kind().onlyToken);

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
    if (!kind().onlyToken) return { drag: spreader(place, group) };
    const token = toggled(place);
    const paint = (at) => editPuzzle((data) => setToken(data, at, token), group);
    return { begin: () => paint(place), drag: (_, to) => paint(to) };
  },
  extend: (from, to) => spreader(from, null)?.(from, to),
  key(key) {
    const [place, before] = [cursor(), tokenAt(cursor())];
    if (key === "Enter" && kind().onlyToken) write({ token: toggled(place), goesOn: false });
    else if (key === "Enter") entry = null;
    else if (key === "Backspace") write({ token: before.slice(0, -1), goesOn: true });
    else if ([" ", ".", "Delete"].includes(key)) write({ token: "", goesOn: false });
    else {
      const outcome = key.length === 1 && typed(key, before, Boolean(entry), padAt(place), takesClues(kind(), place));
      if (outcome) write(outcome);
      return Boolean(outcome);
    }
    return true;
  },
};

const pressKey = (key) => (key.length > 1 ? write({ token: key, goesOn: false }) : typing.key(key));

function clueHelp({ keys }) {
  const items = keys.includes(",")
    ? ", with commas between its items"
    : keys.includes("3")
      ? ": 1 then 3 gives 13"
      : "";
  const lists = keys.includes("|") ? " A | starts its second list." : "";
  return `Click a cell or use the arrow keys, and type a clue${items}.${lists} Enter ends it, and Space erases.`;
}

function help() {
  const { layer, startsAreas, onlyToken } = kind();
  const { about } = padAt(cursor());
  if (onlyToken || startsAreas) return onlyToken ? TOGGLE_HELP : AREA_HELP;
  if (layer) return `Type ${about ?? "a word or a number"}. ${LAYER_HELP}`;
  if (about) return `Here outside the grid, type ${about}. Space erases.`;
  return clueHelp(kind()) + (view.isLive && view.view === "forced" && !isHidden() ? FORCED_HELP : "");
}

$("layer").onchange = () => update({ layer: $("layer").value });

subscribe(() => {
  if (entry?.where !== where() || entry.puzzle !== puzzle()) entry = null;
  $("typing").hidden = isShading();
  if (!isDescribed() || isShading()) return;
  const offered = known.about.kinds.map((each) => [each.name, each.label]);
  fillSelect("layer", offered, kind().name);
  if (kind().path) return;
  setText("stage-help", help());
  const { keys } = padAt(cursor());
  const givens = takesClues(kind(), cursor()) ? [...GIVENS].filter(([key]) => !keys.includes(key)) : [];
  showKeypad([...keys.map((key) => [String(key), key]), ...givens, [" ", "Erase"]], pressKey);
});
