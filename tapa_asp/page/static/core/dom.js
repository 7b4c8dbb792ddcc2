// These functions find and make elements. Text always goes in as text, never as markup.

/** @typedef {{ value: string, label: string }} Choice */

/**
 * The choices of a group with an empty heading stand loose in their list.
 * @typedef {{ heading: string, choices: Choice[] }} ChoiceGroup
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/**
 * Return the element with this id, which must be of this type.
 * @template {Element} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function typedById(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} with the id ${id}.`);
}

/** @param {string} id */
export function byId(id) {
  return typedById(id, HTMLElement);
}

/** @param {string} id */
export function buttonById(id) {
  return typedById(id, HTMLButtonElement);
}

/** @param {string} id */
export function inputById(id) {
  return typedById(id, HTMLInputElement);
}

/** @param {string} id */
export function selectById(id) {
  return typedById(id, HTMLSelectElement);
}

/** Return the SVG element that holds the picture and the overlay. */
export function boardElement() {
  return typedById("board", SVGSVGElement);
}

export function focusBoard() {
  boardElement().focus({ preventScroll: true });
}

/** @param {string} selector */
export function selectAll(selector) {
  return [...document.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svgElement(tag, attributes, text = "") {
  const made = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/**
 * Return the root element of a picture that the server drew.
 * @param {string} svg
 */
export function parsePicture(svg) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  if (root instanceof SVGSVGElement) return root;
  throw new Error("The picture is no SVG.");
}

/**
 * @param {() => void} onclick
 * @param {(Node | string)[]} label
 */
export function button(onclick, ...label) {
  return element("button", { type: "button", onclick }, ...label);
}

/**
 * Return a text whose long numbers wrap between their groups of digits.
 * @param {string} text
 */
export function breakingAtCommas(text) {
  const fragment = new DocumentFragment();
  for (const part of text.split(/(?<=\d,)(?=\d)/)) fragment.append(part, element("wbr", {}));
  fragment.lastChild?.remove();
  return fragment;
}

/** @param {string} text */
export function helpText(text) {
  return element("p", { className: "help" }, text);
}

/**
 * Let a click on a button leave the focus where it is, and return the button.
 * @param {HTMLButtonElement} target
 */
export function withoutFocus(target) {
  target.onmousedown = (event) => event.preventDefault();
  return target;
}

/**
 * Give a button an action that leaves the focus where it is.
 * @param {string} id
 * @param {(event: MouseEvent) => void} action
 */
export function onClickWithoutFocus(id, action) {
  withoutFocus(buttonById(id)).onclick = action;
}

/**
 * @param {string} id
 * @param {(Node | string)[]} items
 */
export function fillList(id, items) {
  byId(id).replaceChildren(...items.map((item) => element("li", {}, item)));
}

/** @param {ChoiceGroup} group */
function elementsOfGroup({ heading, choices }) {
  const options = choices.map(({ value, label }) => new Option(label, value));
  if (!heading) return options;
  return [element("optgroup", { label: heading }, ...options)];
}

/**
 * Fill a select with groups of choices. The chosen value is selected if it is among them.
 * @param {string} id
 * @param {ChoiceGroup[]} groups
 * @param {string} chosen
 */
export function fillGroups(id, groups, chosen = selectById(id).value) {
  const select = selectById(id);
  if (hasChanged(id, groups)) select.replaceChildren(...groups.flatMap(elementsOfGroup));
  const choices = groups.flatMap((group) => group.choices);
  if (choices.some(({ value }) => value === chosen)) select.value = chosen;
}

/**
 * Fill a select with choices that have no heading.
 * @param {string} id
 * @param {Choice[]} choices
 * @param {string} [chosen]
 */
export function fillSelect(id, choices, chosen) {
  fillGroups(id, [{ heading: "", choices }], chosen);
}

/**
 * Set the value of a field, unless it has it already. Writing an equal value would move the caret.
 * @param {string} id
 * @param {string | number} value
 */
export function setValue(id, value) {
  const input = inputById(id);
  if (input.value !== String(value)) input.value = String(value);
}

/**
 * Set the text of an element, unless it has it already. Writing an equal text would make a screen reader say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = byId(id);
  if (target.textContent !== text) target.textContent = text;
}

/** @type {Map<string, string>} */
const lastSeen = new Map();

/**
 * Return whether a value differs, as JSON, from that of the last call with this name.
 * Making elements again would lose the focus, and asking the server again would lose the work so far.
 * @param {string} name
 * @param {unknown} value
 */
export function hasChanged(name, value) {
  const before = lastSeen.get(name);
  const now = JSON.stringify(value);
  lastSeen.set(name, now);
  return before !== now;
}
