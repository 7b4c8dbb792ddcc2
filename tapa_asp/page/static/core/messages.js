// Notices, and questions that need an answer first.

import { $, button, element, hasChanged, withoutFocus } from "./dom.js";
import { open, subscribe, view } from "./store.js";

const PASSING = Symbol("passing");
const notices = new Map();

/** The server's messages follow a file name elsewhere, so they start small. */
export const sentence = (text) => text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());

export function dismiss(topic) {
  notices.get(topic)?.remove();
  notices.delete(topic);
}

/** One with a topic stays until it is answered, or replaced by one with that topic. `actions` are buttons, by label. */
export function notify(lines, { topic = PASSING, actions = {}, isBad = false } = {}) {
  dismiss(topic);
  if (!lines.length) return;
  const closing = (action) => () => {
    dismiss(topic);
    action();
  };
  const buttons = Object.entries({ ...actions, OK() {} }).map(([label, action]) => button(closing(action), label));
  const texts = lines.map((line) => element("p", {}, sentence(line)));
  const row = element("div", { className: "row" }, ...buttons.map(withoutFocus));
  notices.set(topic, element("div", { className: isBad ? "bad" : "" }, ...texts, row));
  $("notice").append(notices.get(topic));
}

export const complain = (error) => notify([error.message], { isBad: true });

export function warn(texts) {
  for (const text of texts) notify([text], { topic: text, isBad: true });
}

/** The action, with its failure shown as a notice. */
export const reporting =
  (action) =>
  (...values) =>
    action(...values).catch(complain);

/** Resolves to the label that was chosen, or "" for none. */
export function choose(question, ...labels) {
  $("question").textContent = sentence(question);
  $("choices").replaceChildren(
    element("button", { value: "" }, "Cancel"),
    ...labels.map((label) => element("button", { value: label }, label)),
  );
  $("dialog").returnValue = "";
  $("dialog").showModal();
  return new Promise((resolve) => {
    // The event of the last question may come after this one is up.
    $("dialog").onclose = () => $("dialog").open || resolve($("dialog").returnValue);
  });
}

subscribe(() => {
  if (hasChanged("moment", [open.puzzle.content, open.rule?.content, view.tab])) dismiss(PASSING);
});
