// This module draws the player's shading with no server. A look is a picture with all cells in one state, and of each
// look it shows just the cells that are in that state.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Look, Shading, Table } from "../types.js" */

import { marksIn } from "../board/marks.js";
import { board, tokenAt } from "../board/places.js";
import { linksOf } from "../board/shading.js";
import { circle, cross, line } from "../board/shapes.js";
import { parsePicture, svgElement, typedById } from "../core/dom.js";
import { handShading, known, puzzle, subscribe } from "../core/store.js";
import { CELLS } from "../logic/geometry.js";
import { withLinksShaded } from "../logic/hinting.js";
import { SHADED, WHITE } from "../logic/puzzles.js";
import { currentGame } from "./games.js";

/** In the cell of a clue, the dot stands this far below the middle. */
const BELOW_A_CLUE = 15;

/**
 * A layer shows the part of a look that lies within the path `cut`.
 * @typedef {{ group: SVGElement, cut: SVGElement }} Layer
 */

/**
 * These are the layers of the open puzzle. Each is made when it is first needed.
 * @type {Map<Look, Layer>}
 */
const layers = new Map();
/** @type {Look[]} */
let looks = [];

/** @param {string} id */
function groupById(id) {
  return typedById(id, SVGGElement);
}

/** @param {Look} look */
function addLayer(look) {
  const id = `cut-${layers.size}`;
  const cut = svgElement("path", {});
  const clip = svgElement("clipPath", { id });
  clip.append(cut);
  const group = svgElement("g", { "clip-path": `url(#${id})` });
  group.append(...parsePicture(look.svg).children);
  group.querySelector(".seams")?.setAttribute("clip-path", "url(#within-the-wall)");
  groupById("looks").append(clip, group);
  layers.set(look, { group, cut });
}

/**
 * Return the look of a cell, or undefined if the plain picture shows it rightly.
 * @param {Place} cell
 * @param {Shading} shading
 * @param {Set<Place>} linked
 */
function lookOf(cell, { answer, marks }, linked) {
  const isDark = answer[cell.key] === SHADED;
  const alike = looks.filter((look) => look.isDark === isDark);
  for (const { mark } of marksIn(cell.key)) {
    const look = marks[mark] && alike.find((each) => each.marks.includes(mark));
    if (look) return look;
  }
  return alike.find((look) => look.marks.length === 0 && look.isLinked === linked.has(cell) && isDark);
}

/**
 * Return the path that holds the edges between two shaded cells. Only there is a bold border drawn in white.
 * @param {Shading} shading
 */
function withinTheWall({ answer }) {
  const wedges = [];
  for (const cell of board().findAll(Object.keys(answer).filter((key) => answer[key] === SHADED))) {
    const sides = cell.sides();
    for (const [index, neighbour] of board().neighbours(cell).entries()) {
      if (neighbour && answer[neighbour.key] === SHADED) wedges.push(`M${[cell.middle, ...sides[index]].join("L")}z`);
    }
  }
  return wedges.join("");
}

/** @param {Map<Place, Look>} lookOfCell */
function cutLooks(lookOfCell) {
  /** @type {Map<Look, string>} */
  const paths = new Map();
  for (const [cell, look] of lookOfCell) {
    if (!layers.has(look)) addLayer(look);
    paths.set(look, (paths.get(look) ?? "") + cell.path());
  }
  for (const [look, { cut }] of layers) cut.setAttribute("d", paths.get(look) ?? "");
}

/** @param {Place} cell */
function dot(cell) {
  const shape = circle(cell, "dot", 3);
  if (tokenAt(cell)) shape.setAttribute("transform", `translate(0 ${BELOW_A_CLUE})`);
  return shape;
}

/**
 * Return the dots, links and crosses.
 * @param {Map<Place, Look>} lookOfCell
 */
function signs(lookOfCell) {
  const own = handShading();
  const whiteCells = board().findAll(Object.keys(own.answer).filter((key) => own.answer[key] === WHITE));
  const links = linksOf(own);
  const drawn = links.filter(({ holds }) => holds);
  return [
    ...whiteCells.filter((cell) => !lookOfCell.has(cell)).map(dot),
    ...links.filter(({ holds }) => !holds).map(({ ends }) => cross(ends, "crossed")),
    ...drawn.map(({ ends }) => line(ends, "halo")),
    ...drawn.map(({ ends }) => line(ends, "link")),
  ];
}

/** @param {Shading} shading */
function looksOfCells(shading) {
  const linked = new Set(linksOf(shading).flatMap(({ ends, holds }) => (holds ? ends : [])));
  /** @type {Map<Place, Look>} */
  const lookOfCell = new Map();
  for (const cell of board().all([CELLS])) {
    const look = lookOf(cell, shading, linked);
    if (look) lookOfCell.set(cell, look);
  }
  return lookOfCell;
}

/**
 * Return the signs of the marks that the looks show, by cell. The overlay notes all other marks.
 * @param {Map<Place, Look>} lookOfCell
 */
function shownSigns(lookOfCell) {
  /** @type {Table<string>} */
  const texts = {};
  for (const [{ key }, look] of lookOfCell) {
    const shown = marksIn(key).find(({ mark }) => look.marks.includes(mark));
    if (shown) texts[key] = shown.short;
  }
  return texts;
}

function paint() {
  const game = currentGame();
  const { data } = game;
  if (looks !== data.looks) {
    looks = data.looks;
    layers.clear();
    groupById("looks").replaceChildren();
  }
  const shading = withLinksShaded(game.shading);
  const lookOfCell = looksOfCells(shading);
  cutLooks(lookOfCell);
  typedById("seam-cut", SVGPathElement).setAttribute("d", withinTheWall(shading));
  groupById("signs").replaceChildren(...signs(lookOfCell));

  // The solution's own picture also has what the rules draw across cells, such as the outlines of pieces.
  const solved = game.isSolved ? data.aid?.picture : undefined;
  groupById("painting").style.display = solved ? "none" : "";
  const svg = solved ?? data.picture;
  known.picture = { ...data.drawn, texts: shownSigns(lookOfCell), svg, puzzle: puzzle(), handShading: handShading() };
}

export function init() {
  subscribe(["puzzle"], paint);
}
