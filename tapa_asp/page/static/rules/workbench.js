// Questions about the rule file that are asked on a press: a comparison, its costly lines, and its spare rules.

import { $, button, element, fillGroups, fillList, hasChanged, setText } from "../core/dom.js";
import { sentence } from "../core/messages.js";
import { context, essence, known, open, subscribe, unsavedRules, view } from "../core/store.js";
import { Work } from "../core/work.js";
import { grouped } from "../logic/searching.js";
import { addExample } from "./examples.js";
import { isOwn, jump, markFindings } from "./problems.js";

const [SAVED, CLASSIC] = [{ isSaved: true }, { builtIn: "" }].map((other) => JSON.stringify(other));
/** What the findings rest on: `now` gives it afresh, and `was` is what it was. */
let basis = null;
let soFar = "";

const channel = new Work(() => conclude(["Stopped.", soFar]));

function conclude(lines) {
  fillList("conclusion", lines.filter(Boolean).map(sentence));
  setText("bench-progress", "");
  $("stop-bench").hidden = !channel.isRunning;
}

function clear() {
  channel.cancel();
  [basis, soFar] = [null, ""];
  conclude([]);
  fillList("findings", []);
  markFindings([]);
  $("found").className = "";
}

/** An example changes no rule, so the comparison goes on. */
function keepingBasis(edit) {
  const kept = basis;
  basis = null;
  edit();
  basis = kept && { ...kept, was: kept.now() };
}

function counterExample({ picture, caption, text }) {
  const drawn = new DOMParser().parseFromString(picture, "image/svg+xml").documentElement;
  drawn.setAttribute("width", drawn.viewBox.baseVal.width);
  drawn.ariaLabel = "The puzzle and the answer that tell them apart";
  const adding = (label, accepts) =>
    Object.assign(
      button(() => addExample({ grid: text, accepts }, keepingBasis), label),
      { ariaLabel: `${label} this answer` },
    );
  const actions = element("div", { className: "row" }, adding("Accept", true), adding("Reject", false));
  const help = element("p", { className: "help" }, "Add it as an example to");
  return element("li", {}, drawn, ...caption.map((line) => element("p", {}, line)), help, actions);
}

function statement(found) {
  const { file, line, reason, text } = found;
  const place = isOwn(found) ? jump(found) : element("p", { className: "help" }, `${file}, line ${line}: ${reason}`);
  return element("li", {}, place, element("code", { title: text }, text));
}

function take({ progress, difference, lines, ...frame }) {
  if (progress) setText("bench-progress", progress);
  if (frame.soFar) soFar = frame.soFar;
  if (difference) $("findings").append(counterExample(difference));
  if (lines) {
    $("findings").append(...lines.map(statement));
    markFindings(lines);
  }
  if (difference || lines) $("workbench").scrollIntoView({ block: "nearest" });
}

async function run(name, usesPuzzle, fields = {}) {
  clear();
  const doc = open.rule;
  const now = () => JSON.stringify([doc.file.path, doc.content.text, unsavedRules(), usesPuzzle && essence()]);
  basis = { now, was: now() };
  let failure = null;
  const onError = (error) => {
    failure = error;
  };
  const asked = channel.run(name, { ...context(), rulePath: doc.file.path, ...fields }, { onFrame: take, onError });
  conclude(["Working…"]);
  const answer = await asked;
  if (answer || failure) conclude(answer?.conclusion ?? [failure.message]);
}

function outdate() {
  basis = null;
  if (channel.cancel()) channel.onStop();
  markFindings([]);
  $("found").className = "outdated";
  setText("bench-progress", "This is from before the last edit.");
}

$("compare").onclick = () => {
  const usesBoard = $("compare-on").value === "puzzle";
  run("compare", usesBoard, { other: JSON.parse($("compare-with").value), usesBoard });
};
$("costs").onclick = () => run("costs", true);
$("coverage").onclick = () => run("coverage", false);
$("stop-bench").onclick = () => channel.cancel() && channel.onStop();

function others(isSaved) {
  const choice = ({ name, title }) => [JSON.stringify({ builtIn: name }), title];
  const builtIn = grouped(known.variants.filter(({ path }) => !path));
  return [
    ["", [...(isSaved ? [[SAVED, "the saved file"]] : []), [CLASSIC, "classic Tapa"]]],
    ...builtIn.map(([group, each]) => [group, each.map(choice)]),
  ];
}

subscribe(() => {
  const [doc, isSaved] = [open.rule, Boolean(open.rule?.file.stamp)];
  const isAnother = hasChanged("workbench", doc?.id ?? null);
  $("workbench").hidden = !doc || view.tab !== "rules";
  fillGroups("compare-with", others(isSaved), isAnother ? (isSaved ? SAVED : CLASSIC) : undefined);
  if (isAnother) clear();
  else if (basis && basis.now() !== basis.was) outdate();
});
