// Picks up what another tab or another program has changed.

import { ask, Offline } from "../logic/asking.js";
import { isEqual } from "../logic/tables.js";
import { $ } from "./dom.js";
import { flush } from "./keeping.js";
import { dismiss, notify, warn } from "./messages.js";
import { known, open, undelivered, update } from "./store.js";

const EVERY_MS = 500;
const [stamps, glimpsed] = [new Map(), new WeakMap()];

function summary({ record: { clock, kind, file, saved }, disk }) {
  return { clock, kind, file, stamp: disk?.stamp, saved: { info: saved?.info, grid: saved?.grid } };
}

function follow(doc, { stamp, state, file, saved, problem }) {
  const { path } = doc.file;
  // A program that saves may leave the file empty or away for a moment, and a tab that saves tells its news next.
  if (state !== "same" && glimpsed.get(doc) !== stamp) return glimpsed.set(doc, stamp);
  glimpsed.delete(doc);
  dismiss(doc);
  doc.disk = { stamp, state };
  if (state === "same") doc.record = { ...doc.record, file };
  else if (state === "changed" && (!doc.isEdited || isEqual(saved, doc.savable))) doc.load(saved, file);
  else if (state === "changed" && doc.file.stamp) {
    const actions = { "Load it, and drop my edits": () => doc.load(saved, file) };
    notify([`${path} has changed on disk, and you have edits too.`], { topic: doc, actions });
  } else if (doc.file.stamp) {
    const news = problem ?? (stamp ? `${path} no longer holds this puzzle.` : `${path} is gone from the disk.`);
    notify([news, "The page still has it, and Save writes it again."], { topic: doc, isBad: true });
  }
}

async function look() {
  if (undelivered.size) await flush();
  const watched = [open.puzzle, ...open.rules].map((doc) => [doc, doc.record]);
  const paths = [...(known.about?.files ?? []), ...open.rules.map(({ file }) => file.path)];
  const reply = await ask("look", { open: Object.fromEntries(watched.map(([doc]) => [doc.id, summary(doc)])), paths });
  warn(reply.notices);
  let hasNews = false;
  for (const [doc, asked] of watched) {
    const { record, disk } = reply.news[asked.id] ?? {};
    if (doc.record !== asked || doc.isBeingSaved || $("dialog").open || !(record || disk)) continue;
    if (disk) follow(doc, disk);
    else if (!undelivered.has(doc)) {
      doc.adopt(record);
      dismiss(doc);
    }
    hasNews = true;
  }
  const changed = Object.entries(reply.stamps).filter(([path, stamp]) => (stamps.get(path) ?? stamp) !== stamp);
  for (const [path, stamp] of Object.entries(reply.stamps)) stamps.set(path, stamp);
  if (changed.length) known.changesBehind++;
  if (hasNews || changed.length) update();
}

const lookSafely = () => look().catch((error) => error instanceof Offline || warn([error.message]));

export async function watch() {
  addEventListener("focus", lookSafely);
  for (;;) {
    await lookSafely();
    await new Promise((resume) => setTimeout(resume, EVERY_MS));
  }
}
