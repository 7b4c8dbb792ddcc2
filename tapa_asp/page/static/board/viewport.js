// This module zooms and pans. The board is as large as the zoom says, and the sheet round it scrolls.

/** @import { Box } from "../logic/geometry.js" */
/** @import { Point } from "../types.js" */

import { boardElement, byId, onClickWithoutFocus } from "../core/dom.js";
import { required } from "../logic/checks.js";
import { clamp } from "../logic/geometry.js";

// A scale is the number of screen pixels for each pixel of the picture.
const LEAST_SCALE = 0.1;
const MOST_SCALE = 4;
/** A grid that would have to be smaller than this to fit scrolls instead. */
const LEAST_FITTING_SCALE = 0.45;
/** A small grid does not fill the sheet. */
const MOST_FITTING_SCALE = 1.6;
const ZOOM_STEP = 1.25;
/** A turn of the wheel by this many pixels or more zooms by one whole step. */
const WHEEL_PER_STEP = 25;

let size = { width: 1, height: 1 };
let scale = 1;
let isFitted = true;

function fittingScale() {
  const sheet = byId("sheet");
  // The sheet's size is rounded, so one pixel is left spare to keep scroll bars away.
  const across = (sheet.offsetWidth - 1) / size.width;
  const down = (sheet.offsetHeight - 1) / size.height;
  return clamp(Math.min(across, down), LEAST_FITTING_SCALE, MOST_FITTING_SCALE);
}

function resize() {
  if (isFitted) scale = fittingScale();
  const { style } = boardElement();
  style.width = `${size.width * scale}px`;
  style.height = `${size.height * scale}px`;
}

/**
 * Set the part of the picture's plane that the board shows.
 * @param {Box} box
 */
export function setViewBox({ left, top, right, bottom }) {
  size = { width: right - left, height: bottom - top };
  boardElement().setAttribute("viewBox", `${left} ${top} ${size.width} ${size.height}`);
  // On a phone, the sheet is only as high as the board needs.
  byId("sheet").style.setProperty("--aspect", String(size.width / size.height));
  resize();
}

export function fit() {
  isFitted = true;
  resize();
}

function pictureToScreen() {
  return required(boardElement().getScreenCTM(), "the position of the board");
}

/**
 * @param {MouseEvent} event
 * @returns {Point}
 */
export function screenPoint({ clientX, clientY }) {
  return [clientX, clientY];
}

/**
 * Return the point of the picture that lies at a point of the screen.
 * @param {Point} onScreen
 * @returns {Point}
 */
export function pointAt(onScreen) {
  const { x, y } = new DOMPoint(...onScreen).matrixTransform(pictureToScreen().inverse());
  return [x, y];
}

/**
 * Scroll the sheet. Where it cannot go up or down, scroll the page.
 * @param {number} across
 * @param {number} down
 */
export function pan(across, down) {
  const sheet = byId("sheet");
  const before = sheet.scrollTop;
  sheet.scrollBy(across, down);
  if (sheet.scrollTop === before && Math.abs(down) >= 1) scrollBy(0, down);
}

/** @returns {Point} */
function middleOfSheet() {
  const { x, y, width, height } = byId("sheet").getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * Zoom so that what lies under a point of the screen stays there.
 * @param {number} factor
 * @param {Point} anchor
 */
export function zoom(factor, anchor) {
  const anchored = new DOMPoint(...pointAt(anchor));
  scale = clamp(scale * factor, LEAST_SCALE, MOST_SCALE);
  isFitted = false;
  resize();
  const moved = anchored.matrixTransform(pictureToScreen());
  const [anchorX, anchorY] = anchor;
  byId("sheet").scrollBy(moved.x - anchorX, moved.y - anchorY);
}

export function zoomIn() {
  zoom(ZOOM_STEP, middleOfSheet());
}

export function zoomOut() {
  zoom(1 / ZOOM_STEP, middleOfSheet());
}

/**
 * Zoom for the wheel with Ctrl. A pinch on a touchpad comes as that too.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  if (!event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  const steps = clamp(-event.deltaY / WHEEL_PER_STEP, -1, 1);
  zoom(ZOOM_STEP ** steps, screenPoint(event));
}

export function init() {
  const sheet = byId("sheet");
  sheet.addEventListener("wheel", onWheel, { passive: false });
  onClickWithoutFocus("zoom-in", zoomIn);
  onClickWithoutFocus("zoom-out", zoomOut);
  onClickWithoutFocus("fit", fit);
  new ResizeObserver(resize).observe(sheet, { box: "border-box" });
}
