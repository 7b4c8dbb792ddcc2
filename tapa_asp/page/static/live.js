// Keeps the picture and the verdict in step with the puzzle.

import { showPicture } from "./board.js";
import { Channel } from "./channel.js";
import { $, fillList, hasChanged, setValue } from "./dom.js";
import { sentence } from "./messages.js";
import { areRulesApplied, isShading, known, state, subscribe, update } from "./store.js";

// A rule is mostly wrong while it is being typed.
const TYPING_PAUSE_MS = 200;
let hasVerdict = false;
let question = "";

/** Announces "asked", "drawn" and "remarks", whose detail is every message about the present state. */
export const news = new EventTarget();
const announce = (name, detail) => news.dispatchEvent(new CustomEvent(name, { detail }));

const channel = new Channel(() => {
  if (!hasVerdict) say({ kind: "idle", text: "Stopped", details: [] });
  $("progress").textContent = "Stopped before the end.";
  $("again").hidden = false;
});

function say({ kind, text, details }) {
  $("outcome").dataset.kind = kind;
  $("verdict").textContent = text;
  fillList("details", details.filter(Boolean).map(sentence));
}

function take(frame, puzzle) {
  if (frame.about && hasChanged("about", frame.about)) {
    known.about = frame.about;
    update();
  }
  if (frame.picture) {
    known.shading = frame.shading;
    showPicture(frame.picture, puzzle);
    $("stage").classList.remove("stale");
    announce("drawn");
  }
  if (frame.verdict) {
    hasVerdict = true;
    say(frame.verdict);
  }
  if (frame.remarks) {
    fillList(
      "remarks",
      frame.remarks.map(({ text }) => sentence(text)),
    );
    announce("remarks", frame.remarks);
  }
  if (frame.progress) $("progress").textContent = frame.progress;
  if (frame.number) {
    setValue($("number"), frame.number);
    $("next").disabled = frame.isLast;
  }
}

function fail(error) {
  say({ kind: "error", text: "Cannot go on", details: [error.message] });
  $("progress").textContent = "";
  announce("remarks", [error.cause ?? {}]);
}

/** Asks something whose answer takes the place of the picture and the verdict. Resolves as Channel.run does. */
export async function show(name, fields = {}, delay = 0, onError = fail) {
  const { puzzle } = state;
  hasVerdict = false;
  known.shading = null;
  say({ kind: "idle", text: "Working…", details: [] });
  fillList("remarks", []);
  announce("asked");
  $("stage").className = isShading() && question === "shading" ? "stale by-hand" : "stale";
  $("progress").textContent = "";
  $("again").hidden = state.isLive || isShading();
  $("outcome").ariaBusy = "true";
  const answer = await channel.run(name, fields, (frame) => take(frame, puzzle), onError, delay);
  if (answer) $("progress").textContent = "";
  if (!channel.isRunning) $("outcome").ariaBusy = "false";
  return answer;
}

function wanted(isLive) {
  if (isShading()) return ["shading", { isLive }];
  if (!isLive) return ["grid", {}];
  if (state.tab === "rules" && state.helper) return ["helper", { name: state.helper }];
  return [state.view, state.view === "solution" ? { number: state.number } : {}];
}

export function refresh(isLive = state.isLive, delay = 0) {
  const [name, fields] = wanted(isLive);
  const shown = show(name, fields, delay);
  question = name;
  return shown;
}

/** All that the solver's results for a puzzle rest on. */
export function essence() {
  const { info, answer, marks, ...rest } = state.puzzle;
  return [rest, state.file.path, state.symmetry, areRulesApplied() && state.editor.text, known.changesOnDisk];
}

subscribe(() => {
  $("live").checked = state.isLive;
  $("view").value = state.view;
  $("paging").hidden = state.view !== "solution";
  $("previous").disabled = state.number === 1;
  const { answer, marks } = state.puzzle;
  if (!hasChanged("question", [essence(), wanted(state.isLive), isShading() && [answer, marks]])) return;
  refresh(state.isLive, document.activeElement === $("code") ? TYPING_PAUSE_MS : 0);
});

const turnTo = (number) => update({ number: Math.max(1, Math.floor(number) || 1) });
$("live").onchange = () => update({ isLive: $("live").checked });
$("view").onchange = () => update({ view: $("view").value, number: 1 });
$("number").onchange = () => turnTo($("number").valueAsNumber);
$("previous").onclick = () => turnTo(Math.min(state.number, $("number").valueAsNumber) - 1);
$("next").onclick = () => turnTo(state.number + 1);
$("again").onclick = () => refresh(true);
