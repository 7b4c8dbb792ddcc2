// The kind of item in hand, and the places that the cursor can be in for it.

import { isShading, known, puzzle, update, view } from "../core/store.js";
import { tokenIn } from "../logic/tokens.js";

/** Nothing else here may be called before. */
export const isDescribed = () => Boolean(known.about && known.board);

/** A shading by hand goes where clues go. */
export function kind() {
  const { kinds } = known.about;
  return (!isShading() && kinds.find(({ name }) => name === view.layer)) || kinds[0];
}

export const cursor = () => known.board.closestTo(view.cursor, kind().places);
export const moveTo = ({ row, col }) => update({ cursor: [row, col] });
export const tokenAt = (place, data = puzzle()) => tokenIn(data, kind(), place);

/** Whatever kind is in hand. */
export const clueAt = (place, data = puzzle()) => tokenIn(data, known.about.kinds[0], place);
