// The workbench has the questions about the rule file that are asked on a press: a comparison, its costly lines, and
// the rules that no example needs.

/** @import { CompareFields, Difference, Finding, Message, RulesDoc } from "../types.js" */
/** @typedef {"compare" | "costs" | "coverage"} WorkbenchQuestion */

/**
 * The basis is what the findings rest on. They are out of date once `inputOf` gives another text than `input`.
 * @typedef {{ doc: RulesDoc, usesPuzzle: boolean, input: string }} Basis
 */

import {
  button,
  byId,
  element,
  fillGroups,
  fillList,
  hasChanged,
  helpText,
  inputById,
  parsePicture,
  selectById,
  setText,
} from "../core/dom.js";
import { reporting, sentence } from "../core/messages.js";
import { StoppableChannel } from "../core/stopping.js";
import {
  known,
  open,
  puzzle,
  puzzleFields,
  ruleDoc,
  SOLVER_TOPICS,
  solverInput,
  subscribe,
  unsavedRules,
  view,
} from "../core/store.js";
import { stemOf } from "../logic/puzzles.js";
import { builtInGroups, builtInValue, variantOf } from "../panels/variants.js";
import { appendExample, exampleText } from "./examples.js";
import { isInOwnFile, jumpButton, reportOnLines } from "./problems.js";

const SAVED_FILE = { value: JSON.stringify({ isSaved: true }), label: "the saved file" };
const CLASSIC = { value: builtInValue(""), label: "classic Tapa" };
/** A copy of the variant "row" is called "my-row", or "my-row-2" if that name is taken. */
const NAME_OF_A_COPY = /^my-(.*?)(?:-\d+)?$/;

const channel = new StoppableChannel(() => conclude(["Stopped.", settledSoFar]));

/** @type {Basis | null} */
let basis = null;
let settledSoFar = "";

/** @param {Pick<Basis, "doc" | "usesPuzzle">} subject */
function inputOf({ doc, usesPuzzle }) {
  const puzzleInput = usesPuzzle ? solverInput() : null;
  return JSON.stringify([doc.file.path, doc.content.text, unsavedRules(), puzzleInput]);
}

/**
 * Let the findings rest on the rules and the puzzle as they are.
 * @param {Pick<Basis, "doc" | "usesPuzzle">} subject
 */
function setBasis({ doc, usesPuzzle }) {
  basis = { doc, usesPuzzle, input: inputOf({ doc, usesPuzzle }) };
}

/** @param {string[]} lines */
function conclude(lines) {
  fillList("conclusion", lines.filter(Boolean).map(sentence));
  setText("bench-progress", "");
  byId("stop-bench").hidden = !channel.isRunning;
}

function clearFindings() {
  channel.cancel();
  basis = null;
  settledSoFar = "";
  conclude([]);
  fillList("findings", []);
  reportOnLines("workbench", []);
  byId("found").className = "";
}

function markAsOutdated() {
  basis = null;
  channel.stop();
  reportOnLines("workbench", []);
  byId("found").className = "outdated";
  setText("bench-progress", "This is from before the last edit.");
}

/**
 * Add a grid to the rule file as an example. That changes no rule, so the comparison goes on.
 * @param {{ grid: string, accepts: boolean }} fields
 */
async function addGridAsExample(fields) {
  const doc = ruleDoc();
  const example = await exampleText(doc, fields);
  if (example === null) return;
  const before = basis;
  basis = null;
  appendExample(doc, example);
  if (before) setBasis(before);
}

/**
 * @param {string} label
 * @param {{ grid: string, accepts: boolean }} fields
 */
function exampleButton(label, fields) {
  const add = reporting(() => addGridAsExample(fields));
  const made = button(add, label);
  made.ariaLabel = `${label} this answer`;
  return made;
}

/** @param {Difference} difference */
function differenceItem({ picture, caption, text }) {
  const drawing = parsePicture(picture);
  drawing.setAttribute("width", String(drawing.viewBox.baseVal.width));
  drawing.ariaLabel = "The puzzle and the answer that tell them apart";
  const paragraphs = caption.map((line) => element("p", {}, line));
  const accept = exampleButton("Accept", { grid: text, accepts: true });
  const reject = exampleButton("Reject", { grid: text, accepts: false });
  const buttons = element("div", { className: "row" }, accept, reject);
  return element("li", {}, drawing, ...paragraphs, helpText("Add it as an example to"), buttons);
}

