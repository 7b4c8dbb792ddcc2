// This module shows the server's picture. Over it lies the overlay, with the cursor, the guides, and the edits that
// the picture does not have yet.

/** @import { Box, Place } from "../logic/geometry.js" */
/** @import { Picture } from "../types.js" */

import { boardElement, byId, hasChanged, parsePicture, setText, typedById } from "../core/dom.js";
import { handShading, isShading, known, subscribe, view } from "../core/store.js";
import { required } from "../logic/checks.js";
import { CELLS } from "../logic/geometry.js";
import { HOLE, SHADED, WHITE } from "../logic/puzzles.js";
import { hintShapes } from "./hint_aids.js";
import { board, currentKind, cursor, isDescribed, marginPlaces, tokenAt } from "./places.js";
import { givenRings, layerValues, pathLines, pendingClues, symmetryGuides } from "./setting_aids.js";
import { outline } from "./shapes.js";
import { dimmedClues, markNotes, pendingShading, trialOutlines } from "./solving_aids.js";
import { setViewBox } from "./viewport.js";

const GIVEN_WORDS = new Map([
  [SHADED, "given as shaded"],
  [WHITE, "given as white"],
  [HOLE, "a hole"],
]);
const COLOUR_WORDS = new Map([
  [SHADED, "shaded"],
  [WHITE, "white"],
]);

let shownSvg = "";
/** @type {Box} */
let pictureBox = { left: 0, top: 0, right: 0, bottom: 0 };

function showPicture() {
  const svg = known.picture?.svg ?? "";
  if (svg === shownSvg) return;
  shownSvg = svg;
  const holder = typedById("picture", SVGGElement);
  if (!svg) {
    holder.replaceChildren();
    return;
  }
  const picture = parsePicture(svg);
  const viewBox = required(picture.getAttribute("viewBox"), "the size of the picture");
  const [left, top, width, height] = viewBox.split(" ").map(Number);
  pictureBox = { left, top, right: left + width, bottom: top + height };
  holder.replaceChildren(...picture.children);
}

function showCaption() {
  const caption = known.picture?.caption ?? "";
  // A setter has the parameters in their fields.
  byId("caption").hidden = !isShading() || !caption;
  setText("caption", caption);
}

/** Make the board large enough for the picture, and for every place that the cursor can be in. */
function sizeBoard() {
  const { places } = currentKind();
  if (hasChanged("board size", [board().key, places, pictureBox])) setViewBox(board().bounds(places, pictureBox));
}

/** @param {Picture} picture */
function aidsOfTheMode(picture) {
  if (!isShading()) {
    return [...marginPlaces().map((place) => outline(place, "margin", 0.8)), ...symmetryGuides(pictureBox.bottom)];
  }
  return [...pendingShading(picture), ...dimmedClues(), ...trialOutlines(), ...markNotes(picture), ...hintShapes()];
}

function cursorShapes() {
  const isOnCells = currentKind().places[0] === CELLS;
  const scale = isOnCells ? 1 : 0.5;
  return [outline(cursor(), "cursor-halo", scale), outline(cursor(), "cursor", scale)];
}

/** @param {Place} place */
function tokenInWords(place) {
  const token = tokenAt(place);
  if (!token) return "empty";
  if (currentKind().layer) return token;
  return GIVEN_WORDS.get(token) ?? token;
}

/**
 * Say below the grid what a place holds.
 * @param {Place} place
 */
function showPosition(place) {
  const words = [tokenInWords(place)];
  if (isShading()) {
    const { answer, dimmed } = handShading();
    const colour = COLOUR_WORDS.get(answer[place.key]);
    if (colour) words.push(colour);
    if (dimmed[place.key]) words.push("dimmed");
  }
  setText("position", `${place.name}: ${words.join(", ")}`);
}

function showOverlay() {
  const overlay = typedById("overlay", SVGGElement);
  const { picture } = known;
  if (!isDescribed() || !picture) {
    overlay.replaceChildren();
    return;
  }
  sizeBoard();
  overlay.replaceChildren(
    ...pendingClues(picture.puzzle),
    ...aidsOfTheMode(picture),
    ...givenRings(),
    ...layerValues(),
    ...pathLines(picture.puzzle),
    ...cursorShapes(),
  );
  // The view follows the keys. It must not move under a mouse button that is down.
  if (hasChanged("cursor", view.cursor) && boardElement().matches(":focus:not(:active)")) {
    overlay.lastElementChild?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  showPosition(cursor());
}

export function init() {
  subscribe(["picture"], showPicture);
  subscribe(["picture", "mode"], showCaption);
  subscribe(["picture", "puzzle", "description", "marks", "hint", "mode", "cursor", "settings"], showOverlay);
}
