// The server's picture, and over it the cursor, the guides, and the edits that the picture does not have yet.

import { $, hasChanged, shape } from "./dom.js";
import { at, CELL, cellOf, hasMargin, isInside, isOnClues, keyOf, nameOf, outline, places, tokenAt } from "./places.js";
import { isShading, known, state, subscribe } from "./store.js";

// In pixels on the screen. A grid that needs more room scrolls.
const [SMALLEST_CELL, LARGEST_CELL] = [18, 64];
const MEANINGS = { "": "empty", "#": "given as shaded", "+": "given as white", "~": "a hole" };
const MARKS = { "#": ", shaded", "+": ", white" };
let pictureBox = [0, 0, 0, 0];

export function showPicture(svg, puzzle) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  pictureBox = picture.getAttribute("viewBox").split(" ").map(Number);
  $("picture").replaceChildren(...picture.children);
  known.drawn = puzzle;
  draw();
}

const area = (cell, kind, scale) => shape("path", { class: kind, d: outline(cell, scale) });
const disc = ([cx, cy], kind, r) => shape("circle", { class: kind, cx, cy, r });

function pending(cell) {
  const [x, y] = at(cell);
  const token = tokenAt(cell);
  if (isOnClues() && token !== tokenAt(cell, known.drawn)) {
    const size = token.length > 2 ? 15 : 24;
    return [area(cell, "blank", 0.94), shape("text", { x, y, "font-size": size }, token)];
  }
  const mark = state.puzzle.answer[keyOf(cell)];
  if (!isShading() || mark === known.drawn.answer[keyOf(cell)]) return [];
  return [area(cell, mark === "#" ? "dark" : "blank", 0.97), ...(mark === "+" ? [disc([x, y], "", 3)] : [])];
}

function pendingLinks() {
  const drawnSince = ([mark, holds]) => holds && mark.startsWith("link(") && !known.drawn.marks[mark];
  return Object.entries(isShading() ? state.puzzle.marks : {})
    .filter(drawnSince)
    .map(([mark]) => mark.match(/\d+/g).map(Number))
    .map((ends) => shape("path", { class: "link", d: `M${at(ends.slice(0, 2))}L${at(ends.slice(2))}` }));
}

function aids(cell) {
  const [[x, y], token] = [at(cell), tokenAt(cell)];
  if (!isInside(cell)) return [area(cell, "margin", 0.8)];
  if (!isOnClues()) return token ? [shape("text", { class: "token", x: x + 10, y: y - 11 }, token)] : [];
  // A given dot would look like a forced one.
  return token === "+" ? [disc([x, y], "ring", 7)] : [];
}

function symmetryGuides() {
  const pairs = Object.entries(known.about.twins).map(([key, twin]) => [cellOf(key), twin]);
  if (!pairs.length || isShading()) return [];
  const isClue = (cell) => !((state.puzzle.grid[keyOf(cell)] ?? "") in MEANINGS);
  const [x, y] = [0, 1].map((axis) => (at(pairs[0][0])[axis] + at(pairs[0][1])[axis]) / 2);
  const bottom = at([state.puzzle.rows, 1])[1] + CELL / 2;
  const axis = state.symmetry === "mirror" ? `M${x} 0V${bottom}` : `M${x - 13} ${y}h26M${x} ${y - 13}v26`;
  const twin = known.about.twins[keyOf(state.cursor)];
  return [
    shape("path", { class: "axis", d: axis }),
    ...pairs.filter(([one, other]) => isClue(one) && !isClue(other)).map(([, other]) => disc(at(other), "lacking", 11)),
    ...(twin && isInside(twin) ? [area(twin, "twin", 0.86)] : []),
  ];
}

function fit() {
  const { rows, cols } = state.puzzle;
  const reach = (hasMargin() ? 1.5 : 0.5) * CELL + 2;
  const [x, y, width, height] = pictureBox;
  const [first, last] = [at([1, 1]), at([rows, cols])];
  const [left, top] = [Math.min(x, first[0] - reach), Math.min(y, first[1] - reach)];
  const [right, bottom] = [Math.max(x + width, last[0] + reach), Math.max(y + height, last[1] + reach)];
  $("board").setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
  $("sheet").style.height = `${((bottom - top) * LARGEST_CELL) / CELL}px`;
  $("board").style.minWidth = `${((right - left) * SMALLEST_CELL) / CELL}px`;
  $("board").style.minHeight = `${((bottom - top) * SMALLEST_CELL) / CELL}px`;
}

function draw() {
  if (!known.drawn) return;
  fit();
  const cells = places();
  $("overlay").replaceChildren(
    ...(known.drawn === state.puzzle ? [] : [...cells.flatMap(pending), ...pendingLinks()]),
    ...cells.flatMap(aids),
    ...symmetryGuides(),
    area(state.cursor, "cursor-halo", 1),
    area(state.cursor, "cursor", 1),
  );
  if (hasChanged("cursor", state.cursor) && !$("board").matches(":active"))
    $("overlay").lastChild.scrollIntoView({ block: "nearest", inline: "nearest" });
  const token = tokenAt(state.cursor);
  const mark = (isShading() && MARKS[state.puzzle.answer[keyOf(state.cursor)]]) || "";
  const text = `${nameOf(state.cursor)}: ${((isOnClues() || !token) && MEANINGS[token]) || token}${mark}`;
  if ($("position").textContent !== text) $("position").textContent = text;
}

subscribe(draw);
