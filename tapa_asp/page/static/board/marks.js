// The marks that the rules add to an answer: which there are, and a list to set each by hand.

import { $, button, fillList, hasChanged, setText } from "../core/dom.js";
import { context, editSheet, essence, isShading, known, sheet, subscribe, update } from "../core/store.js";
import { Channel } from "../logic/asking.js";
import { put } from "../logic/tables.js";
import { cursor, isDescribed } from "./places.js";

const STATES = new Map([
  [undefined, { sign: "open", next: true }],
  [true, { sign: "✓ holds", next: false }],
  [false, { sign: "✕ ruled out", next: undefined }],
]);
const channel = new Channel();

/** By the key of their cell, which is empty for those that belong to none. */
let possible = {};

const marksIn = (key) => (possible[key] ?? []).filter(({ isLink }) => !isLink);
export const cellMarks = () => Object.keys(possible).flatMap((key) => (key ? marksIn(key) : []));

/** It takes the place of those that hold in the cell. One that stands only in shaded cells shades its cell. */
function chooseMark(key, chosen) {
  editSheet(({ answer, marks }) => {
    for (const { mark } of marksIn(key)) if (marks[mark]) delete marks[mark];
    if (chosen) marks[chosen.mark] = true;
    if (chosen?.shades) answer[key] = "#";
  });
}

const holds = ({ mark }) => sheet().marks[mark];

/** From none to each of the cell's marks in turn. */
export const nextMark = ({ key }) => chooseMark(key, marksIn(key)[marksIn(key).findLastIndex(holds) + 1]);

/** Returns whether the cell has a mark of that sign. */
export function typeMark({ key }, sign) {
  const found = marksIn(key).find(({ short }) => short.toLowerCase() === sign.toLowerCase());
  if (found) chooseMark(key, !holds(found) && found);
  return Boolean(found);
}

/** For a cell that is no longer shaded. */
export function dropShadedMarks(marks, key) {
  for (const { mark, shades } of marksIn(key)) if (shades && marks[mark]) delete marks[mark];
}

/** By cell, since the rules may draw nothing for a mark. */
export function notesOfMarks() {
  const { marks, trials } = sheet();
  const isOnTrial = ({ mark }) => marks[mark] !== (trials[0]?.marks ?? marks)[mark];
  const isDrawn = (key, each) => holds(each) && known.drawn.texts[key] === each.short && !isOnTrial(each);
  const noteOf = (entered) => ({
    words: entered.map(({ mark, short }) => (marks[mark] ? short : `✕${short}`)).join(" "),
    isOnTrial: entered.some(isOnTrial),
  });
  const noted = (key) => marksIn(key).filter((each) => each.mark in marks && !isDrawn(key, each));
  const entered = Object.keys(possible).map((key) => [key, noted(key)]);
  return Object.fromEntries(entered.filter(([, found]) => found.length).map(([key, found]) => [key, noteOf(found)]));
}

function survey() {
  if (!hasChanged("marks", known.about.hasMarks && essence())) return;
  const take = ({ marks = {} }) => {
    possible = marks;
    update();
  };
  possible = {};
  channel.cancel();
  // The verdict tells of an error in the rules.
  if (known.about.hasMarks) channel.run("marks", context(), { onFrame: take, onError() {} });
}

const toggle = (mark) => () => editSheet(({ marks }) => put(marks, [mark], STATES.get(marks[mark]).next));

subscribe(() => {
  const isWanted = isDescribed() && isShading();
  if (isWanted) survey();
  const listed = isWanted ? [...(possible[cursor().key] ?? []), ...(possible[""] ?? [])] : [];
  $("marking").hidden = !listed.length;
  if (!listed.length) return;
  setText("marks-title", possible[cursor().key] ? `Marks in ${cursor().name}` : "Marks");
  const signs = marksIn(cursor().key).flatMap(({ short }) => (short.length === 1 ? short : []));
  setText("mark-keys", signs.length ? `Keys: ${[...new Set(signs)].join(" ")}` : "");
  const buttons = () => listed.map(({ mark }) => button(toggle(mark)));
  if (hasChanged("mark list", listed)) fillList("marks", buttons());
  listed.forEach(({ mark, label }, index) => {
    $("marks").children[index].firstChild.textContent = `${label}: ${STATES.get(sheet().marks[mark]).sign}`;
  });
});
