// This module shows notices, and asks the questions that need an answer first.

/** @import { SomeDoc } from "../types.js" */
/** @typedef {symbol | string | object} NoticeTopic */

/**
 * @typedef {object} NoticeOptions
 * @property {NoticeTopic} [topic] With a topic, a notice stays until it is answered or another has that topic.
 * @property {Record<string, () => void>} [actions] Each becomes a button with its key as the label.
 * @property {boolean} [isBad]
 */

import { asError } from "../logic/checks.js";
import { button, byId, element, hasChanged, typedById, withoutFocus } from "./dom.js";
import { open, puzzleDoc, subscribe, view } from "./store.js";

/** A notice with this topic goes at the next edit or change of tab. */
const PASSING = Symbol("passing");

/** @type {Map<NoticeTopic, HTMLElement>} */
const notices = new Map();

/**
 * Give a text a capital if it starts with a plain word. The server's messages are written to follow a file name.
 * @param {string} text
 */
export function sentence(text) {
  return text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
}

/** @param {NoticeTopic} topic */
export function dismiss(topic) {
  notices.get(topic)?.remove();
  notices.delete(topic);
}

/**
 * Show a notice in place of the last one with its topic. With no lines, only that one is removed.
 * @param {string[]} lines
 * @param {NoticeOptions} options
 */
export function notify(lines, { topic = PASSING, actions = {}, isBad = false } = {}) {
  dismiss(topic);
  if (lines.length === 0) return;
  const buttons = element("div", { className: "row" });
  for (const [label, action] of Object.entries({ ...actions, OK() {} })) {
    const answer = () => {
      dismiss(topic);
      action();
    };
    buttons.append(withoutFocus(button(answer, label)));
  }
  const paragraphs = lines.map((line) => element("p", {}, sentence(line)));
  const notice = element("div", { className: isBad ? "bad" : "" }, ...paragraphs, buttons);
  notices.set(topic, notice);
  byId("notice").append(notice);
}

/**
 * Show an error until the next edit.
 * @param {Error} error
 */
export function showError(error) {
  notify([error.message], { isBad: true });
}

/**
 * Show each text as a notice that stays until it is answered.
 * @param {string[]} texts
 */
export function warn(texts) {
  for (const text of texts) notify([text], { topic: text, isBad: true });
}

/**
 * Return a handler that runs the action, and shows its failure as a notice.
 * @param {() => Promise<unknown>} action
 */
export function reporting(action) {
  return async () => {
    try {
      await action();
    } catch (error) {
      showError(asError(error));
    }
  };
}

/**
 * Return a handler like that of `reporting`, which does nothing while the action is still under way.
 * @param {() => Promise<unknown>} action
 */
export function reportingOneAtATime(action) {
  let isUnderWay = false;
  return async () => {
    if (isUnderWay) return;
    isUnderWay = true;
    await reporting(action)();
    isUnderWay = false;
  };
}

/**
 * Say that a document has opened with kept edits, and offer what its file holds.
 * @param {SomeDoc} doc
 * @param {string[]} notes These come first.
 */
export function offerOriginal(doc, notes = []) {
  const actions = { "Go back to the original": () => doc.load(doc.record.saved) };
  notify([...notes, "It has your edits from last time, which are not saved."], { actions });
}

function dialogElement() {
  return typedById("dialog", HTMLDialogElement);
}

export function isDialogOpen() {
  return dialogElement().open;
}

/**
 * Ask the user, and resolve to the label that was chosen. That is empty for Cancel.
 * @param {string} question
 * @param {string[]} labels
 * @returns {Promise<string>}
 */
export function choose(question, ...labels) {
  const dialog = dialogElement();
  const cancel = element("button", { value: "" }, "Cancel");
  const choices = labels.map((label) => element("button", { value: label }, label));
  byId("question").textContent = sentence(question);
  byId("choices").replaceChildren(cancel, ...choices);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      // The event of the last question may come after this one is up.
      if (!dialog.open) resolve(dialog.returnValue);
    };
  });
}

/**
 * Ask the user, and resolve to whether the one choice beside Cancel was taken.
 * @param {string} question
 * @param {string} label
 */
export async function agrees(question, label) {
  return (await choose(question, label)) === label;
}

function dismissPassingNotice() {
  if (hasChanged("moment", [puzzleDoc().content, open.rule?.content, view.tab])) dismiss(PASSING);
}

export function init() {
  subscribe(["puzzle", "rules", "mode"], dismissPassingNotice);
}
