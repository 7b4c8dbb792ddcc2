// These are the shapes that the overlay is made of. A `style` names classes of common.css.

/** @import { Place } from "../logic/geometry.js" */
/** @import { Point } from "../types.js" */

import { svgElement } from "../core/dom.js";
import { middleOf } from "../logic/geometry.js";

/**
 * Return the outline of a place, scaled about its middle.
 * @param {Place} place
 * @param {string} style
 * @param {number} scale
 */
export function outline(place, style, scale) {
  return svgElement("path", { class: style, d: place.path(scale) });
}

/**
 * @param {Place} place
 * @param {string} style
 * @param {number} radius
 */
export function circle({ middle: [x, y] }, style, radius) {
  return svgElement("circle", { class: style, cx: x, cy: y, r: radius });
}

/**
 * @param {Place} place
 * @param {string} style
 * @param {string} text
 * @param {Point} shift The text is this far from the middle of the place.
 */
export function label({ middle: [x, y] }, style, text, [right, down] = [0, 0]) {
  return svgElement("text", { class: style, x: x + right, y: y + down }, text);
}

/**
 * Return a line through the middles of the places.
 * @param {Place[]} places
 * @param {string} style
 */
export function line(places, style) {
  const middles = places.map((place) => place.middle);
  return svgElement("path", { class: style, d: `M${middles.join("L")}` });
}

/**
 * Return a small cross halfway between two places.
 * @param {Place[]} ends
 * @param {string} style
 */
export function cross(ends, style) {
  const [x, y] = middleOf(ends.map((place) => place.middle));
  return svgElement("path", { class: style, d: `M${x - 3} ${y - 3}l6 6m0 -6l-6 6` });
}
