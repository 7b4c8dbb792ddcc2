// This module turns the mouse and fingers on the board into strokes of the tool, or into moves of the view.

/** @import { Place } from "../logic/geometry.js" */
/** @import { EditGroup, Point, StrokeActions } from "../types.js" */

/**
 * @typedef {object} Stroke
 * @property {StrokeActions} actions
 * @property {EditGroup} group
 * @property {Point} start It began at this point of the screen.
 * @property {Point} point It has come to this point of the picture.
 * @property {Place} place It was last in this place.
 * @property {boolean} hasBegun
 * @property {boolean} hasMoved It has been further from its start than a tap slips.
 * @property {boolean} hasLeftItsPlace
 */

import { byId, focusBoard } from "../core/dom.js";
import { known, puzzleDoc } from "../core/store.js";
import { distance, middleOf } from "../logic/geometry.js";
import { board, currentKind, isDescribed, moveCursor } from "./places.js";
import { currentTool } from "./tools.js";
import { pan, pointAt, screenPoint, zoom } from "./viewport.js";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** A press that moves by fewer pixels than this is still a tap, even if it slips into another cell. */
const TAP_SLACK = 10;
/** A press hits a sign if it is within this many pixels of the picture from its middle. */
const SIGN_RADIUS = 14;

/**
 * This is where on the screen each finger is, or the mouse while a button is down.
 * @type {Map<number, Point>}
 */
const pointers = new Map();

/** @type {Stroke | null} */
let currentStroke = null;

/** @param {Stroke} stroke */
function begin(stroke) {
  if (stroke.hasBegun) return;
  stroke.hasBegun = true;
  moveCursor(stroke.place);
  stroke.actions.begin?.();
}

/** End the stroke, and take its edits back. */
function cancelStroke() {
  if (currentStroke) puzzleDoc().takeBack(currentStroke.group);
  currentStroke = null;
}

/**
 * Return the place at a point of the picture. A sign that is drawn beside its place counts as that place.
 * @param {Point} point
 */
function placeAt(point) {
  const { places } = currentKind();
  const sign = known.picture?.signs.find(({ middle }) => distance(middle, point) < SIGN_RADIUS);
  const placeOfSign = sign && board().find(sign.key, places.slice(1));
  return placeOfSign ?? board().at(point, places);
}

/**
 * Start a stroke, if the press is on a place of the board.
 * @param {PointerEvent} event
 */
function startStroke(event) {
  if (!known.picture || !isDescribed() || event.button === MIDDLE_BUTTON) return;
  const start = screenPoint(event);
  const point = pointAt(start);
  const place = placeAt(point);
  if (!place) return;
  focusBoard();
  const group = {};
  const actions = currentTool().press({ place, point, group, isRightButton: event.button === RIGHT_BUTTON });
  currentStroke = { actions, group, start, point, place, hasBegun: false, hasMoved: false, hasLeftItsPlace: false };
  // A finger may be the first of two.
  if (event.pointerType !== "touch") begin(currentStroke);
}

/**
 * Lead a stroke through each place on the way to a point of the picture.
 * @param {Stroke} stroke
 * @param {Point} point
 */
function dragTo(stroke, point) {
  const innerSets = currentKind().places.slice(0, 1);
  for (const place of board().along(stroke.point, point, innerSets)) {
    if (place.key === stroke.place.key) continue;
    begin(stroke);
    stroke.actions.drag?.(stroke.place, place);
    stroke.place = place;
    stroke.hasLeftItsPlace = true;
    moveCursor(place);
  }
  stroke.point = point;
}

/**
 * Pan with one pointer, and also zoom with two.
 * @param {Point[]} before
 * @param {Point[]} now
 */
function moveView(before, now) {
  const [fromX, fromY] = middleOf(before);
  const [toX, toY] = middleOf(now);
  if (now.length > 1) {
    // The ratio is 0 or NaN while both fingers are on one point.
    const ratio = distance(now[0], now[1]) / distance(before[0], before[1]);
    zoom(ratio || 1, [fromX, fromY]);
  }
  pan(fromX - toX, fromY - toY);
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const sheet = byId("sheet");
  // The scroll bars are the browser's.
  if (event.target === sheet && event.pointerType !== "touch") return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, screenPoint(event));
  sheet.setPointerCapture(event.pointerId);
  if (event.isPrimary) startStroke(event);
}

/**
 * A second finger makes a gesture of a stroke, wherever on the page it comes down.
 * @param {PointerEvent} event
 */
function onAnyPointerDown(event) {
  if (!event.isPrimary) cancelStroke();
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if (!pointers.has(event.pointerId)) return;
  const before = [...pointers.values()];
  const position = screenPoint(event);
  pointers.set(event.pointerId, position);
  if (currentStroke) {
    currentStroke.hasMoved ||= distance(currentStroke.start, position) >= TAP_SLACK;
    if (!currentStroke.hasMoved) return;
  }
  if (currentStroke?.actions.drag) {
    dragTo(currentStroke, pointAt(position));
    return;
  }
  currentStroke = null;
  moveView(before, [...pointers.values()]);
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  pointers.delete(event.pointerId);
  if (!currentStroke) return;
  begin(currentStroke);
  if (!currentStroke.hasLeftItsPlace) currentStroke.actions.tap?.();
  currentStroke = null;
}

/** @param {PointerEvent} event */
function onPointerCancel(event) {
  pointers.delete(event.pointerId);
  cancelStroke();
}

export function init() {
  const sheet = byId("sheet");
  document.addEventListener("pointerdown", onAnyPointerDown, { capture: true });
  sheet.onpointerdown = onPointerDown;
  sheet.onpointermove = onPointerMove;
  sheet.onpointerup = onPointerUp;
  sheet.onpointercancel = onPointerCancel;
  sheet.oncontextmenu = (event) => event.preventDefault();
}
