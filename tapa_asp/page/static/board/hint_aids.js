// This module makes the shapes of the overlay that show a stage of a hint.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Chain, Explanation, Inference, Point, Shading } from "../types.js" */

import { svgElement } from "../core/dom.js";
import { handShading, known } from "../core/store.js";
import { middleOf } from "../logic/geometry.js";
import { remainderOf } from "../logic/hinting.js";
import { SHADED } from "../logic/puzzles.js";
import { marksIn, signsOf } from "./marks.js";
import { board, tokenAt } from "./places.js";
import { linksOf } from "./shading.js";
import { circle, cross, label, line, outline } from "./shapes.js";

const BADGE_RADIUS = 8;
/** A number stands this far up and to the left of the middle of its cell. */
const BADGE_SHIFT = 10;

/**
 * Return the cells of which a shading gives the colour or a mark.
 * @param {Shading} shading
 */
function cellsOf({ answer, marks }) {
  const marked = Object.keys(known.marks).filter((key) => marksIn(key).some(({ mark }) => mark in marks));
  return board().findAll(new Set([...Object.keys(answer), ...marked]));
}

/**
 * Return the shapes of a shading that the player has not entered.
 * @param {Shading} shading
 * @param {string} style
 */
function ghosts(shading, style) {
  const shapes = [];
  for (const cell of cellsOf(shading)) {
    const colour = shading.answer[cell.key];
    // A clue must stay in sight.
    if (colour === SHADED) shapes.push(outline(cell, tokenAt(cell) ? `${style} outer` : `${style} shade`, 0.72));
    else if (colour) shapes.push(circle(cell, style, 4));
    // A mark that holds says more than those that are ruled out.
    const holding = marksIn(cell.key).filter(({ mark }) => shading.marks[mark]);
    const signs = signsOf(cell, holding.length > 0 ? holding : marksIn(cell.key), shading.marks);
    if (signs) shapes.push(label(cell, signs.length === 1 ? `${style} sign alone` : `${style} sign`, signs));
  }
  for (const { ends, holds } of linksOf(shading)) {
    shapes.push(holds ? line(ends, `${style} link`) : cross(ends, `${style} cross`));
  }
  return shapes;
}

/**
 * Return a frame round each cell and link of a shading.
 * @param {Shading} shading
 * @param {string} style
 */
function frames(shading, style) {
  const cells = cellsOf(shading).map((cell) => outline(cell, `hinted ${style}`, 0.875));
  const links = linksOf(shading).map(({ ends }) => line(ends, `hinted on-link ${style}`));
  return [...cells, ...links];
}

/** @param {Inference} inference */
function citedPlaces({ cited }) {
  return cited.flatMap(([set, key]) => board().findAll([key], [set]));
}

/** @param {Inference} inference */
function citedFrames(inference) {
  return citedPlaces(inference).map((place) => outline(place, "hinted cited", 0.875));
}

/**
 * Return the cells to look at. A step that names none is looked for where it decides something.
 * @param {Explanation} step
 */
function lookedAt(step) {
  let cells = board().findAll(step.cells);
  if (cells.length === 0) cells = [...cellsOf(step.decides), ...linksOf(step.decides).flatMap(({ ends }) => ends)];
  return [...new Set(cells)].map((cell) => outline(cell, "looked-at", 0.94));
}

/**
 * @param {Point} point
 * @param {number} number
 * @param {string} style
 */
function badge([x, y], number, style = "") {
  const disc = svgElement("circle", { class: `badge ${style}`, cx: x, cy: y, r: BADGE_RADIUS });
  return [disc, svgElement("text", { class: `number ${style}`, x, y }, String(number))];
}

/**
 * Return where the number of a cell stands. A later number of the same cell stands further right.
 * @param {Place} place
 * @param {Map<Place, number>} counts This many numbers stand in each place so far.
 * @returns {Point}
 */
function nextCorner(place, counts) {
  const earlier = counts.get(place) ?? 0;
  counts.set(place, earlier + 1);
  const [x, y] = place.middle;
  const right = earlier % 2 === 0 ? -1 : 1;
  const down = earlier % 4 < 2 ? -1 : 1;
  return [x + right * BADGE_SHIFT, y + down * BADGE_SHIFT];
}

/**
 * Return what a case supposes and finds, with the number of each inference, and a red frame where it fails.
 * @param {Chain} chain
 */
function chainShapes({ supposed, inferences }) {
  const contradiction = inferences[inferences.length - 1];
  const failing = new Set([...citedPlaces(contradiction), ...board().findAll(contradiction.cells)]);
  const shapes = [...failing].map((place) => outline(place, "hinted wrong", 0.94));
  shapes.push(...supposed.flatMap((shading) => ghosts(shading, "ghost supposed outer")));
  shapes.push(...inferences.flatMap(({ decides }) => ghosts(decides, "ghost supposed")));

  /** @type {Map<Place, number>} */
  const counts = new Map();
  for (const [index, { decides }] of inferences.entries()) {
    for (const cell of cellsOf(decides)) shapes.push(...badge(nextCorner(cell, counts), index + 1));
    for (const { ends, holds } of linksOf(decides)) {
      const [x, y] = middleOf(ends.map(({ middle }) => middle));
      // A cross must stay in sight.
      shapes.push(...badge(holds ? [x, y] : [x - BADGE_SHIFT, y - BADGE_SHIFT], index + 1));
    }
  }
  // The last number keeps off the clues if it can.
  const last = [...failing].find((place) => !tokenAt(place)) ?? [...failing][0];
  if (last) shapes.push(...badge(nextCorner(last, counts), inferences.length, "last"));
  return shapes;
}

export function hintShapes() {
  if (!known.hint) return [];
  const { step, stage } = known.hint;
  const remainder = remainderOf(step, handShading());
  if (step.isMistake) return frames(remainder, "wrong");
  if (typeof stage !== "string") return chainShapes(stage);
  if (stage !== "result") return [...lookedAt(step), ...citedFrames(step)];
  return [...lookedAt(step), ...citedFrames(step), ...frames(remainder, "new"), ...ghosts(remainder, "ghost")];
}
