// This module makes the shapes of the overlay that are about the puzzle itself: its clues, layers, paths and symmetry.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Puzzle } from "../types.js" */

import { svgElement } from "../core/dom.js";
import { puzzle, view } from "../core/store.js";
import { middleOf } from "../logic/geometry.js";
import { pathIndexAt, pathsOf } from "../logic/paths.js";
import { isClueToken, WHITE } from "../logic/puzzles.js";
import { differingKeys, getEntry, isEqual } from "../logic/tables.js";
import { board, clueAt, currentKind, cursor, description, marginPlaces, tokenAt } from "./places.js";
import { circle, label, line, outline } from "./shapes.js";

/** A longer clue is set in smaller type. */
const LONGEST_SHORT_CLUE = 2;
/** The cross at the centre of a half turn has arms of this many pixels. */
const CROSS_ARM = 13;

/**
 * Return the tables that hold the clues, one for each grid.
 * @param {Puzzle} data
 */
function gridsOf({ grid, layers }) {
  const laterGrids = description().gridLayers.map((name) => getEntry(layers, name) ?? {});
  return [grid, ...laterGrids];
}

/**
 * Return the clues that have been typed since the picture was drawn, each on a blank cell.
 * @param {Puzzle} drawn This is the puzzle that the picture shows.
 */
export function pendingClues(drawn) {
  if (currentKind().layer || puzzle() === drawn) return [];
  const drawnGrids = gridsOf(drawn);
  const changedKeys = gridsOf(puzzle()).flatMap((grid, index) => differingKeys(grid, drawnGrids[index]));
  const shapes = [];
  for (const place of [...board().inAllGrids(changedKeys), ...marginPlaces()]) {
    const clue = clueAt(place);
    if (clue === clueAt(place, drawn)) continue;
    const style = clue.length > LONGEST_SHORT_CLUE ? "long typed" : "typed";
    shapes.push(outline(place, "blank", 0.94), label(place, style, clue));
  }
  return shapes;
}

/** Return a ring for each cell that is given as white, since its dot would look like a forced one. */
export function givenRings() {
  const keys = gridsOf(puzzle()).flatMap((grid) => Object.keys(grid));
  const cells = board().inAllGrids(keys);
  const whiteCells = cells.filter((cell) => clueAt(cell) === WHITE);
  return whiteCells.map((cell) => circle(cell, "ring", 7));
}

/** Return the values of the layer that is being typed, since the rules may draw nothing for them. */
export function layerValues() {
  const { layer, places } = currentKind();
  if (!layer) return [];
  const values = getEntry(puzzle().layers, layer) ?? {};
  const filled = board().inAllGrids(Object.keys(values), places);
  return filled.map((place) => label(place, "token", tokenAt(place), [10, -11]));
}

/**
 * Return the paths that the picture lacks, and the one that the keys would change.
 * @param {Puzzle} drawn This is the puzzle that the picture shows.
 */
export function pathLines(drawn) {
  const parameter = currentKind().path;
  if (!parameter) return [];
  const paths = pathsOf(puzzle(), parameter);
  const drawnPaths = pathsOf(drawn, parameter);
  const chosenIndex = pathIndexAt(paths, cursor().name);
  const shapes = [];
  for (const [index, path] of paths.entries()) {
    const isDrawn = drawnPaths.some((other) => isEqual(other, path));
    if (isDrawn && index !== chosenIndex) continue;
    const cells = path.map((name) => board().named(name)).filter((cell) => cell !== undefined);
    if (cells.length > 1) shapes.push(line(cells, "traced"));
  }
  return shapes;
}

/**
 * Return the mirror line, or the centre of the half turn, that lies between two twins.
 * @param {Place} cell
 * @param {Place} twin
 * @param {number} bottom The picture ends here.
 */
function axisBetween(cell, twin, bottom) {
  const [x, y] = middleOf([cell.middle, twin.middle]);
  if (view.symmetry === "mirror") return svgElement("path", { class: "axis", d: `M${x} 0V${bottom}` });
  const across = `M${x - CROSS_ARM} ${y}h${2 * CROSS_ARM}`;
  const down = `M${x} ${y - CROSS_ARM}v${2 * CROSS_ARM}`;
  return svgElement("path", { class: "axis", d: across + down });
}

/**
 * Return the axis of each grid, a ring where the twin of a clue lacks one, and the twin of the cursor.
 * @param {number} bottom The picture ends here.
 */
export function symmetryGuides(bottom) {
  const { twins } = description();
  /** @type {Map<number, [Place, Place]>} */
  const pairOfGrid = new Map();
  const lacking = [];
  for (const [key, twinKey] of Object.entries(twins)) {
    const cell = board().find(key);
    const twin = board().find(twinKey);
    if (!cell || !twin) continue;
    pairOfGrid.set(cell.grid, [cell, twin]);
    if (isClueToken(clueAt(cell)) && !isClueToken(clueAt(twin))) lacking.push(circle(twin, "lacking", 11));
  }
  const axes = [...pairOfGrid.values()].map(([cell, twin]) => axisBetween(cell, twin, bottom));
  const shapes = [...axes, ...lacking];
  const cursorTwin = board().find(twins[cursor().key]);
  if (cursorTwin) shapes.push(outline(cursorTwin, "twin", 0.86));
  return shapes;
}
