// The places of a board are the polygons that the server sent. Nothing here knows a tiling.

/** @import { BoardData, Cell, Offset, PlaceData, Point, ShapeData } from "../types.js" */
/** @typedef {[from: Point, to: Point]} Segment */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */

import { required } from "./checks.js";

export const CELLS = "cells";
/** A point belongs to a side of its cell if it is this many times nearer to it than to the middle. */
const SIDE_NEARNESS = 1.5;
/** A stroke is tested for places at points that are at most this many pixels apart. */
const STROKE_SPACING = 4;
/** The box round the places leaves room for the cursor's outline. */
const BOUNDS_SCALE = 1.1;

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

/**
 * @param {Point[]} points
 * @returns {Point}
 */
export function middleOf(points) {
  let sumX = 0;
  let sumY = 0;
  for (const [x, y] of points) {
    sumX += x;
    sumY += y;
  }
  return [sumX / points.length, sumY / points.length];
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/**
 * Return the cell that a key such as "2,3" stands for.
 * @param {string} key
 * @returns {Cell}
 */
export function cellOf(key) {
  const [row, col] = key.split(",");
  return [Number(row), Number(col)];
}

/**
 * @param {number} row
 * @param {number} col
 */
function keyOf(row, col) {
  return `${row},${col}`;
}

/**
 * Return the point at a share of the way along a segment.
 * @param {Segment} segment
 * @param {number} share
 * @returns {Point}
 */
function pointAlong([[fromX, fromY], [toX, toY]], share) {
  return [fromX + share * (toX - fromX), fromY + share * (toY - fromY)];
}

/**
 * @param {Point} point
 * @param {Segment} segment
 */
function distanceToSegment(point, segment) {
  const [x, y] = point;
  const [[fromX, fromY], [toX, toY]] = segment;
  const across = toX - fromX;
  const down = toY - fromY;
  const share = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2);
  return distance(point, pointAlong(segment, clamp(share, 0, 1)));
}

/**
 * Return whether a ray from the point to the right crosses the segment.
 * @param {Point} point
 * @param {Segment} segment
 */
function rayCrosses([x, y], [[fromX, fromY], [toX, toY]]) {
  const startsBelow = fromY > y;
  const endsBelow = toY > y;
  if (startsBelow === endsBelow) return false;
  const crossingX = fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
  return x < crossingX;
}

/** A place is a cell, an edge, a corner or a spot in the margin. */
export class Place {
  /**
   * @param {PlaceData} data
   * @param {(ShapeData & { radius: number })[]} shapes
   * @param {number} band
   */
  constructor([row, col, x, y, shapeIndex, name, side, line], shapes, band) {
    this.row = row;
    this.col = col;
    this.key = keyOf(row, col);
    /** @type {Point} */
    this.middle = [x, y];
    this.shape = shapes[shapeIndex];
    this.name = name;
    /** Only a place in the margin has a side and a line. */
    this.side = side;
    this.line = line;
    /** This is the number of its grid, from 0. */
    this.grid = Math.floor(col / band);
    /** This is the key of the same place in the first grid. */
    this.home = keyOf(row, col % band);
  }

  /** @returns {Point[]} */
  corners(scale = 1) {
    const [middleX, middleY] = this.middle;
    return this.shape.outline.map(([x, y]) => [middleX + x * scale, middleY + y * scale]);
  }

  /** @returns {Segment[]} */
  sides() {
    const corners = this.corners();
    return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
  }

  /** Return its outline as the data of an SVG path. */
  path(scale = 1) {
    return `M${this.corners(scale).join("L")}z`;
  }

  /** @param {Point} point */
  contains(point) {
    if (distance(this.middle, point) > this.shape.radius) return false;
    const crossed = this.sides().filter((side) => rayCrosses(point, side));
    return crossed.length % 2 === 1;
  }
}

/**
 * Return the distance from the middle of a shape to its farthest corner.
 * @param {ShapeData} shape
 */
function radiusOf({ outline }) {
  return Math.max(...outline.map((corner) => distance(corner, [0, 0])));
}

/** A board has named sets of places, such as "cells" and "margin". A parameter `sets` says which to look in. */
export class Geometry {
  /** @type {Map<string, Map<string, Place>>} */
  #sets = new Map();
  /** @type {Map<string, Place>} */
  #cellsByName = new Map();

  /** @param {BoardData} data */
  constructor({ key, band, grids, shapes, places }) {
    this.key = key;
    this.band = band;
    this.grids = grids;
    const measured = shapes.map((shape) => ({ ...shape, radius: radiusOf(shape) }));
    for (const [set, entries] of Object.entries(places)) {
      const made = entries.map((entry) => new Place(entry, measured, band));
      this.#sets.set(set, new Map(made.map((place) => [place.key, place])));
    }
    for (const cell of this.all([CELLS])) this.#cellsByName.set(cell.name, cell);
  }

