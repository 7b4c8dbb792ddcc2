// Notices, and questions that need an answer first.

import { $, button, element, hasChanged } from "./dom.js";
import { state, subscribe } from "./store.js";

/** The server's messages follow a file name elsewhere, so they start small. */
export const sentence = (text) => text.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());

/** `actions` maps the label of a button to what it does. */
export function notify(lines, actions = {}, isBad = false) {
  const closing = (action) => () => {
    dismiss();
    action();
  };
  const buttons = Object.entries({ ...actions, OK() {} }).map(([label, action]) => button(closing(action), label));
  const texts = lines.map((line) => element("p", {}, sentence(line)));
  $("notice").className = isBad ? "bad" : "";
  $("notice").replaceChildren(...texts, ...(lines.length ? [element("div", { className: "row" }, ...buttons)] : []));
  if (isBad) $("notice").scrollIntoView({ block: "nearest" });
}

const dismiss = () => $("notice").replaceChildren();
export const complain = (error) => notify([error.message], {}, true);

// A notice that asks nothing is about the moment.
subscribe(() => {
  if (hasChanged("moment", [state.puzzle, state.tab]) && $("notice").querySelectorAll("button").length < 2) dismiss();
});

/** The action, with its failure shown as a notice. */
export const reporting =
  (action) =>
  (...values) =>
    action(...values).catch(complain);

/** Resolves to the label that was chosen, or "" for none. */
export function choose(question, ...labels) {
  $("question").textContent = question;
  $("choices").replaceChildren(
    element("button", { value: "" }, "Cancel"),
    ...labels.map((label) => element("button", { value: label }, label)),
  );
  $("dialog").returnValue = "";
  $("dialog").showModal();
  return new Promise((resolve) => {
    $("dialog").onclose = () => resolve($("dialog").returnValue);
  });
}
