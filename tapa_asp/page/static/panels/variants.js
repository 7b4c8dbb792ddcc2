// This panel chooses the puzzle's variants, and shows their rules in words.

/** @import { ChoiceGroup } from "../core/dom.js" */
/** @import { Message, RulesDoc, RulesRecord, Variant } from "../types.js" */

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
import { showsFailure } from "../core/live.js";
import { editPuzzle, known, open, puzzle, puzzleDoc, puzzleFields, subscribe, update, view } from "../core/store.js";
import { keepFresh } from "../core/watching.js";
import { ask, Channel } from "../logic/asking.js";
import { respellClues } from "../logic/respelling.js";
import { searchVariants } from "../logic/searching.js";
import { isEqual } from "../logic/tables.js";

/** The header lines of a rule file give its title and the spelling of its clues. */
const HEADER_LINES = /^\s*%@.*/gm;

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
 * Fetch the variants that the puzzle can name once a rule file is open.
 * @param {RulesRecord} record
 */
export async function fetchVariantsWith({ file, content }) {
  const fields = puzzleFields();
  const reply = await ask("variants", { ...fields, rules: { ...fields.rules, [file.path]: content.text } });
  // An answer that is still on its way does not have this file.
  channel.cancel();
  takeVariants(reply);
}

/** @param {string[]} names */
function haveLongItems(names) {
  return names.some((name) => variantNamed(name)?.hasLongItems);
}

/**
 * Take one variant off the puzzle and add another, as one step. Either may be left out.
 * @param {{ remove?: string, add?: string }} names
 */
export function changeVariants({ remove, add }) {
  editPuzzle((data) => {
    const hadLongItems = haveLongItems(data.variants);
    if (remove !== add) data.variants = data.variants.filter((name) => name !== remove);
    if (add && !data.variants.includes(add)) data.variants.push(add);
    const hasLongItems = haveLongItems(data.variants);
    if (hasLongItems !== hadLongItems) respellClues(data, { hasLongItems });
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
  if (isEqual([variants, ruleFiles], [known.variants, known.ruleFiles])) return;
  // A rule file that the puzzle lacked may have come.
  if (showsFailure() && !isEqual(ruleFiles, known.ruleFiles)) known.epoch += 1;
  known.variants = variants;
  known.ruleFiles = ruleFiles;
  update();
}

function fetchVariants() {
  return channel.run("variants", puzzleFields(), { onMessage: takeVariants });
}

function fetchIfOutdated() {
  const ruleFiles = open.rules.map((doc) => [doc.file, doc.content.text.match(HEADER_LINES)]);
  if (hasChanged("variants", [puzzleDoc().file.path, ruleFiles, view.tab, known.epoch])) fetchVariants();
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
  subscribe(["puzzle", "rules", "mode", "epoch"], fetchIfOutdated);
  keepFresh(["set", "rules"], channel, fetchVariants);
  subscribe(["puzzle", "variants"], showChoices);
  subscribe(["puzzle", "variants"], showChosen);
  subscribe(["description"], showRulesInWords);
}
