// This module makes the shapes of the overlay that are about the shading by hand.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Picture, PossibleMark, Shading } from "../types.js" */

import { handShading, known } from "../core/store.js";
import { endsOf, noShading, SHADED, WHITE } from "../logic/puzzles.js";
import { differingKeys } from "../logic/tables.js";
import { marksIn } from "./marks.js";
import { board, currentKind, tokenAt } from "./places.js";
import { circle, label, line, outline } from "./shapes.js";

/**
 * Return the cells in which the hand shading differs from an earlier one.
 * @param {Shading} earlier
 */
function changedCells(earlier) {
  return board().findAll(differingKeys(handShading().answer, earlier.answer));
}

/**
 * Return the links in which the hand shading differs from an earlier one.
 * @param {Shading} earlier
 */
function changedLinks(earlier) {
  const { marks } = handShading();
  /** @type {{ ends: Place[], holds: boolean }[]} */
  const links = [];
  for (const mark of differingKeys(marks, earlier.marks)) {
    const ends = board().findAll(endsOf(mark) ?? []);
    if (ends.length === 2) links.push({ ends, holds: marks[mark] === true });
  }
  return links;
}

/**
 * Return the colours and links that have been entered since the picture was drawn.
 * @param {Picture} picture
 */
export function pendingShading(picture) {
  const drawn = picture.handShading ?? noShading();
  const shapes = [];
  for (const cell of changedCells(drawn)) {
    const colour = handShading().answer[cell.key];
    // A clue must stay in sight.
    if (!tokenAt(cell)) shapes.push(outline(cell, colour === SHADED ? "dark" : "blank", 0.97));
    if (colour === WHITE) shapes.push(circle(cell, "", 3));
  }
  for (const { ends, holds } of changedLinks(drawn)) {
    if (holds) shapes.push(line(ends, "link"));
  }
  return shapes;
}

export function dimmedClues() {
  const places = board().findAll(Object.keys(handShading().dimmed), currentKind().places);
  return places.map((place) => outline(place, "dimmed", 0.9));
}

/** Return the outlines round all that has been entered since the outermost trial began. */
export function trialOutlines() {
  const [beforeTrial] = handShading().trials;
  if (!beforeTrial) return [];
  const cells = changedCells(beforeTrial).map((cell) => outline(cell, "trial", 0.8));
  const links = changedLinks(beforeTrial).map(({ ends }) => line(ends, "trial on-edge"));
  return [...cells, ...links];
}

/** @param {PossibleMark} possible */
function isOnTrial({ mark }) {
  const { marks, trials } = handShading();
  return trials.length > 0 && marks[mark] !== trials[0].marks[mark];
}

/**
 * Return the marks that have been entered in a cell, apart from one that the picture shows as it is.
 * @param {Place} cell
 * @param {Picture} picture
 */
function marksToNote(cell, picture) {
  const { marks } = handShading();
  const entered = marksIn(cell.key).filter(({ mark }) => mark in marks);
  return entered.filter((possible) => {
    const isDrawn = marks[possible.mark] && picture.texts[cell.key] === possible.short;
    return !isDrawn || isOnTrial(possible);
  });
}

/**
 * Return a note in each cell that has marks, since the rules may draw nothing for a mark.
 * @param {Picture} picture
 */
export function markNotes(picture) {
  const { marks } = handShading();
  const shapes = [];
  for (const cell of board().findAll(Object.keys(known.marks))) {
    const noted = marksToNote(cell, picture);
    if (noted.length === 0) continue;
    const signs = noted.map(({ mark, short }) => (marks[mark] ? short : `✕${short}`));
    const style = noted.some(isOnTrial) ? "token on-trial" : "token";
    shapes.push(label(cell, style, signs.join(" "), [0, -13]));
  }
  return shapes;
}
