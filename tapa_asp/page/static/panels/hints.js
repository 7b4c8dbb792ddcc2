// This panel gives a hint away in stages, and fills it in. The hint stays while the player enters it.

/** @import { Explanation, HintStage, Shading } from "../types.js" */

import {
  button,
  buttonById,
  byId,
  fillList,
  hasChanged,
  onClickWithoutFocus,
  setText,
  withoutFocus,
} from "../core/dom.js";
import { sentence } from "../core/messages.js";
import { editHandShading, handShading, known, subscribe, update } from "../core/store.js";
import { onVerdict } from "../core/verdict.js";
import { lackingIn, remainderOf, stagesOf } from "../logic/hinting.js";
import { isShaded, noShading } from "../logic/puzzles.js";
import { isEqual } from "../logic/tables.js";

/**
 * The hint in view was found for this shading.
 * @type {Shading}
 */
let shadingWhenAsked = noShading();

/**
 * @param {Explanation} step
 * @param {HintStage} stage
 */
function turnTo(step, stage) {
  known.hint = { step, stage };
  update();
}

/**
 * Show the first stage of a step.
 * @param {Explanation} step
 */
export function showHint(step) {
  shadingWhenAsked = handShading();
  turnTo(step, stagesOf(step)[0]);
}

export function dropHint() {
  if (!known.hint) return;
  known.hint = null;
  update();
}

function showNextStage() {
  if (!known.hint) return;
  const { step, stage } = known.hint;
  const stages = stagesOf(step);
  turnTo(step, stages[stages.indexOf(stage) + 1] ?? stage);
}

/**
 * Give more of the hint in view, unless another one is due by now.
 * @param {() => Promise<Explanation | null>} findStep
 */
async function giveHint(findStep) {
  if (known.hint && handShading() === shadingWhenAsked) {
    showNextStage();
    return;
  }
  const step = await findStep();
  if (!step) dropHint();
  else if (isEqual(step, known.hint?.step)) showNextStage();
  else showHint(step);
}

function takeHint() {
  if (!known.hint) return;
  const { answer, marks } = remainderOf(known.hint.step, handShading());
  editHandShading((own) => {
    Object.assign(own.answer, answer);
    Object.assign(own.marks, marks);
  });
}

/** Drop the hint once it is filled in, or once something that it may rest on is changed. */
function dropSpentHint() {
  if (!known.hint || handShading() === shadingWhenAsked) return;
  const { step } = known.hint;
  const isFilledIn = !isShaded(remainderOf(step, handShading()));
  const hasLostItsGround = !step.isMistake && isShaded(lackingIn(shadingWhenAsked, handShading()));
  if (isFilledIn || hasLostItsGround) dropHint();
}

/**
 * @param {Explanation} step
 * @param {HintStage} stage
 */
function titleOf({ isMistake, technique }, stage) {
  if (isMistake) return "A mark is wrong";
  if (stage === "where") return "Hint: where to look";
  return technique ? `Hint: ${technique}` : "Hint";
}

/**
 * @param {Explanation} step
 * @param {HintStage} stage
 */
function textOf(step, stage) {
  if (stage === "where") return "Something follows from the marked cells.";
  if (stage === "technique") return step.aboutTechnique;
  return step.text;
}

/** @param {HintStage | undefined} next */
function announcementOf(next) {
  if (!next) return "";
  if (next === "technique") return "Press Hint again for the technique.";
  return "Press Hint again for more.";
}

/** @param {HintStage} stage */
function chainOf(stage) {
  return typeof stage === "string" ? null : stage;
}

/**
 * Show a button for each case and one for the result, once the whole step is given away.
 * @param {Explanation} step
 * @param {HintStage} shown
 */
function showCases(step, shown) {
  /** @type {HintStage[]} */
  const stages = [...step.chains, "result"];
  const index = stages.indexOf(shown);
  const row = byId("cases");
  row.hidden = step.chains.length === 0 || index < 0;
  // The buttons stay while the step does, so that they keep the focus.
  if (hasChanged("cases", step)) {
    const buttons = stages.map((stage, position) =>
      button(() => turnToCase(position), chainOf(stage)?.name ?? "Result"),
    );
    row.replaceChildren(...buttons.map(withoutFocus));
  }
  for (const [position, each] of [...row.children].entries()) each.ariaPressed = String(position === index);
}

/** @param {number} position The result comes after the last case. */
function turnToCase(position) {
  if (!known.hint) return;
  const { step } = known.hint;
  turnTo(step, step.chains[position] ?? "result");
}

function showPanel() {
  const panel = byId("explanation");
  const wasShown = !panel.hidden;
  panel.hidden = !known.hint;
  // A long hint may have scrolled away the place where the verdict comes back.
  if (wasShown && panel.hidden) byId("outcome").scrollIntoView({ block: "nearest" });
  buttonById("take-hint").disabled = !known.hint || !isShaded(known.hint.step.decides);
  if (!known.hint) return;
  const { step, stage } = known.hint;
  const stages = stagesOf(step);
  const chain = chainOf(stage);
  panel.dataset.kind = step.isMistake ? "none" : "idle";
  setText("hint-title", titleOf(step, stage));
  setText("hint-text", chain ? "" : sentence(textOf(step, stage)));
  showCases(step, stage);
  setText("within", chain?.within ?? "");
  fillList("chain", chain?.inferences.map(({ text }) => text) ?? []);
  setText("hint-next", chain ? "" : announcementOf(stages[stages.indexOf(stage) + 1]));
  panel.scrollTo(0, 0);
  panel.scrollIntoView({ block: "nearest" });
}

/** @param {() => Promise<Explanation | null>} findStep It finds the step for the present shading, if there is one. */
export function init(findStep) {
  onClickWithoutFocus("hint", () => giveHint(findStep));
  onClickWithoutFocus("take-hint", takeHint);
  // The hint covers the verdict, which it must not do to one that has something to say.
  onVerdict(({ kind }) => {
    if (kind !== "idle") dropHint();
  });
  subscribe(["puzzle"], dropSpentHint);
  subscribe(["hint"], showPanel);
}
