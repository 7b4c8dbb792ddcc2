// Turns the mouse, fingers and the keys on the board into calls of the tool in hand.
//
// A tool's `press` returns what the stroke does: `begin`, `drag` and `tap`. A stroke with no `drag` moves the view.

import { $ } from "../core/dom.js";
import { isShading, known, open } from "../core/store.js";
import { distance } from "../logic/geometry.js";
import { shading } from "./pens.js";
import { cursor, isDescribed, kind, moveTo } from "./places.js";
import { tracing } from "./tracing.js";
import { typing } from "./typing.js";
import { fit, pan, pointAt, ZOOM_STEP, zoom } from "./viewport.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const VIEW_KEYS = { PageUp: () => zoom(ZOOM_STEP), PageDown: () => zoom(1 / ZOOM_STEP), Home: fit };
const [PAN_STEP, STILL] = [80, 8];
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const [board, sheet] = [$("board"), $("sheet")];
const tool = () => (isShading() ? shading : kind().path ? tracing : typing);
const screenPoint = ({ clientX, clientY }) => [clientX, clientY];

/** Where each finger, or the mouse with a button down, is on the screen. */
const pointers = new Map();
let stroke = null;

function begin() {
  if (stroke.hasBegun) return;
  stroke.hasBegun = true;
  moveTo(stroke.place);
  stroke.begin?.();
}

function cancel() {
  if (stroke) open.puzzle.takeBack(stroke.group);
  stroke = null;
}

sheet.onpointerdown = (event) => {
  // The scroll bars are the browser's.
  if (event.target === sheet && event.pointerType !== "touch") return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, screenPoint(event));
  sheet.setPointerCapture(event.pointerId);
  if (pointers.size > 1) return cancel();
  const point = known.drawn && isDescribed() && event.button !== MIDDLE_BUTTON && pointAt(screenPoint(event));
  const [place, group] = [point && known.board.at(point, kind().places), {}];
  if (!place) return;
  board.focus({ preventScroll: true });
  const actions = tool().press(place, point, group, event.button === RIGHT_BUTTON);
  stroke = { point, place, group, start: screenPoint(event), ...actions };
  // A finger may be the first of two.
  if (event.pointerType !== "touch") begin();
};

function moveView(before) {
  const now = [...pointers.values()];
  const middleOf = (points) => [0, 1].map((axis) => points.reduce((sum, x) => sum + x[axis], 0) / points.length);
  const [from, to] = [middleOf(before), middleOf(now)];
  if (now.length > 1) zoom(distance(now[0], now[1]) / distance(before[0], before[1]) || 1, from);
  pan(from[0] - to[0], from[1] - to[1]);
}

function drag(point) {
  for (const place of known.board.along(stroke.point, point, kind().places.slice(0, 1))) {
    if (place.key === stroke.place.key) continue;
    begin();
    stroke.drag(stroke.place, place);
    Object.assign(stroke, { place, tap: null });
    moveTo(place);
  }
  stroke.point = point;
}

sheet.onpointermove = (event) => {
  if (!pointers.has(event.pointerId)) return;
  const before = [...pointers.values()];
  pointers.set(event.pointerId, screenPoint(event));
  if (stroke?.drag) return drag(pointAt(screenPoint(event)));
  if (stroke && distance(stroke.start, screenPoint(event)) < STILL) return;
  stroke = null;
  moveView(before);
};

sheet.onpointerup = (event) => {
  pointers.delete(event.pointerId);
  if (stroke) begin();
  stroke?.tap?.();
  stroke = null;
};
sheet.onpointercancel = (event) => {
  pointers.delete(event.pointerId);
  cancel();
};
sheet.oncontextmenu = (event) => event.preventDefault();

board.onkeydown = (event) => {
  if (!isDescribed()) return;
  const [from, step] = [cursor(), STEPS[event.key]];
  // AltGr, which some keyboards need for # and ~, comes as Ctrl and Alt.
  const isCommand = event.metaKey || event.ctrlKey !== event.altKey;
  if (step && isCommand && !event.shiftKey) {
    if (event.altKey) return;
    pan(step[1] * PAN_STEP, step[0] * PAN_STEP);
  } else if (step) {
    const to = known.board.next(from, step, kind().places);
    if (to && event.shiftKey && !from.side && !to.side && from.grid === to.grid) tool().extend(from, to, isCommand);
    if (to) moveTo(to);
  } else if (isCommand) return;
  else if (Object.hasOwn(VIEW_KEYS, event.key)) VIEW_KEYS[event.key]();
  else if (!tool().key(event.key)) return;
  event.preventDefault();
};
