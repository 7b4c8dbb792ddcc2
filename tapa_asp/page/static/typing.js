// The tool that types clues, givens and the values of layers, with its keypad.

import { $, button, fillSelect, hasChanged } from "./dom.js";
import { isInside, isOnClues, keyOf, OUTSIDE, setToken, tokenAt } from "./places.js";
import { edit, isShading, known, state, subscribe, update } from "./store.js";

const LONGEST_VALUE = 8;
const GIVENS = { "#": "Shaded", "+": "White", "~": "Hole" };
const LAYER_NAMES = {
  regions: "regions",
  right_edge: "marks on right edges",
  bottom_edge: "marks on bottom edges",
  places: "places for clues",
};
const CLUE_HELP =
  "Click a cell or use the arrow keys, and type a clue: 1 then 3 gives 13. Enter ends it, and Space erases. " +
  "Grey cells and dots are the same in every solution.";
const LAYER_HELP = "Type a word or a number. Drag, or hold Shift with the arrow keys, to spread it. Space erases.";

/** Keys add to a token for as long as nothing else has happened. */
let entry = null;

function write(token, goesOn) {
  const group = (goesOn && entry) || {};
  edit((puzzle) => setToken(puzzle, state.cursor, token), group);
  entry = goesOn ? Object.assign(group, { puzzle: state.puzzle, where: where() }) : null;
}

const where = () => `${keyOf(state.cursor)} ${state.layer}`;

function type(key) {
  const isClue = isOnClues() && isInside(state.cursor);
  const { keys, longestClue } = known.about;
  const item = isClue ? [key, key.toUpperCase(), key.toLowerCase()].find((each) => keys.includes(each)) : key;
  if (item) {
    const before = tokenAt(state.cursor);
    const goesOn = entry && before !== "0" && before.length < (isClue ? longestClue : LONGEST_VALUE);
    write(goesOn && (item !== "0" || !isClue || keys.includes("9")) ? before + item : item, true);
  } else if (key in GIVENS) write(tokenAt(state.cursor) === key ? "" : key, false);
  return Boolean(item) || key in GIVENS;
}

function unusedValue() {
  const used = new Set(Object.values(state.puzzle.layers[state.layer] ?? {}));
  let number = 10;
  while (used.has(number.toString(36))) number++;
  return state.layer === "regions" ? number.toString(36) : "";
}

/** A clue does not spread, but a given, a hole and the value of a layer do. */
function spreader(start) {
  const [token, group] = [tokenAt(start) || unusedValue(), {}];
  const spreads = isInside(start) && (!isOnClues() || token in GIVENS);
  return (...cells) =>
    spreads &&
    edit((puzzle) => {
      for (const cell of cells) setToken(puzzle, cell, token);
    }, group);
}

export const typing = {
  press(cell) {
    entry = null;
    return { drag: spreader(cell) };
  },
  extend: (from, to) => spreader(from)(from, to),
  key(key) {
    if (key === "Enter") entry = null;
    else if (key === "Backspace") write(tokenAt(state.cursor).slice(0, -1), true);
    else if ([" ", ".", "Delete"].includes(key)) write("", false);
    else return key.length === 1 && type(key);
    return true;
  },
};

function render() {
  if (entry?.where !== where() || entry.puzzle !== state.puzzle) entry = null;
  $("typing").hidden = isShading();
  if (!known.about) return;
  const layers = Object.keys(known.about.layers).map((name) => [name, LAYER_NAMES[name] ?? `the layer ${name}`]);
  const offered = [["", "clues and givens"], [OUTSIDE, "clues outside the grid"], ...layers];
  if (!offered.some(([name]) => name === state.layer)) return update({ layer: "" });
  fillSelect("layer", offered, state.layer);
  $("typing-help").textContent = isOnClues() ? CLUE_HELP : LAYER_HELP;
  const keys = isOnClues() ? known.about.keys : known.about.layers[state.layer].map(String);
  const labels = [...keys.map((key) => [key, key]), ...(isOnClues() ? Object.entries(GIVENS) : []), [" ", "Erase"]];
  if (!hasChanged("keypad", labels)) return;
  $("keypad").replaceChildren(...labels.map(([key, label]) => keypadButton(key, label)));
}

function keypadButton(key, label) {
  const press = () => (key.length > 1 ? write(key, false) : typing.key(key));
  const made = button(press, label);
  // The board keeps the focus, and a keyboard has these keys already.
  return Object.assign(made, { title: `Key: ${key.trim() || "Space"}`, tabIndex: -1, onmousedown: () => false });
}

$("layer").onchange = () => update({ layer: $("layer").value });
subscribe(render);
