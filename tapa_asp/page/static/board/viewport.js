// Zoom and pan. The board is as large as the zoom says, and the sheet round it scrolls.

import { $, withoutFocus } from "../core/dom.js";

// Screen pixels for each pixel of the picture. A grid that would be smaller to fit scrolls.
const [LEAST_FITTING, MOST_FITTING, LEAST, MOST] = [0.45, 1.6, 0.1, 4];
export const ZOOM_STEP = 1.25;
const [board, sheet] = [$("board"), $("sheet")];
let [size, scale, isFitted] = [[1, 1], 1, true];

const within = (value, least, most) => Math.min(most, Math.max(least, value));

function resize() {
  const fitting = Math.min((sheet.offsetWidth - 1) / size[0], (sheet.offsetHeight - 1) / size[1]);
  if (isFitted) scale = within(fitting, LEAST_FITTING, MOST_FITTING);
  Object.assign(board.style, { width: `${size[0] * scale}px`, height: `${size[1] * scale}px` });
}

export function frame([left, top, right, bottom]) {
  size = [right - left, bottom - top];
  board.setAttribute("viewBox", `${left} ${top} ${size.join(" ")}`);
  resize();
}

export function fit() {
  isFitted = true;
  resize();
}

/** From the screen to the picture. */
export function pointAt([clientX, clientY]) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM().inverse());
  return [x, y];
}

/** What the sheet cannot scroll, the page does. */
export function pan(across, down) {
  const before = sheet.scrollTop;
  sheet.scrollBy(across, down);
  if (sheet.scrollTop === before && Math.abs(down) >= 1) scrollBy(0, down);
}

function middle() {
  const { x, y, width, height } = sheet.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** What lies under the anchor stays there. */
export function zoom(factor, anchor = middle()) {
  const point = new DOMPoint(...pointAt(anchor));
  [scale, isFitted] = [within(scale * factor, LEAST, MOST), false];
  resize();
  const { x, y } = point.matrixTransform(board.getScreenCTM());
  sheet.scrollBy(x - anchor[0], y - anchor[1]);
}

// Two fingers on a touchpad come as a wheel with Ctrl too.
sheet.addEventListener(
  "wheel",
  (event) => {
    if (!(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    zoom(ZOOM_STEP ** within(-event.deltaY / 25, -1, 1), [event.clientX, event.clientY]);
  },
  { passive: false },
);
withoutFocus($("zoom-in")).onclick = () => zoom(ZOOM_STEP);
withoutFocus($("zoom-out")).onclick = () => zoom(1 / ZOOM_STEP);
withoutFocus($("fit")).onclick = fit;
new ResizeObserver(resize).observe(sheet, { box: "border-box" });
