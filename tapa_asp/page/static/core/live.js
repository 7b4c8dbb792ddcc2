// Keeps the picture and the verdict in step with the puzzle. Every view of the grid is asked for here.

import { Geometry } from "../logic/geometry.js";
import { shadingOf } from "../logic/puzzles.js";
import { $, element, fillList, hasChanged, setValue } from "./dom.js";
import { sentence } from "./messages.js";
import { context, essence, isHidden, isShading, known, mode, puzzle, sheet, subscribe, update, view } from "./store.js";
import { Work } from "./work.js";

// A rule is mostly wrong while it is being typed.
const TYPING_PAUSE_MS = 200;
let hasVerdict = false;

/** Announces "asked", and "remarks", whose detail is all messages so far about the present state. */
export const news = new EventTarget();
const announce = (name, detail) => news.dispatchEvent(new CustomEvent(name, { detail }));

const channel = new Work(() => {
  if (!hasVerdict) say({ kind: "idle", text: "Stopped", details: [] });
  $("progress").textContent = "Stopped before the end.";
  $("again").hidden = false;
});

function say({ kind, text, details }) {
  $("outcome").dataset.kind = kind;
  $("verdict").textContent = text;
  fillList("details", details.filter(Boolean).map(sentence));
}

function take(frame, asked, remarks) {
  if (frame.board) known.board = new Geometry(frame.board);
  if (frame.about) known.about = frame.about;
  if (frame.picture) {
    known.shading = frame.shading;
    known.drawn = { ...asked, svg: frame.picture, ...frame.drawn };
    $("stage").classList.remove("stale");
  }
  if (frame.picture || frame.board || (frame.about && hasChanged("about", frame.about))) update();
  if (frame.verdict) {
    hasVerdict = true;
    say(frame.verdict);
  }
  for (const remark of frame.remarks ?? []) {
    if (remarks.some(({ text }) => text === remark.text)) continue;
    remarks.push(remark);
    $("remarks").append(element("li", {}, sentence(remark.text)));
    announce("remarks", remarks);
  }
  if (frame.progress) $("progress").textContent = frame.progress;
  if (frame.number) {
    setValue($("number"), frame.number);
    $("next").disabled = frame.isLast;
  }
}

function fail(error, remarks) {
  // Whoever sets a puzzle passes through many states that the rules refuse.
  const [kind, text] = error.cause?.isAboutTheGrid ? ["draft", "Not ready to solve"] : ["error", "Cannot go on"];
  say({ kind, text, details: [error.message] });
  $("progress").textContent = "";
  announce("remarks", [...remarks, error.cause ?? {}]);
}

/** Asks something whose answer takes the place of the picture and the verdict. Resolves as Channel.run does. */
export async function show(name, fields = {}, delay = 0) {
  const [asked, remarks] = [{ puzzle: puzzle(), sheet: isShading() ? sheet() : undefined }, []];
  hasVerdict = false;
  known.shading = null;
  say({ kind: "idle", text: "Working…", details: [] });
  fillList("remarks", []);
  announce("asked");
  $("stage").className = asked.sheet && known.drawn?.sheet ? "stale by-hand" : "stale";
  $("progress").textContent = "";
  $("again").hidden = view.isLive || isShading() || isHidden();
  $("outcome").ariaBusy = "true";
  const answer = await channel.run(
    name,
    { ...context(asked.sheet), boardKey: known.board?.key, ...fields },
    { onFrame: (frame) => take(frame, asked, remarks), onError: (error) => fail(error, remarks), delay },
  );
  if (answer) $("progress").textContent = "";
  if (!channel.isRunning) $("outcome").ariaBusy = "false";
  return answer;
}

function wanted(isLive) {
  if (isShading()) return ["shading", {}];
  if (!isLive || isHidden()) return ["grid", { isHidden: isHidden() }];
  if (mode() === "rules" && view.helper) return ["helper", { name: view.helper, puzzle: puzzle() }];
  return [view.view, view.view === "solution" ? { number: view.number } : {}];
}

subscribe(() => {
  $("live").checked = view.isLive;
  $("liveness").hidden = isShading() || isHidden();
  $("view").value = view.view;
  $("showing").hidden = isHidden();
  $("paging").hidden = view.view !== "solution" || isHidden();
  $("previous").disabled = view.number === 1;
  const question = wanted(view.isLive);
  if (!hasChanged("question", [essence(), question, isShading() && shadingOf(sheet())])) return;
  show(...question, $("code").contains(document.activeElement) ? TYPING_PAUSE_MS : 0);
});

const turnTo = (number) => update({ number: Math.max(1, Math.floor(number) || 1) });
$("live").onchange = () => update({ isLive: $("live").checked });
$("view").onchange = () => update({ view: $("view").value, number: 1 });
$("number").onchange = () => turnTo($("number").valueAsNumber);
$("previous").onclick = () => turnTo(Math.min(view.number, $("number").valueAsNumber) - 1);
$("next").onclick = () => turnTo(view.number + 1);
$("again").onclick = () => show(...wanted(true));
