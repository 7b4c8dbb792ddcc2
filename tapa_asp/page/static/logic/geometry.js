// The places of a board, as the polygons that the server sent. Nothing here knows a tiling.

export const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/** Each with the next one, round a polygon. */
const sidesOf = (corners) => corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);

function distanceToSide([x, y], [[fromX, fromY], [toX, toY]]) {
  const [across, down] = [toX - fromX, toY - fromY];
  const share = Math.min(1, Math.max(0, ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2)));
  return distance([x, y], [fromX + share * across, fromY + share * down]);
}

class Place {
  constructor([row, col, x, y, shape, name, side, line], shapes, band) {
    Object.assign(this, {
      row,
      col,
      key: `${row},${col}`,
      middle: [x, y],
      shape: shapes[shape],
      name,
      side,
      line,
      grid: Math.floor(col / band),
      /** The key of the same place in the first grid. */
      home: `${row},${col % band}`,
    });
  }

  corners(scale = 1) {
    return this.shape.outline.map(([x, y]) => [this.middle[0] + x * scale, this.middle[1] + y * scale]);
  }

  path(scale = 1) {
    return `M${this.corners(scale).join("L")}z`;
  }

  contains([x, y]) {
    if (distance(this.middle, [x, y]) > this.shape.reach) return false;
    const crosses = ([[a, b], [c, d]]) => b > y !== d > y && x < a + ((y - b) * (c - a)) / (d - b);
    return sidesOf(this.corners()).filter(crosses).length % 2 === 1;
  }
}

export class Geometry {
  #sets = new Map();
  #byName;

  constructor({ key, band, grids, shapes, places }) {
    const reachOf = ({ outline }) => Math.max(...outline.map((corner) => distance(corner, [0, 0])));
    const measured = shapes.map((shape) => ({ ...shape, reach: reachOf(shape) }));
    for (const [set, rows] of Object.entries(places)) {
      const made = rows.map((row) => new Place(row, measured, band));
      this.#sets.set(set, new Map(made.map((place) => [place.key, place])));
    }
    this.#byName = new Map(this.all(["cells"]).map((cell) => [cell.name, cell]));
    Object.assign(this, { key, band, grids });
  }

  /** `sets` names the sets of places to look in, such as "cells" and "margin". */
  all(sets) {
    return sets.flatMap((set) => [...this.#sets.get(set).values()]);
  }

  find(key, sets = ["cells"]) {
    return sets.map((set) => this.#sets.get(set).get(key)).find(Boolean);
  }

  named(name) {
    return this.#byName.get(name);
  }

  /** The keys of the same place in each grid. */
  copies(home) {
    const [row, col] = home.split(",").map(Number);
    return Array.from({ length: this.grids }, (_, grid) => `${row},${col + grid * this.band}`);
  }

  at(point, sets) {
    return this.all(sets).find((place) => place.contains(point));
  }

  /** Where an arrow key leads. It leaps the gap between two grids. */
  next({ row, col }, [down, across], sets) {
    const isAhead = (place) => place.row === row && (place.col - col) * across > 0;
    const ahead = () => this.all(sets).filter(isAhead).at(Math.min(across, 0));
    return this.find(`${row + down},${col + across}`, sets) ?? ahead();
  }

  /** By rows and columns. */
  closestTo([row, col], sets) {
    const wanted = Math.min(Math.floor(col / this.band), this.grids - 1) * this.band + (col % this.band);
    const away = (place) => Math.abs(place.row - row) + Math.abs(place.col - wanted);
    return this.find(`${row},${col}`, sets) ?? this.all(sets).reduce((best, x) => (away(x) < away(best) ? x : best));
  }

  /** One for each side of the cell, and `undefined` where the board ends. */
  neighbours({ row, col, shape }) {
    return shape.steps.map(([down, across]) => this.find(`${row + down},${col + across}`));
  }

  /** The neighbour over the side that the point lies at, unless it is nearer to the middle. */
  across(cell, point) {
    const distances = sidesOf(cell.corners()).map((side) => distanceToSide(point, side));
    const least = Math.min(...distances);
    return 1.5 * least < distance(point, cell.middle) ? this.neighbours(cell)[distances.indexOf(least)] : undefined;
  }

  /** The places along a straight way, in order, since a quick hand skips some. */
  along(from, to, sets) {
    const near = this.all(sets).filter((x) => !(distanceToSide(x.middle, [from, to]) > x.shape.reach));
    const steps = Math.ceil(distance(from, to) / 4);
    const points = Array.from({ length: steps }, (_, i) =>
      from.map((x, axis) => x + ((to[axis] - x) * (i + 1)) / steps),
    );
    return [...new Set(points.map((point) => near.find((place) => place.contains(point))).filter(Boolean))];
  }

  /** As [left, top, right, bottom], grown from the one that is given. */
  bounds(sets, box) {
    const grown = ([left, top, right, bottom], [x, y]) => [
      ...[Math.min(left, x), Math.min(top, y)],
      ...[Math.max(right, x), Math.max(bottom, y)],
    ];
    return this.all(sets)
      .flatMap((place) => place.corners(1.1))
      .reduce(grown, box);
  }
}
