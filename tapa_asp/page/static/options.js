// The clues that fit the selected cell.

import { Channel } from "./channel.js";
import { $, button, element, fillList, hasChanged } from "./dom.js";
import { essence } from "./live.js";
import { sentence } from "./messages.js";
import { isInside, isOnClues, keyOf, nameOf } from "./places.js";
import { edit, state, subscribe } from "./store.js";

// The forced cells come first, and a cursor on its way needs nothing.
const REST_MS = 300;

function note(text) {
  $("options-note").textContent = text;
}

const channel = new Channel(() => note("Stopped."));

function choice(option, key, twin) {
  const place = () => {
    edit((puzzle) => Object.assign(puzzle.grid, { [key]: option.clue }, twin && { [twin]: option.twin_clue }));
    $("board").focus();
  };
  const clues = element("b", {}, twin ? `${option.clue} and ${option.twin_clue}` : option.clue);
  const effect = element("small", {}, option.status === "unique" ? "✓ unique" : `${option.forced} forced`);
  return Object.assign(button(place, clues, " ", effect), { className: option.status });
}

function take({ progress, options, twin, cells }, key) {
  if (progress) note(progress);
  if (!options) return;
  const choices = options.map((option) => choice(option, key, twin));
  note(options.length ? `With how many of the ${cells} cells each would force.` : "No clue leaves a solution.");
  fillList("options", choices);
}

subscribe(() => {
  const isWanted = state.tab === "set" && state.isLive && isOnClues() && isInside(state.cursor);
  $("fitting").hidden = !isWanted;
  if (!hasChanged("options", isWanted && [essence(), state.cursor])) return;
  channel.cancel();
  if (!isWanted) return;
  const cell = keyOf(state.cursor);
  const fail = (error) => note($("outcome").dataset.kind === "error" ? "None can be tried." : sentence(error.message));
  $("options-title").textContent = `Clues that fit ${nameOf(state.cursor)}`;
  note("Trying clues…");
  fillList("options", []);
  channel.run("options", { cell }, (frame) => take(frame, cell), fail, REST_MS);
});
