// Choosing variants, and their rules in words and their parameters.

import { $, button, element, fillList, fillSelect, hasChanged, setValue } from "./dom.js";
import { ask, context } from "./server.js";
import { edit, known, put, state, subscribe, update } from "./store.js";

export async function listVariants() {
  known.variants = (await ask("variants", context())).variants;
  update();
}

const entryOf = (name) => known.variants.find((variant) => variant.name === name);

/** `name` takes the place of `old`. Either may be empty. */
export function swapVariant(old, name, changes = {}) {
  const others = state.puzzle.variants.filter((each) => each !== old && each !== name);
  edit((puzzle) => put(puzzle, "variants", name ? [...others, name] : others), null, changes);
}

function chip(name) {
  const title = entryOf(name)?.title ?? name;
  const remove = () => {
    swapVariant(name, "");
    $("variant").focus();
  };
  return Object.assign(button(remove, `${title} ✕`), { ariaLabel: `Remove ${title}` });
}

function parameterField([name, { about, usual }]) {
  const id = `parameter-${name}`;
  const input = element("input", { id, placeholder: usual ?? "" });
  input.oninput = () => edit((puzzle) => put(puzzle.params, name, input.value), id);
  const help = about && about !== name ? [element("p", { className: "help" }, about)] : [];
  return [element("label", { htmlFor: id }, name.replaceAll("_", "-")), input, ...help];
}

function preview() {
  $("variant-about").textContent = entryOf($("variant").value)?.about ?? "";
  $("add-variant").disabled = !$("variant").value;
}

$("variant").onchange = preview;
$("add-variant").onclick = () => {
  swapVariant("", $("variant").value);
  $("variant").focus();
};

subscribe(() => {
  const { variants, params } = state.puzzle;
  const others = known.variants.filter(({ name }) => !variants.includes(name));
  const first = ["", variants.length ? "Combine with…" : "Classic. Add a variant…"];
  fillSelect("variant", [first, ...others.map(({ name, title }) => [name, title])]);
  preview();
  if (hasChanged("chosen", [variants, known.variants])) fillList("chosen", variants.map(chip));
  if (!known.about) return;
  const unread = Object.keys(params).filter((name) => !(name in known.about.params));
  const fields = [...Object.entries(known.about.params), ...unread.map((name) => [name, {}])];
  if (hasChanged("parameters", fields)) $("parameters").replaceChildren(...fields.flatMap(parameterField));
  for (const [name] of fields) setValue($(`parameter-${name}`), params[name] ?? "");
  const words = ([title, text]) => [element("dt", {}, title), element("dd", {}, text)];
  if (hasChanged("wording", known.about.rules)) $("wording").replaceChildren(...known.about.rules.flatMap(words));
});
