// The tool for solving by hand. Each pen enters one kind of mark.

import { $, button, hasChanged, setText, withoutFocus } from "../core/dom.js";
import { editSheet, isShading, known, sheet, subscribe, update, view } from "../core/store.js";
import { GIVENS, linkOf } from "../logic/puzzles.js";
import { put } from "../logic/tables.js";
import { cellMarks, dropShadedMarks, nextMark, typeMark } from "./marks.js";
import { cursor, isDescribed, kind, tokenAt } from "./places.js";

const NEXT = { "": "#", "#": "+", "+": "" };

const colourAt = ({ key }) => sheet().answer[key] ?? "";
const dotOrNone = (place) => (colourAt(place) === "+" ? "" : "+");
const isFixed = (place) => GIVENS.has(tokenAt(place)) && !kind().keys.includes(tokenAt(place));
const isClue = (place) => Boolean(tokenAt(place)) && (Boolean(place.side) || !isFixed(place));
const takesColour = (place) => !place.side && !isFixed(place) && (known.about.shadesClues || !isClue(place));

/** The keys of the cells that the picture shows as one with this. */
function joinedTo({ key }) {
  const [found, joins] = [new Set([key]), known.drawn?.joins ?? []];
  for (const each of found) for (const ends of joins) if (ends.includes(each)) for (const end of ends) found.add(end);
  return [...found];
}

function colour(place, token, group = null) {
  if (token && !takesColour(place)) return;
  const cells = joinedTo(place).flatMap((key) => known.board.find(key) ?? []);
  const paint = ({ answer, marks }) => {
    for (const { key } of cells.filter((cell) => !token || takesColour(cell))) {
      put(answer, [key], token || undefined);
      if (token !== "#") dropShadedMarks(marks, key);
    }
  };
  editSheet(paint, group);
}

function dim(place, group = null) {
  if (isClue(place)) editSheet(({ dimmed }) => put(dimmed, [place.key], !dimmed[place.key] || undefined), group);
}

/** A click on a clue that cannot be shaded dims it. */
const click = (place, token, group = null) =>
  takesColour(place) || colourAt(place) ? colour(place, token, group) : dim(place, group);

const toggled = (one, other, holds) => (sheet().marks[linkOf(one, other)] === holds ? undefined : holds);

function setLink(one, other, holds, group = null) {
  if (!known.board.neighbours(one).some((cell) => cell?.key === other.key) || one.side) return;
  editSheet(({ answer, marks }) => {
    put(marks, [linkOf(one, other)], holds);
    // A link shades its cells by itself.
    for (const { key } of [one, other]) if (holds) delete answer[key];
  }, group);
}

const loop = {
  label: "Loop",
  help:
    "Drag to draw the loop or to erase it. Click an edge for a cross, a cell for a dot, and a clue to dim it. " +
    "Keys: Shift with an arrow draws, and Ctrl and Shift cross out.",
  isOffered: () => known.about.hasLinks,
  press(place, point, group) {
    const other = !place.side && known.board.across(place, point);
    return {
      tap: () => (other ? setLink(place, other, toggled(place, other, false)) : loop.click(place)),
      drag(from, to) {
        group.draws ??= Boolean(toggled(from, to, true));
        setLink(from, to, group.draws || undefined, group);
      },
    };
  },
  extend: (from, to, crosses) => setLink(from, to, toggled(from, to, !crosses)),
  click: (place) => click(place, dotOrNone(place)),
};

const shade = {
  label: "Shade",
  help:
    "Click or drag to shade, again for a dot, and again to clear. Click a clue to dim it. " +
    "Keys: arrows move, Space clicks, and Shift with an arrow carries a mark along.",
  press(place, _, group, isRightButton) {
    const token = isRightButton ? dotOrNone(place) : NEXT[colourAt(place)];
    const isOnlyClue = !takesColour(place) && !colourAt(place);
    return {
      begin: () => colour(place, token, group),
      tap: () => isOnlyClue && dim(place),
      drag: (_, to) => colour(to, token, group),
    };
  },
  extend: (from, to) => colour(to, colourAt(from)),
  click: (place) => click(place, NEXT[colourAt(place)]),
};

/** A pen that only clicks. Dragging it moves the view. */
const clicking = (act) => ({ press: (place) => ({ tap: () => act(place) }), extend() {}, click: act });

const PENS = [
  loop,
  shade,
  {
    label: "Marks",
    help: "Click a cell to step through its marks, or type one. The list sets each: it holds, it is ruled out, or open.",
    isOffered: () => cellMarks().length > 0,
    ...clicking(nextMark),
  },
  { label: "Dim", help: "Click a clue to dim it, or to bring it back. Key: D.", ...clicking(dim) },
  { label: "Move", help: "Drag to move the grid. Two fingers move and zoom it with any pen.", ...clicking(() => {}) },
];

const offered = () => PENS.filter((each) => each.isOffered?.() ?? true);
const pen = () => offered().find(({ label }) => label === view.pen) ?? offered()[0];

export const shading = {
  press: (...values) => pen().press(...values),
  extend: (...values) => pen().extend(...values),
  key(key) {
    const tokens = { "#": "#", "+": "+", ".": "+", Delete: "", Backspace: "" };
    if (key === " " || key === "Enter") pen().click(cursor());
    else if (key.length === 1 && typeMark(cursor(), key)) return true;
    else if (key.toLowerCase() === "d") dim(cursor());
    else if (Object.hasOwn(tokens, key)) colour(cursor(), tokens[key]);
    else return false;
    return true;
  },
};

subscribe(() => {
  $("pens").hidden = !isShading();
  if (!isDescribed() || !isShading()) return;
  const labels = offered().map(({ label }) => label);
  const penButton = (label) => withoutFocus(button(() => update({ pen: label }), label));
  if (hasChanged("pens", labels)) $("pens").replaceChildren(...labels.map(penButton));
  for (const each of $("pens").children) each.ariaPressed = each.textContent === pen().label;
  setText("stage-help", pen().help);
});
