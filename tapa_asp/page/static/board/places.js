// This module knows the kind of item that is being entered, and the places that the cursor can be in for it.

/** @import { Place } from "../logic/geometry.js" */

import { isShading, known, puzzle, update, view } from "../core/store.js";
import { required } from "../logic/checks.js";
import { tokenIn } from "../logic/tokens.js";

/** Return whether the server has described the puzzle. Until then, no other function here may be called. */
export function isDescribed() {
  return known.description !== null && known.board !== null;
}

export function description() {
  return required(known.description, "the description of the puzzle");
}

export function board() {
  return required(known.board, "the board");
}

function clueKind() {
  return description().kinds[0];
}

/** Return the kind of item that is chosen under Type. A shading by hand goes where clues go. */
export function currentKind() {
  if (isShading()) return clueKind();
  return description().kinds.find(({ name }) => name === view.layer) ?? clueKind();
}

/** Return the places outside the grid that the current kind can stand in. */
export function marginPlaces() {
  return board().all(currentKind().places.slice(1));
}

export function cursor() {
  return board().closestTo(view.cursor, currentKind().places);
}

/** @param {Place} place */
export function moveCursor({ row, col }) {
  update({ cursor: [row, col] });
}

/**
 * Return the token of the current kind in a place.
 * @param {Place} place
 */
export function tokenAt(place) {
  return tokenIn(puzzle(), currentKind(), place);
}

/**
 * Return the clue or the given in a place, whatever the current kind is.
 * @param {Place} place
 */
export function clueAt(place, data = puzzle()) {
  return tokenIn(data, clueKind(), place);
}
