// These functions choose a hint for a file to play, from the stored path and what the player has entered.

/** @import { Aid, Explanation, PossibleMark, Shading, Table } from "../types.js" */

/**
 * A mark lies in these cells. It may need them to be shaded.
 * @typedef {{ mark: string, keys: string[], needsShade: boolean }} LocatedMark
 */

import { contradictedIn, lackingIn } from "./hinting.js";
import { endsOf, isShaded, WHITE } from "./puzzles.js";
import { isEmpty } from "./tables.js";

/**
 * Return a hint that points at all that is wrong, or null if nothing is.
 * @param {Shading} solution
 * @param {Shading} own
 * @returns {Explanation | null}
 */
export function mistakesIn(solution, own) {
  const { answer, marks } = contradictedIn(solution, own);
  // The cells of a wrong link are not the player's own marks.
  const colours = Object.entries(answer).filter(([key]) => key in own.answer);
  const decides = { answer: Object.fromEntries(colours), marks };
  if (!isShaded(decides)) return null;
  const text = "What has a red frame is not in the solution. Erase it, or let Fill it in put it right.";
  return { text, decides, cells: [], cited: [], isMistake: true, technique: "", aboutTechnique: "", chains: [] };
}

/** @param {string} mark */
function kindOf(mark) {
  return mark.split("(")[0];
}

/**
 * @param {Table<PossibleMark[]>} marksByCell
 * @returns {LocatedMark[]}
 */
function located(marksByCell) {
  return Object.entries(marksByCell).flatMap(([key, marks]) =>
    marks.map(({ mark, isLink, shades }) => ({ mark, keys: endsOf(mark) ?? [key], needsShade: isLink || shades })),
  );
}

/**
 * Return whether nobody would bother to rule a mark out: its cell is white, or has all its marks of that kind already.
 * @param {string} mark
 * @param {LocatedMark[]} allMarks
 * @param {Shading} solution
 * @param {Shading} own
 */
function goesWithoutSaying(mark, allMarks, solution, own) {
  const place = allMarks.find((each) => each.mark === mark);
  if (!place) return false;
  const alike = allMarks.filter((each) => solution.marks[each.mark] && kindOf(each.mark) === kindOf(mark));
  return place.keys.some((key) => {
    if (place.needsShade && own.answer[key] === WHITE) return true;
    const inCell = alike.filter(({ keys }) => keys.includes(key));
    return inCell.length > 0 && inCell.every((each) => own.marks[each.mark]);
  });
}

/**
 * Return the first step that decides something new, for a player who has made no mistake. It follows from what the
 * player has, since that includes all that the steps before it decide.
 * @param {Aid} aid
 * @param {Table<PossibleMark[]>} marksByCell
 * @param {Shading} own
 */
export function nextStep({ solution, steps }, marksByCell, own) {
  const allMarks = located(marksByCell);
  /** @param {Explanation} step */
  function isNews({ decides }) {
    const { answer, marks } = lackingIn(decides, own);
    if (!isEmpty(answer)) return true;
    return Object.entries(marks).some(([mark, holds]) => holds || !goesWithoutSaying(mark, allMarks, solution, own));
  }
  return steps.find(isNews) ?? null;
}
