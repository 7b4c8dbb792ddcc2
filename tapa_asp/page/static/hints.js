// Hints and checks for someone who solves by hand.

import { $ } from "./dom.js";
import { news, show } from "./live.js";
import { edit } from "./store.js";

news.addEventListener("asked", () => {
  $("take-hint").disabled = true;
});

$("hint").onclick = async () => {
  const step = (await show("hint"))?.step;
  if (!step) return;
  $("take-hint").disabled = false;
  $("take-hint").onclick = () => {
    $("hint").focus();
    edit((puzzle) => {
      Object.assign(puzzle.answer, step.answer);
      Object.assign(puzzle.marks, step.marks);
    });
  };
};
$("faults").onclick = () => show("faults");
$("faults-at-end").onclick = () => show("faults", { isFinished: true });
$("restart").onclick = () => edit((puzzle) => Object.assign(puzzle, { answer: {}, marks: {} }));