/** @param {Finding} finding */
function findingItem(finding) {
  const { file, line, reason, text } = finding;
  const place = isInOwnFile(finding) ? jumpButton(finding) : helpText(`${file}, line ${line}: ${reason}`);
  return element("li", {}, place, element("code", { title: text }, text));
}

/** @param {Message<WorkbenchQuestion>} message */
function takeMessage({ progress, soFar, difference, lines }) {
  if (progress) setText("bench-progress", progress);
  if (soFar) settledSoFar = soFar;
  if (difference) byId("findings").append(differenceItem(difference));
  if (lines) {
    byId("findings").append(...lines.map(findingItem));
    reportOnLines("workbench", lines);
  }
  if (difference || lines) byId("workbench").scrollIntoView({ block: "nearest" });
}

/**
 * @param {WorkbenchQuestion} name
 * @param {{ usesPuzzle: boolean, comparison?: CompareFields }} options
 */
async function run(name, { usesPuzzle, comparison }) {
  clearFindings();
  const doc = ruleDoc();
  setBasis({ doc, usesPuzzle });
  /** @type {string[] | undefined} */
  let failure;
  const fields = { ...puzzleFields(), rulePath: doc.file.path, ...comparison };
  const asked = channel.run(name, fields, {
    onMessage: takeMessage,
    onError(error) {
      failure = [error.message];
    },
  });
  conclude(["Working…"]);
  const reply = await asked;
  if (reply) conclude(reply.conclusion);
  else if (failure) conclude(failure);
}

function compare() {
  const usesBoard = selectById("compare-on").value === "puzzle";
  /** @type {CompareFields["other"]} */
  const other = JSON.parse(selectById("compare-with").value);
  const usesVariants = hasOtherVariants() && inputById("compare-variants").checked;
  run("compare", { usesPuzzle: usesBoard || usesVariants, comparison: { other, usesBoard, usesVariants } });
}

/** Return whether the puzzle has a variant beside the rule file in the editor. */
function hasOtherVariants() {
  const own = open.rule ? variantOf(open.rule)?.name : undefined;
  return puzzle().variants.some((name) => name !== own);
}

/**
 * Return the built-in variant that a file is a copy of, if its name or its title shows that.
 * @param {RulesDoc} doc
 */
function originalOf(doc) {
  const builtIn = known.variants.filter(({ path }) => !path);
  const name = stemOf(doc.file.path).match(NAME_OF_A_COPY)?.[1];
  const title = variantOf(doc)?.title;
  return builtIn.find((variant) => variant.name === name) ?? builtIn.find((variant) => variant.title === title);
}

/**
 * Return the choice that a file is compared with at first.
 * @param {RulesDoc | null} doc
 */
function usualPartner(doc) {
  if (!doc) return CLASSIC.value;
  if (doc.file.stamp) return SAVED_FILE.value;
  return builtInValue(originalOf(doc)?.name ?? "");
}

function showControls() {
  const doc = open.rule;
  byId("workbench").hidden = !doc || view.tab !== "rules";
  const firstChoices = doc?.file.stamp ? [SAVED_FILE, CLASSIC] : [CLASSIC];
  const groups = [{ heading: "", choices: firstChoices }, ...builtInGroups()];
  const isAnotherFile = hasChanged("workbench", doc?.id ?? null);
  if (isAnotherFile) clearFindings();
  // After a reload, the variants come later than the file.
  const isChoiceOpen = hasChanged("partner", [doc?.id, known.variants.length > 0]);
  if (isChoiceOpen) fillGroups("compare-with", groups, usualPartner(doc));
  else fillGroups("compare-with", groups);
  byId("sharing").hidden = !hasOtherVariants();
}

function checkBasis() {
  if (basis && inputOf(basis) !== basis.input) markAsOutdated();
}

export function init() {
  byId("compare").onclick = compare;
  byId("costs").onclick = () => run("costs", { usesPuzzle: true });
  byId("coverage").onclick = () => run("coverage", { usesPuzzle: false });
  byId("stop-bench").onclick = () => channel.stop();
  subscribe(["puzzle", "rules", "variants", "mode"], showControls);
  subscribe(SOLVER_TOPICS, checkBasis);
}
