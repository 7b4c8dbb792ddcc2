// This module makes the shapes of the overlay that are about the shading by hand.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Picture, PossibleMark, Shading } from "../types.js" */

import { handShading, known } from "../core/store.js";
import { noShading, SHADED, WHITE } from "../logic/puzzles.js";
import { differingKeys } from "../logic/tables.js";
import { marksIn, signsOf } from "./marks.js";
import { board, currentKind, tokenAt } from "./places.js";
import { linksOf } from "./shading.js";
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
  const changed = differingKeys(marks, earlier.marks).map((mark) => [mark, marks[mark] === true]);
  return linksOf({ answer: {}, marks: Object.fromEntries(changed) });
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
 * Return the marks that have been entered in a cell, apart from those that go without saying.
 * @param {Place} cell
 * @param {Picture} picture
 */
function marksToNote({ key }, picture) {
  const { answer, marks } = handShading();
  const entered = marksIn(key).filter(({ mark }) => mark in marks);
  const drawn = entered.find(({ mark, short }) => marks[mark] && picture.texts[key] === short);
  return entered.filter((possible) => {
    if (marks[possible.mark]) return possible !== drawn || isOnTrial(possible);
    const hasNoRoom = possible.shades && answer[key] === WHITE;
    return !drawn && !hasNoRoom;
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
    const style = noted.some(isOnTrial) ? "token on-trial" : "token";
    shapes.push(label(cell, style, signsOf(cell, noted, marks), [0, -13]));
  }
  return shapes;
}
