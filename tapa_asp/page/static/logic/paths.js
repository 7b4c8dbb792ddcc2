// A path is a list of the names of its cells. One parameter holds several paths, as in "r1c1 r1c2; r3c1 r3c2".

/** @import { Cell, Puzzle } from "../types.js" */
/** @typedef {string[]} Path */

import { getEntry } from "./tables.js";

const BETWEEN_PATHS = "; ";
/** This matches what stands between the separators that a path may be written with. */
const CELL_NAME = /[^\s,;>→-]+/g;

/** Return the paths in the text of a parameter. */
export function pathsIn(text = "") {
  /** @type {Path[]} */
  const paths = [];
  for (const part of text.split(BETWEEN_PATHS)) {
    const names = part.toLowerCase().match(CELL_NAME);
    if (names) paths.push(names);
  }
  return paths;
}

/**
 * @param {Puzzle} puzzle
 * @param {string} parameter
 */
export function pathsOf(puzzle, parameter) {
  return pathsIn(getEntry(puzzle.params, parameter));
}

/**
 * Return the text of a parameter with these paths, or undefined if there are none. A single cell is no path yet.
 * @param {Path[]} paths
 */
export function textOf(paths) {
  const longEnough = paths.filter((path) => path.length > 1);
  if (longEnough.length === 0) return undefined;
  return longEnough.map((path) => path.join(" ")).join(BETWEEN_PATHS);
}

/**
 * Return the cell with a name such as "r2c3", or null for any other word.
 * @param {string} name
 * @returns {Cell | null}
 */
export function cellNamed(name) {
  const match = name.match(/^r(\d+)c(\d+)$/);
  if (!match) return null;
  return [Number(match[1]), Number(match[2])];
}

/**
 * Return whether the text of a parameter is made of paths, and of nothing else.
 * @param {string} text
 */
export function holdsPaths(text) {
  const names = pathsIn(text).flat();
  return names.length > 1 && names.every((name) => cellNamed(name) !== null);
}

/**
 * Return the index of the last path that ends at a cell, or else starts there, or else passes through it.
 * @param {Path[]} paths
 * @param {string} name
 */
export function pathIndexAt(paths, name) {
  const ending = paths.findLastIndex((path) => path.at(-1) === name);
  if (ending >= 0) return ending;
  const starting = paths.findLastIndex((path) => path[0] === name);
  if (starting >= 0) return starting;
  const passing = paths.findLastIndex((path) => path.includes(name));
  if (passing >= 0) return passing;
  return null;
}

/**
 * Return the path that a stroke from a cell goes on with, cut off at that cell, and its index among the paths.
 * @param {Path[]} paths
 * @param {string} name
 * @param {{ hasClue: boolean }} cell Paths may cross, so a cell with a clue always starts its own.
 * @returns {{ index: number, path: Path }}
 */
export function pickedUp(paths, name, { hasClue }) {
  const newPath = { index: paths.length, path: [name] };
  if (hasClue) {
    const index = paths.findIndex((path) => path[0] === name);
    return index < 0 ? newPath : { index, path: [name] };
  }
  const index = pathIndexAt(paths, name);
  if (index === null) return newPath;
  const path = paths[index];
  return { index, path: path.slice(0, path.lastIndexOf(name) + 1) };
}

/**
 * Return the path after a step to a cell. A step back takes the last step back.
 * @param {Path} path
 * @param {string} name
 */
export function stepped(path, name) {
  if (path.at(-2) === name) return path.slice(0, -1);
  return [...path, name];
}
