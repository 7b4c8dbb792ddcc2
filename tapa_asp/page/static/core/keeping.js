// Hands every change to the folder. Until it is there, the browser holds it.

import { ask, Offline, server } from "../logic/asking.js";
import { Outbox, parsed } from "../logic/outbox.js";
import { $, hasChanged, setText } from "./dom.js";
import { notify, warn } from "./messages.js";
import { known, open, subscribe, undelivered, update, view, writer } from "./store.js";

const PAUSE_MS = 150;
const COPIED = "Two tabs changed the same document. Both versions are kept: see Kept work, under Files.";
const trouble = { isOffline: false, refusal: "", isFull: false };
let [outbox, keptView, timer, sending] = [null, "", 0, Promise.resolve()];

export const letters = () => [...undelivered].map(({ record }) => ({ record, tab: writer.name }));
export const viewOfThisTab = () => parsed(sessionStorage.getItem(location.pathname));

export function wholeView() {
  const ids = { puzzle: open.puzzle.id, rules: open.rules.map(({ id }) => id), rule: open.rule?.id };
  return { ...view, ...ids, writer: writer.name };
}

/** Resolves to the id that the record is kept under. */
async function post(letter) {
  const { id } = await ask("keep", letter);
  outbox.remove(letter);
  if (id !== letter.record.id) notify([COPIED], { topic: COPIED });
  return id;
}

/** Resolves to what earlier tabs could not hand in, each with the `id` that it has now, or none if it is refused. */
export async function deliverLeftovers(folderKey, carried) {
  outbox = new Outbox(localStorage, folderKey);
  const leftovers = [...outbox.all(), ...carried];
  for (const letter of leftovers) letter.id = await post(letter).catch((error) => warn([error.message]));
  return leftovers;
}

async function deliver(doc) {
  const letter = { record: doc.record, tab: writer.name };
  const id = await post(letter);
  if (doc.record.clock === letter.record.clock) undelivered.delete(doc);
  if (id === doc.id) return;
  outbox.remove({ record: doc.record, tab: writer.name });
  doc.record = { ...doc.record, id, isCopy: true };
  update();
}

async function send() {
  let refusal = "";
  const note = (error) => {
    if (!(error instanceof Offline)) refusal = error.message;
  };
  for (const doc of [...undelivered]) await deliver(doc).catch(note);
  const shown = JSON.stringify(wholeView());
  if (shown !== keptView) keptView = await ask("keep_view", { view: wholeView() }).then(() => shown, note);
  trouble.refusal = refusal;
  showTrouble();
}

/** Resolves once all changes so far have been tried. */
export function flush() {
  clearTimeout(timer);
  timer = 0;
  sending = sending.then(send);
  return sending;
}

function hold() {
  trouble.isFull = !letters().every((letter) => outbox.put(letter));
  showTrouble();
}

function showTrouble() {
  const { isOffline, refusal, isFull } = trouble;
  const cause = isOffline ? "The server has stopped." : `The folder cannot keep your work: ${refusal}`;
  const place = isFull ? "this tab, so leave it open" : "this browser, at this port";
  const state = undelivered.size ? `Your latest edits are only in ${place}.` : "All your work so far is in the folder.";
  $("offline").hidden = !isOffline && !refusal;
  $("moving").hidden = !isOffline;
  setText("trouble", `${cause} ${state}`);
}

server.onContact = (isReached) => {
  if (trouble.isOffline !== isReached) return;
  trouble.isOffline = !isReached;
  showTrouble();
  if (!isReached) return;
  known.changesBehind++;
  update();
};

subscribe(() => {
  if (hasChanged("view", wholeView())) sessionStorage.setItem(location.pathname, JSON.stringify(wholeView()));
  else if (!undelivered.size) return;
  // The question for the solver goes out first.
  setTimeout(hold);
  timer ||= setTimeout(flush, PAUSE_MS);
});

addEventListener("pagehide", () => outbox && hold());
addEventListener("beforeunload", (event) => undelivered.size && trouble.isFull && event.preventDefault());
