// These functions compare a hint with what the player has entered.

/** @import { Explanation, HintStage, Shading } from "../types.js" */

import { endsOf, SHADED } from "./puzzles.js";

/**
 * Return a shading in which both ends of each link are shaded, since a link shades its cells by itself.
 * @param {Shading} shading
 * @returns {Shading}
 */
export function withLinksShaded({ answer, marks }) {
  const colours = { ...answer };
  for (const [mark, holds] of Object.entries(marks)) {
    if (!holds) continue;
    for (const key of endsOf(mark) ?? []) colours[key] = SHADED;
  }
  return { answer: colours, marks };
}

/**
 * Return the part of a shading that another one does not have.
 * @param {Shading} wanted
 * @param {Shading} present
 * @returns {Shading}
 */
export function lackingIn(wanted, present) {
  const { answer, marks } = withLinksShaded(present);
  const colours = Object.entries(wanted.answer).filter(([key, colour]) => answer[key] !== colour);
  const states = Object.entries(wanted.marks).filter(([mark, holds]) => marks[mark] !== holds);
  return { answer: Object.fromEntries(colours), marks: Object.fromEntries(states) };
}

/**
 * Return the part of a shading that another one has the other way round.
 * @param {Shading} wanted
 * @param {Shading} present
 * @returns {Shading}
 */
export function contradictedIn(wanted, present) {
  const { answer, marks } = withLinksShaded(present);
  const lacking = lackingIn(wanted, present);
  const colours = Object.entries(lacking.answer).filter(([key]) => key in answer);
  const states = Object.entries(lacking.marks).filter(([mark]) => mark in marks);
  return { answer: Object.fromEntries(colours), marks: Object.fromEntries(states) };
}

/**
 * Return what a step still asks of the player. A mistake is mended once it is erased.
 * @param {Explanation} step
 * @param {Shading} present
 */
export function remainderOf({ isMistake, decides }, present) {
  return isMistake ? contradictedIn(decides, present) : lackingIn(decides, present);
}

/**
 * Return the stages in which a step is given away.
 * @param {Explanation} step
 * @returns {HintStage[]}
 */
export function stagesOf({ isMistake, technique, chains }) {
  if (isMistake || !technique) return ["result"];
  return ["where", "technique", ...chains, "result"];
}
