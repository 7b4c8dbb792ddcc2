// This panel chooses the puzzle's variants, and shows their rules in words.

/** @import { ChoiceGroup } from "../core/dom.js" */
/** @import { Message, RulesDoc, Variant } from "../types.js" */

import {
  button,
  buttonById,
  byId,
  element,
  fillGroups,
  fillList,
  hasChanged,
  inputById,
  selectById,
  setText,
} from "../core/dom.js";
import { editPuzzle, known, open, puzzle, puzzleDoc, puzzleFields, subscribe, update, view } from "../core/store.js";
import { ask, Channel } from "../logic/asking.js";
import { searchVariants } from "../logic/searching.js";

const channel = new Channel();

/** @param {string} name */
function variantNamed(name) {
  return known.variants.find((variant) => variant.name === name);
}

/**
 * Return the variant that a rule file is, if the puzzle can use it.
 * @param {RulesDoc} doc
 */
export function variantOf(doc) {
  return known.variants.find((variant) => variant.path === doc.file.path);
}

/**
 * Return whether the puzzle names a rule file among its variants.
 * @param {RulesDoc} doc
 */
export function isApplied(doc) {
  const variant = variantOf(doc);
  return variant !== undefined && puzzle().variants.includes(variant.name);
}

/**
 * Resolve to the name under which the puzzle can use a rule file, if it can.
 * @param {string} path
 */
export async function variantName(path) {
  const { variants } = await ask("variants", puzzleFields());
  return variants.find((variant) => variant.path === path)?.name;
}

/**
 * Take one variant off the puzzle and add another, as one step. Either may be left out.
 * @param {{ remove?: string, add?: string }} names
 */
export function changeVariants({ remove, add }) {
  editPuzzle((data) => {
    if (remove !== add) data.variants = data.variants.filter((name) => name !== remove);
    if (add && !data.variants.includes(add)) data.variants.push(add);
  });
}

/**
 * Return the variants that match a query, as the groups of a select.
 * @param {Variant[]} variants
 * @param {(name: string) => string} valueFor It gives the value of a variant's choice.
 * @returns {ChoiceGroup[]}
 */
function variantGroups(variants, valueFor, query = "") {
  return searchVariants(variants, query).map((group) => {
    const choices = group.variants.map(({ name, title }) => ({ value: valueFor(name), label: title }));
    return { heading: group.heading, choices };
  });
}

/**
 * Return the value of a select's choice that stands for a built-in variant.
 * @param {string} name
 */
export function builtInValue(name) {
  return JSON.stringify({ builtIn: name });
}

/** Return the built-in variants as the groups of a select. */
export function builtInGroups() {
  const builtIn = known.variants.filter(({ path }) => !path);
  return variantGroups(builtIn, builtInValue);
}

/** @param {Message<"variants">} message */
function takeVariants({ variants, ruleFiles }) {
  if (!variants || !ruleFiles) return;
  known.variants = variants;
  known.ruleFiles = ruleFiles;
  update();
}

function fetchVariants() {
  const ruleFiles = open.rules.map((doc) => doc.file);
  if (!hasChanged("variants", [puzzleDoc().file.path, ruleFiles, view.tab, known.epoch])) return;
  channel.run("variants", puzzleFields(), { onMessage: takeVariants });
}

/** Show what the selected variant is about. */
function showPreview() {
  const name = selectById("variant").value;
  setText("variant-about", variantNamed(name)?.about ?? "");
  buttonById("add-variant").disabled = !name;
}

/**
 * Return the label that the select has while no variant is selected.
 * @param {string} query
 */
function promptLabel(query) {
  if (query) return "No variant matches";
  if (puzzle().variants.length > 0) return "Combine with…";
  return "Classic. Add a variant…";
}

/** Fill the select with the variants that match the search and that the puzzle does not have. */
function showChoices() {
  const query = inputById("variant-search").value.trim();
  const others = known.variants.filter(({ name }) => !puzzle().variants.includes(name));
  const groups = variantGroups(others, (name) => name, query);
  if (!query || groups.length === 0) {
    groups.unshift({ heading: "", choices: [{ value: "", label: promptLabel(query) }] });
  }
  fillGroups("variant", groups);
  showPreview();
}

function selectBestMatch() {
  showChoices();
  selectById("variant").selectedIndex = 0;
  showPreview();
}

function addSelected() {
  const name = selectById("variant").value;
  inputById("variant-search").value = "";
  changeVariants({ add: name });
}

/** @param {string} name */
function removeButton(name) {
  const title = variantNamed(name)?.title ?? name;
  function remove() {
    changeVariants({ remove: name });
    byId("variant").focus();
  }
  const made = button(remove, `${title} ✕`);
  made.ariaLabel = `Remove ${title}`;
  return made;
}

function showChosen() {
  const { variants } = puzzle();
  const titles = variants.map((name) => variantNamed(name)?.title);
  if (hasChanged("chosen", [variants, titles])) fillList("chosen", variants.map(removeButton));
}

function showRulesInWords() {
  const rules = known.description?.rules;
  if (!rules || !hasChanged("wording", rules)) return;
  const entries = rules.flatMap(([title, text]) => [element("dt", {}, title), element("dd", {}, text)]);
  byId("wording").replaceChildren(...entries);
}

export function init() {
  const select = selectById("variant");
  const search = inputById("variant-search");
  select.onchange = showPreview;
  search.oninput = selectBestMatch;
  search.onkeydown = ({ key }) => {
    if (key === "Enter" && select.value) addSelected();
  };
  byId("add-variant").onclick = () => {
    addSelected();
    select.focus();
  };
  subscribe(["puzzle", "rules", "mode", "epoch"], fetchVariants);
  subscribe(["puzzle", "variants"], showChoices);
  subscribe(["puzzle", "variants"], showChosen);
  subscribe(["description"], showRulesInWords);
}
