// In classic Tapa each character of a clue is an item, so 13 is a 1 and a 3. Under other rules it is thirteen.
// This module rewrites the clues when the rules change from one way to the other, so that each keeps its meaning.

/** @import { Puzzle } from "../types.js" */

const BETWEEN_LISTS = "|";
/** These layers hold the clues of the grids after the first. */
const GRID_LAYER = /^grid_\d+$/;

/**
 * Return a list of items with commas between them.
 * @param {string} list
 */
function withCommas(list) {
  if (/^[\d?]+$/.test(list)) return [...list].join(",");
  return list.replace(/,$/, "");
}

/**
 * Return a list with a character for each item. A longer number gets a comma, so that it shows as misspelt.
 * @param {string} list
 */
function withoutCommas(list) {
  if (/^[\d?](,[\d?])+$/.test(list)) return list.replaceAll(",", "");
  if (/^\d\d+$/.test(list)) return `${list},`;
  return list;
}

/**
 * @param {Puzzle} puzzle
 * @param {{ hasLongItems: boolean }} rules These are the new rules.
 */
export function respellClues(puzzle, { hasLongItems }) {
  const respelt = hasLongItems ? withCommas : withoutCommas;
  const gridLayers = Object.keys(puzzle.layers).filter((name) => GRID_LAYER.test(name));
  for (const grid of [puzzle.grid, ...gridLayers.map((name) => puzzle.layers[name])]) {
    for (const [key, token] of Object.entries(grid)) {
      grid[key] = token.split(BETWEEN_LISTS).map(respelt).join(BETWEEN_LISTS);
    }
  }
}
