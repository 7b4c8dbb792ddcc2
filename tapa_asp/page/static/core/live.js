// This module keeps the picture and the verdict in step with the puzzle. Every view of the grid is asked for here.

/** @import { HandShading, Message, Misfit, Problem, Puzzle, ViewFields, ViewName } from "../types.js" */

/**
 * A request has what a view was asked for, and the remarks that have come so far.
 * @typedef {{ puzzle: Puzzle, handShading?: HandShading, remarks: Problem[] }} ViewRequest
 */

import { problemOf } from "../logic/asking.js";
import { required } from "../logic/checks.js";
import { Geometry } from "../logic/geometry.js";
import { shadingOf } from "../logic/puzzles.js";
import { oneOf, SOLVER_VIEWS } from "../logic/view.js";
import { buttonById, byId, element, fillList, hasChanged, inputById, selectById, setValue } from "./dom.js";
import { sentence } from "./messages.js";
import { StoppableChannel } from "./stopping.js";
import {
  handShading,
  isHidden,
  isShading,
  known,
  mode,
  puzzle,
  puzzleFields,
  SOLVER_TOPICS,
  solverInput,
  subscribe,
  update,
  view,
} from "./store.js";
import { showVerdict } from "./verdict.js";

/** A rule is mostly wrong while it is being typed, so the question waits for a pause. */
const TYPING_PAUSE_MS = 200;

const channel = new StoppableChannel(showStopped);
let hasVerdict = false;

/** @type {(() => void)[]} */
const askingListeners = [];
/** @type {((problems: Problem[]) => void)[]} */
const problemListeners = [];
/** @type {((misfit: Misfit) => void)[]} */
const misfitListeners = [];

/**
 * Call a listener whenever a view is asked for.
 * @param {() => void} listener
 */
export function onAsking(listener) {
  askingListeners.push(listener);
}

/**
 * Call a listener whenever a remark or an error comes, with all that have come for the present view.
 * @param {(problems: Problem[]) => void} listener
 */
export function onProblems(listener) {
  problemListeners.push(listener);
}

/**
 * Call a listener whenever a view finds that the stored answer does not fit.
 * @param {(misfit: Misfit) => void} listener
 */
export function onMisfit(listener) {
  misfitListeners.push(listener);
}

/** @param {Problem[]} problems */
function announceProblems(problems) {
  for (const listener of problemListeners) listener(problems);
}

/** Return whether the verdict says that the puzzle cannot be solved as it stands. */
export function showsFailure() {
  const { kind } = byId("outcome").dataset;
  return kind === "error" || kind === "draft";
}

/** @param {string} text */
function showProgress(text) {
  byId("progress").textContent = text;
}

function showStopped() {
  if (!hasVerdict) showVerdict({ kind: "idle", text: "Stopped", details: [] });
  showProgress("Stopped before the end.");
  byId("again").hidden = false;
}

/**
 * Put the board, the description and the picture of a message into the store.
 * @param {Message<ViewName>} message
 * @param {ViewRequest} request
 */
function takeGrid({ board, about, picture, shading, drawn }, request) {
  if (board) known.board = new Geometry(board);
  if (about) known.description = about;
  if (picture) {
    const details = required(drawn, "the details of the picture");
    known.shading = shading ?? null;
    known.picture = { ...details, svg: picture, puzzle: request.puzzle, handShading: request.handShading };
    byId("stage").classList.remove("stale");
  }
  if (picture || board) update();
  else if (about && hasChanged("description", about)) update();
}

/**
 * @param {Problem} remark
 * @param {ViewRequest} request
 */
function takeRemark(remark, { remarks }) {
  if (remarks.some(({ text }) => text === remark.text)) return;
  remarks.push(remark);
  byId("remarks").append(element("li", {}, sentence(remark.text)));
  announceProblems(remarks);
}

/**
 * @param {Message<ViewName>} message
 * @param {ViewRequest} request
 */
function takeMessage(message, request) {
  takeGrid(message, request);
  if (message.verdict) {
    hasVerdict = true;
    showVerdict(message.verdict);
  }
  for (const remark of message.remarks ?? []) takeRemark(remark, request);
  if (message.misfit) {
    for (const listener of misfitListeners) listener(message.misfit);
  }
  if (message.progress) showProgress(message.progress);
  if (message.number) {
    setValue("number", message.number);
    buttonById("next").disabled = Boolean(message.isLast);
  }
}