  /** @param {string} set */
  #placesIn(set) {
    return required(this.#sets.get(set), "a set of places");
  }

  /** @param {string[]} sets */
  all(sets) {
    return sets.flatMap((set) => [...this.#placesIn(set).values()]);
  }

  /** @param {string} key */
  find(key, sets = [CELLS]) {
    for (const set of sets) {
      const place = this.#placesIn(set).get(key);
      if (place) return place;
    }
    return undefined;
  }

  /**
   * Return the places of those keys that are on the board.
   * @param {Iterable<string>} keys
   */
  findAll(keys, sets = [CELLS]) {
    const places = [...keys].map((key) => this.find(key, sets));
    return places.filter((place) => place !== undefined);
  }

  /**
   * Return the cell with a name such as "r2c3".
   * @param {string} name
   */
  named(name) {
    return this.#cellsByName.get(name);
  }

  /**
   * Return the places in all grids that have these keys in the first grid.
   * @param {string[]} homes
   */
  inAllGrids(homes, sets = [CELLS]) {
    const keys = [];
    for (const home of new Set(homes)) {
      const [row, col] = cellOf(home);
      for (let grid = 0; grid < this.grids; grid++) keys.push(keyOf(row, col + grid * this.band));
    }
    return this.findAll(keys, sets);
  }

  /**
   * @param {Point} point
   * @param {string[]} sets
   */
  at(point, sets) {
    return this.all(sets).find((place) => place.contains(point));
  }

  /**
   * Return the place that an arrow key leads to. It leaps the gap between two grids.
   * @param {Place} from
   * @param {Offset} offset
   * @param {string[]} sets
   */
  next({ row, col }, [down, across], sets) {
    const adjacent = this.find(keyOf(row + down, col + across), sets);
    if (adjacent || across === 0) return adjacent;
    const inRow = this.all(sets).filter((place) => place.row === row);
    if (across > 0) return inRow.find((place) => place.col > col);
    return inRow.findLast((place) => place.col < col);
  }

  /**
   * Return the place that is the fewest rows and columns away from a cell, which may be off the board.
   * @param {Cell} cell
   * @param {string[]} sets
   */
  closestTo([row, col], sets) {
    const exact = this.find(keyOf(row, col), sets);
    if (exact) return exact;
    const grid = Math.min(Math.floor(col / this.band), this.grids - 1);
    const wantedCol = grid * this.band + (col % this.band);
    /** @param {Place} place */
    const stepsAway = (place) => Math.abs(place.row - row) + Math.abs(place.col - wantedCol);
    const places = this.all(sets);
    let closest = places[0];
    for (const place of places) {
      if (stepsAway(place) < stepsAway(closest)) closest = place;
    }
    return closest;
  }

  /**
   * Return the neighbour over each side of a cell, or undefined where the board ends.
   * @param {Place} cell
   */
  neighbours({ row, col, shape }) {
    return shape.steps.map(([down, across]) => this.find(keyOf(row + down, col + across)));
  }

  /**
   * Return the neighbour over the side of a cell that the point lies at, unless the point is near the middle.
   * @param {Place} cell
   * @param {Point} point
   */
  across(cell, point) {
    const distances = cell.sides().map((side) => distanceToSegment(point, side));
    const least = Math.min(...distances);
    if (SIDE_NEARNESS * least >= distance(point, cell.middle)) return undefined;
    return this.neighbours(cell)[distances.indexOf(least)];
  }

  /**
   * Return the places along a straight line, in order. A quick hand skips some between two events.
   * @param {Point} from
   * @param {Point} to
   * @param {string[]} sets
   */
  along(from, to, sets) {
    const near = this.all(sets).filter((place) => distanceToSegment(place.middle, [from, to]) <= place.shape.radius);
    const steps = Math.ceil(distance(from, to) / STROKE_SPACING);
    /** @type {Set<Place>} */
    const crossed = new Set();
    for (let step = 1; step <= steps; step++) {
      const point = pointAlong([from, to], step / steps);
      const place = near.find((each) => each.contains(point));
      if (place) crossed.add(place);
    }
    return [...crossed];
  }

  /**
   * Return the smallest box that holds both the places and the given box.
   * @param {string[]} sets
   * @param {Box} box
   * @returns {Box}
   */
  bounds(sets, box) {
    let { left, top, right, bottom } = box;
    for (const place of this.all(sets)) {
      for (const [x, y] of place.corners(BOUNDS_SCALE)) {
        left = Math.min(left, x);
        top = Math.min(top, y);
        right = Math.max(right, x);
        bottom = Math.max(bottom, y);
      }
    }
    return { left, top, right, bottom };
  }
}
