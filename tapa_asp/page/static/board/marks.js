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

/** From none to each of the cell's marks in turn. */
export function nextMark({ key }) {
  const names = marksIn(key).map(({ mark }) => mark);
  editSheet(({ marks }) => {
    const next = names[names.findLastIndex((name) => marks[name]) + 1];
    for (const name of names) if (marks[name]) delete marks[name];
    if (next) marks[next] = true;
  });
}

/** By cell, since the rules may draw nothing for a mark. */
export function notesOfMarks() {
  const { marks, trials } = sheet();
  const noteOf = (entered) => ({
    words: entered.map(({ mark, short }) => (marks[mark] ? short : `✕${short}`)).join(" "),
    isOnTrial: entered.some(({ mark }) => marks[mark] !== (trials[0]?.marks ?? marks)[mark]),
  });
  const entered = Object.keys(possible).map((key) => [key, marksIn(key).filter(({ mark }) => mark in marks)]);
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
  const buttons = () => listed.map(({ mark }) => button(toggle(mark)));
  if (hasChanged("mark list", listed)) fillList("marks", buttons());
  listed.forEach(({ mark, label }, index) => {
    $("marks").children[index].firstChild.textContent = `${label}: ${STATES.get(sheet().marks[mark]).sign}`;
  });
});
