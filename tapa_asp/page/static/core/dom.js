// Making elements. Text always goes in as text, never as markup.

export const $ = (id) => document.getElementById(id);
export const all = (selector) => [...document.querySelectorAll(selector)];

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag, attributes, text = "") {
  const made = document.createElementNS($("board").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return made;
}

export const button = (onclick, ...label) => element("button", { type: "button", onclick }, ...label);

export function fillList(id, items) {
  $(id).replaceChildren(...items.map((item) => element("li", {}, item)));
}

/** Takes [value, label] pairs, and keeps the choice if it is still offered. */
export const fillSelect = (id, pairs, chosen = undefined) => fillGroups(id, [["", pairs]], chosen);

/** The same for [heading, pairs] groups. Those without a heading stand loose. */
export function fillGroups(id, groups, chosen = $(id).value) {
  const options = (pairs) => pairs.map(([value, label]) => new Option(label, value));
  const group = ([label, pairs]) => (label ? element("optgroup", { label }, ...options(pairs)) : options(pairs));
  if (hasChanged(id, groups)) $(id).replaceChildren(...groups.flatMap(group));
  if (groups.some(([, pairs]) => pairs.some(([value]) => value === chosen))) $(id).value = chosen;
}

/** Writing an equal value would move the caret. */
export function setValue(input, value) {
  if (input.value !== String(value)) input.value = value;
}

const lastSeen = new Map();

/** Since the last call under this name. Redrawing what has not changed would lose the focus. */
export function hasChanged(name, value) {
  const [before, now] = [lastSeen.get(name), JSON.stringify(value)];
  lastSeen.set(name, now);
  return before !== now;
}

/** A click on it leaves the focus where it is. */
export const withoutFocus = (made) => Object.assign(made, { onmousedown: () => false });

/** Writing an equal text would make a screen reader say it again. */
export function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}