/**
 * @param {Error} error
 * @param {ViewRequest} request
 */
function showFailure(error, { remarks }) {
  const problem = problemOf(error);
  const details = [error.message];
  // Whoever sets a puzzle passes through many states that the rules refuse.
  if (problem?.isAboutTheGrid) showVerdict({ kind: "draft", text: "Not ready to solve", details });
  else showVerdict({ kind: "error", text: "Cannot go on", details });
  showProgress("");
  announceProblems(problem ? [...remarks, problem] : remarks);
}

/**
 * Clear what the last view said, and mark its picture as out of date.
 * @param {ViewRequest} request
 */
function showWorking(request) {
  hasVerdict = false;
  known.shading = null;
  showVerdict({ kind: "idle", text: "Working…", details: [] });
  fillList("remarks", []);
  for (const listener of askingListeners) listener();
  const staysByHand = request.handShading && known.picture?.handShading;
  byId("stage").className = staysByHand ? "stale by-hand" : "stale";
  showProgress("");
  byId("again").hidden = view.isLive || isShading() || isHidden();
  byId("outcome").ariaBusy = "true";
}

/** Return the shading that a view judges: the one by hand, or else the stored answer. */
function shadingInView() {
  return shadingOf(isShading() ? handShading() : puzzle());
}

/**
 * Ask for a view, which takes the place of the picture and the verdict.
 * Resolve to the reply, or to null if it was cancelled or failed.
 * @param {ViewName} name
 * @param {Partial<ViewFields>} fields
 */
export async function showView(name, fields = {}, delay = 0) {
  /** @type {ViewRequest} */
  const request = { puzzle: puzzle(), remarks: [] };
  if (isShading()) request.handShading = handShading();
  showWorking(request);
  const allFields = { ...puzzleFields(shadingInView()), boardKey: known.board?.key, ...fields };
  const reply = await channel.run(name, allFields, {
    onMessage: (message) => takeMessage(message, request),
    onError: (error) => showFailure(error, request),
    delay,
  });
  if (reply) showProgress("");
  if (!channel.isRunning) byId("outcome").ariaBusy = "false";
  return reply;
}

/**
 * Return the view that the controls call for.
 * @param {{ solves: boolean }} options
 * @returns {{ name: ViewName, fields: Partial<ViewFields> }}
 */
function wantedView({ solves }) {
  if (isShading()) return { name: "shading", fields: {} };
  if (!solves || isHidden()) return { name: "grid", fields: { isHidden: isHidden() } };
  if (mode() === "rules" && view.helper) return { name: "helper", fields: { name: view.helper } };
  if (view.view === "solution") return { name: "solution", fields: { number: view.number } };
  return { name: view.view, fields: {} };
}

function showControls() {
  inputById("live").checked = view.isLive;
  byId("liveness").hidden = isShading() || isHidden();
  selectById("view").value = view.view;
  byId("showing").hidden = isHidden();
  byId("paging").hidden = view.view !== "solution" || isHidden();
  buttonById("previous").disabled = view.number === 1;
}

function askIfOutdated() {
  const { name, fields } = wantedView({ solves: view.isLive });
  if (!hasChanged("question", [solverInput(), name, fields, shadingInView()])) return;
  const isTypingRules = byId("code").contains(document.activeElement);
  showView(name, fields, isTypingRules ? TYPING_PAUSE_MS : 0);
}

function solveNow() {
  const { name, fields } = wantedView({ solves: true });
  showView(name, fields);
}

/** @param {number} number It is NaN if the field is empty. */
function turnToSolution(number) {
  const whole = Math.floor(number) || 1;
  update({ number: Math.max(1, whole) });
  setValue("number", view.number);
}

export function init() {
  const live = inputById("live");
  const shown = selectById("view");
  const number = inputById("number");
  live.onchange = () => update({ isLive: live.checked });
  shown.onchange = () => update({ view: oneOf(SOLVER_VIEWS, shown.value), number: 1 });
  number.onchange = () => turnToSolution(number.valueAsNumber);
  byId("previous").onclick = () => turnToSolution(Math.min(view.number, number.valueAsNumber) - 1);
  byId("next").onclick = () => turnToSolution(view.number + 1);
  byId("again").onclick = solveNow;
  subscribe(["puzzle", "mode", "settings"], showControls);
  subscribe([...SOLVER_TOPICS, "mode"], askIfOutdated);
}
