// The clues that fit the selected cell.

import { cursor, isDescribed, kind } from "../board/places.js";
import { $, button, element, fillList, hasChanged, setText } from "../core/dom.js";
import { sentence } from "../core/messages.js";
import { context, editPuzzle, essence, isHidden, known, subscribe, view } from "../core/store.js";
import { Work } from "../core/work.js";
import { putToken, takesClues } from "../logic/tokens.js";

// The forced cells come first, and a cursor on its way needs nothing.
const REST_MS = 300;

const note = (text) => setText("options-note", text);
const channel = new Work(() => note("Stopped."));

function choice(option, key, twin) {
  const place = () => {
    editPuzzle((data) => {
      putToken(data, kind(), known.board.find(key), option.clue);
      if (twin) putToken(data, kind(), known.board.find(twin), option.twin_clue);
    });
    $("board").focus({ preventScroll: true });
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
  const isWanted = view.tab === "set" && view.isLive && !isHidden() && isDescribed() && takesClues(kind(), cursor());
  $("fitting").hidden = !isWanted;
  if (!hasChanged("options", isWanted && [essence(), cursor().key])) return;
  channel.cancel();
  if (!isWanted) return;
  const { key, name } = cursor();
  const onError = (error) =>
    note(["error", "draft"].includes($("outcome").dataset.kind) ? "None can be tried." : sentence(error.message));
  setText("options-title", `Clues that fit ${name}`);
  note("Trying clues…");
  fillList("options", []);
  channel.run(
    "options",
    { ...context(), cell: key },
    { onFrame: (frame) => take(frame, key), onError, delay: REST_MS },
  );
});
