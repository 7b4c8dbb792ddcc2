// Choosing variants, and their rules in words and their parameters.

import { $, button, element, fillGroups, fillList, hasChanged, setText, setValue } from "../core/dom.js";
import { context, editPuzzle, known, open, puzzle, subscribe, update, view } from "../core/store.js";
import { ask, Channel } from "../logic/asking.js";
import { grouped } from "../logic/searching.js";
import { get, put } from "../logic/tables.js";

const channel = new Channel();
const entryOf = (name) => known.variants.find((variant) => variant.name === name);

/** Resolves to the name under which the puzzle can use that rule file, if it can. */
export async function variantName(path) {
  return (await ask("variants", context())).variants.find((variant) => variant.path === path)?.name;
}

/** `name` takes the place of `old`. Either may be empty. */
export function swapVariant(old, name) {
  editPuzzle((data) => {
    const others = data.variants.filter((each) => each !== old || each === name);
    data.variants = name && !others.includes(name) ? [...others, name] : others;
  });
}

function chip(name) {
  const title = entryOf(name)?.title ?? name;
  const remove = () => {
    swapVariant(name, "");
    $("variant").focus();
  };
  return Object.assign(button(remove, `${title} ✕`), { ariaLabel: `Remove ${title}` });
}

function parameterField(name) {
  const id = `parameter-${name}`;
  const input = element("input", { id });
  input.oninput = () => editPuzzle(({ params }) => put(params, [name], input.value || undefined), id);
  const label = element("label", { htmlFor: id }, name.replaceAll("_", "-"));
  const field = element("div", { className: "fields" }, label, input, element("p", { className: "help" }));
  field.dataset.name = name;
  return field;
}

/** A field stays the same element for as long as it is wanted or typed in, so that it keeps the focus. */
function showParameters() {
  const { params } = puzzle();
  const described = new Map(known.about.params.map((each) => [each.name, each]));
  const names = new Set([...described.keys(), ...Object.keys(params)]);
  for (const field of [...$("parameters").children]) {
    if (!names.has(field.dataset.name) && !field.contains(document.activeElement)) field.remove();
  }
  for (const name of names) {
    if (!$(`parameter-${name}`)) $("parameters").append(parameterField(name));
    const [input, { about, usual }] = [$(`parameter-${name}`), described.get(name) ?? {}];
    setValue(input, get(params, name) ?? "");
    input.placeholder = usual ?? "";
    input.nextSibling.textContent = about === name ? "" : (about ?? "");
  }
}

function preview() {
  setText("variant-about", entryOf($("variant").value)?.about ?? "");
  $("add-variant").disabled = !$("variant").value;
}

function listVariants() {
  const files = open.rules.map(({ file }) => file);
  if (!hasChanged("variants", [open.puzzle.file.path, files, view.tab, known.changesBehind])) return;
  const take = (listed) => {
    Object.assign(known, listed);
    update();
  };
  channel.run("variants", context(), { onFrame: take, onError() {} });
}

/** A search chooses its best match. */
function offerVariants(choosesFirst = false) {
  const [{ variants }, query] = [puzzle(), $("variant-search").value.trim()];
  const found = grouped(
    known.variants.filter(({ name }) => !variants.includes(name)),
    query,
  );
  const groups = found.map(([group, each]) => [group, each.map(({ name, title }) => [name, title])]);
  const lead = query ? "No variant matches" : variants.length ? "Combine with…" : "Classic. Add a variant…";
  const offered = query && groups.length ? groups : [["", [["", lead]]], ...groups];
  fillGroups("variant", offered);
  if (choosesFirst) $("variant").selectedIndex = 0;
  preview();
}

function add() {
  const name = $("variant").value;
  $("variant-search").value = "";
  swapVariant("", name);
}

$("variant").onchange = preview;
$("variant-search").oninput = () => offerVariants(true);
$("variant-search").onkeydown = ({ key }) => {
  if (key === "Enter" && $("variant").value) add();
};
$("add-variant").onclick = () => {
  add();
  $("variant").focus();
};

subscribe(() => {
  listVariants();
  offerVariants();
  const { variants } = puzzle();
  const titles = variants.map((name) => [name, entryOf(name)?.title]);
  if (hasChanged("chosen", titles)) fillList("chosen", variants.map(chip));
  if (!known.about) return;
  showParameters();
  const words = ([title, text]) => [element("dt", {}, title), element("dd", {}, text)];
  if (hasChanged("wording", known.about.rules)) $("wording").replaceChildren(...known.about.rules.flatMap(words));
});
