// This is the tool for solving by hand. Each of its pens enters one kind of mark.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Tool } from "../types.js" */
/** @import { LinkState } from "./shading.js" */

/**
 * @typedef {object} Pen
 * @property {string} label
 * @property {string} help
 * @property {Tool["press"]} press
 * @property {Tool["extend"]} extend
 * @property {(place: Place) => void} click This is called for Space and Enter.
 */

import { button, byId, hasChanged, setText, withoutFocus } from "../core/dom.js";
import { isShading, subscribe, update, view } from "../core/store.js";
import { SHADED, WHITE } from "../logic/puzzles.js";
import { hasCellMarks, nextMark, typeMark } from "./marks.js";
import { board, cursor, description, isDescribed } from "./places.js";
import { colourAt, colourOrDim, isColourable, OPEN, setColour, setLink, toggleDimmed, toggledLink } from "./shading.js";

const COLOUR_KEYS = new Map([
  ["#", SHADED],
  ["+", WHITE],
  [".", WHITE],
  ["Delete", OPEN],
  ["Backspace", OPEN],
]);

/**
 * Return the colour after a click: from open to shaded, to white, and back to open.
 * @param {Place} place
 */
function nextColour(place) {
  const colour = colourAt(place);
  if (colour === OPEN) return SHADED;
  if (colour === SHADED) return WHITE;
  return OPEN;
}

/** @param {Place} place */
function toggledWhite(place) {
  return colourAt(place) === WHITE ? OPEN : WHITE;
}

/** @type {Pen} */
const LOOP_PEN = {
  label: "Loop",
  help:
    "Drag to draw the loop or to erase it. Click an edge for a cross, a cell for a dot, and a clue to dim it. " +
    "Keys: Shift with an arrow draws, and Ctrl and Shift cross out.",
  press({ place, point, group }) {
    const neighbour = place.side ? undefined : board().across(place, point);
    /** @type {LinkState | null} */
    let strokeState = null;
    return {
      tap() {
        if (neighbour) setLink(place, neighbour, toggledLink(place, neighbour, "crossed"));
        else LOOP_PEN.click(place);
      },
      drag(from, to) {
        // The first step decides whether the stroke draws or erases.
        if (strokeState === null) strokeState = toggledLink(from, to, "drawn");
        setLink(from, to, strokeState, group);
      },
    };
  },
  extend(from, to, { withCtrl }) {
    const wanted = withCtrl ? "crossed" : "drawn";
    setLink(from, to, toggledLink(from, to, wanted));
  },
  click(place) {
    colourOrDim(place, toggledWhite(place));
  },
};

/** @type {Pen} */
const SHADE_PEN = {
  label: "Shade",
  help:
    "Click or drag to shade, again for a dot, and again to clear. Click a clue to dim it. " +
    "Keys: arrows move, Space clicks, and Shift with an arrow carries a mark along.",
  press({ place, group, isRightButton }) {
    const colour = isRightButton ? toggledWhite(place) : nextColour(place);
    const dims = !isColourable(place);
    return {
      begin: () => setColour(place, colour, group),
      drag: (_from, to) => setColour(to, colour, group),
      tap() {
        if (dims) toggleDimmed(place);
      },
    };
  },
  extend(from, to) {
    setColour(to, colourAt(from));
  },
  click(place) {
    colourOrDim(place, nextColour(place));
  },
};

/**
 * Return a pen that only clicks. Dragging it moves the view.
 * @param {Pick<Pen, "label" | "help" | "click">} pen
 * @returns {Pen}
 */
function clickingPen({ label, help, click }) {
  return {
    label,
    help,
    click,
    press: ({ place }) => ({ tap: () => click(place) }),
    extend() {},
  };
}

const MARKS_PEN = clickingPen({
  label: "Marks",
  help: "Click a cell to step through its marks, or type one. In the list, set a mark, rule it out or clear it.",
  click: nextMark,
});

const DIM_PEN = clickingPen({
  label: "Dim",
  help: "Click a clue to dim it, or to bring it back. Key: D.",
  click: toggleDimmed,
});

const MOVE_PEN = clickingPen({
  label: "Move",
  help: "Drag to move the grid. Two fingers move and zoom it with any pen.",
  click() {},
});

/** Return the pens that suit the puzzle's rules. The first is the default. */
function availablePens() {
  const pens = [];
  if (description().hasLinks) pens.push(LOOP_PEN);
  pens.push(SHADE_PEN);
  if (hasCellMarks()) pens.push(MARKS_PEN);
  pens.push(DIM_PEN, MOVE_PEN);
  return pens;
}

function currentPen() {
  const pens = availablePens();
  return pens.find(({ label }) => label === view.pen) ?? pens[0];
}

/** @type {Tool} */
export const shadingTool = {
  press: (press) => currentPen().press(press),
  extend: (from, to, keys) => currentPen().extend(from, to, keys),
  key(key) {
    if (key === " " || key === "Enter") {
      currentPen().click(cursor());
      return true;
    }
    // The sign of a mark comes before the key's usual meaning.
    if (key.length === 1 && typeMark(cursor(), key)) return true;
    if (key.toLowerCase() === "d") {
      toggleDimmed(cursor());
      return true;
    }
    const colour = COLOUR_KEYS.get(key);
    if (colour === undefined) return false;
    setColour(cursor(), colour);
    return true;
  },
};

/** @param {string} label */
function penButton(label) {
  return withoutFocus(button(() => update({ pen: label }), label));
}

function showPens() {
  const row = byId("pens");
  row.hidden = !isShading();
  if (!isDescribed() || !isShading()) return;
  const labels = availablePens().map(({ label }) => label);
  if (hasChanged("pens", labels)) row.replaceChildren(...labels.map(penButton));
  const { label, help } = currentPen();
  for (const each of row.children) each.ariaPressed = String(each.textContent === label);
  setText("stage-help", help);
}

export function init() {
  subscribe(["mode", "description", "marks", "settings"], showPens);
}
