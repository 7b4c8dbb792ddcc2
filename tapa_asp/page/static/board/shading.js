// These are the edits that the pens make to the shading by hand. A colour is shaded, white, or empty for open.

/** @import { Place } from "../logic/geometry.js" */
/** @import { EditGroup, Shading } from "../types.js" */

import { editHandShading, handShading, known } from "../core/store.js";
import { endsOf, GIVENS, linkOf, SHADED } from "../logic/puzzles.js";
import { setEntry } from "../logic/tables.js";
import { dropShadedMarks } from "./marks.js";
import { board, currentKind, description, tokenAt } from "./places.js";

export const OPEN = "";

/** @param {Place} place */
export function colourAt({ key }) {
  return handShading().answer[key] ?? OPEN;
}

/**
 * Return whether a place holds a given or a hole. Some variants use the signs of those in their clues.
 * @param {Place} place
 */
function hasGiven(place) {
  const token = tokenAt(place);
  return GIVENS.has(token) && !currentKind().keys?.includes(token);
}

/** @param {Place} place */
function hasClue(place) {
  if (!tokenAt(place)) return false;
  return Boolean(place.side) || !hasGiven(place);
}

/** @param {Place} place */
function takesColour(place) {
  if (place.side || hasGiven(place)) return false;
  return description().shadesClues || !hasClue(place);
}

/**
 * Return whether a click on a place changes its colour. A colour from before a clue was typed can be cleared.
 * @param {Place} place
 */
export function isColourable(place) {
  return takesColour(place) || colourAt(place) !== OPEN;
}

/**
 * Return the cells that the picture shows as one with this, and the cell itself.
 * @param {Place} cell
 */
function joinedTo(cell) {
  const joins = known.picture?.joins ?? [];
  const keys = new Set([cell.key]);
  // The loop also visits the keys that it adds.
  for (const key of keys) {
    const ownJoins = joins.filter((join) => join.includes(key));
    for (const other of ownJoins.flat()) keys.add(other);
  }
  return board().findAll(keys);
}

/**
 * Give a colour to a cell and to those that are joined to it.
 * @param {Place} place
 * @param {string} colour
 * @param {EditGroup | null} group
 */
export function setColour(place, colour, group = null) {
  if (colour !== OPEN && !takesColour(place)) return;
  const cells = joinedTo(place).filter((cell) => colour === OPEN || takesColour(cell));
  editHandShading(({ answer, marks }) => {
    for (const { key } of cells) {
      if (colour === OPEN) delete answer[key];
      else answer[key] = colour;
      if (colour !== SHADED) dropShadedMarks(marks, key);
    }
  }, group);
}

/**
 * Dim a clue, or bring it back.
 * @param {Place} place
 */
export function toggleDimmed(place) {
  if (!hasClue(place)) return;
  editHandShading(({ dimmed }) => {
    if (dimmed[place.key]) delete dimmed[place.key];
    else dimmed[place.key] = true;
  });
}

/**
 * Colour a place, or dim it if it is a clue that cannot be coloured.
 * @param {Place} place
 * @param {string} colour
 */
export function colourOrDim(place, colour) {
  if (isColourable(place)) setColour(place, colour);
  else toggleDimmed(place);
}

/**
 * Return the links of a shading that are on the board.
 * @param {Shading} shading
 */
export function linksOf({ marks }) {
  const links = Object.entries(marks).map(([mark, holds]) => ({ ends: board().findAll(endsOf(mark) ?? []), holds }));
  return links.filter(({ ends }) => ends.length === 2);
}

/** @typedef {"drawn" | "crossed" | "open"} LinkState */

/** This is how each state of a link is stored among the marks. */
const STORED_LINK = { drawn: true, crossed: false, open: undefined };

/**
 * Return the wanted state of a link, or "open" if the link has that state already.
 * @param {Place} one
 * @param {Place} other
 * @param {LinkState} wanted
 * @returns {LinkState}
 */
export function toggledLink(one, other, wanted) {
  const stored = handShading().marks[linkOf(one, other)];
  return stored === STORED_LINK[wanted] ? "open" : wanted;
}

/**
 * Set the link between two cells, if they are neighbours and the puzzle leaves it open.
 * @param {Place} one
 * @param {Place} other
 * @param {LinkState} state
 * @param {EditGroup | null} group
 */
export function setLink(one, other, state, group = null) {
  const neighbours = board().neighbours(one);
  if (one.side || !neighbours.some((cell) => cell?.key === other.key)) return;
  if (description().givenLinks.includes(linkOf(one, other))) return;
  editHandShading(({ answer, marks }) => {
    setEntry(marks, linkOf(one, other), STORED_LINK[state]);
    // A link shades its cells by itself.
    if (state === "drawn") {
      delete answer[one.key];
      delete answer[other.key];
    }
  }, group);
}
