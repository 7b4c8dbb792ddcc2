// The kind of item in hand, and the places that the cursor can be in for it.

import { isShading, known, puzzle, view } from "../core/store.js";
import { get } from "../logic/tables.js";
import { routeTo } from "../logic/tokens.js";

/** Nothing else here may be called before. */
export const isDescribed = () => Boolean(known.about && known.board);

/** A shading by hand goes where clues go. */
export function kind() {
  const { kinds } = known.about;
  return (!isShading() && kinds.find(({ name }) => name === view.layer)) || kinds[0];
}

export const cursor = () => known.board.closestTo(view.cursor, kind().places);
export const tokenAt = (place, data = puzzle()) => get(data, ...routeTo(kind(), place)) ?? "";
