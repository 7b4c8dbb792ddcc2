// The messages about lines of rule files: in the editor's margin, and in a list below it.

import { button, fillList, hasChanged } from "../core/dom.js";
import { news } from "../core/live.js";
import { reporting } from "../core/messages.js";
import { known, open, subscribe, view } from "../core/store.js";
import { goToLine, markLines } from "./editor.js";
import { openRules } from "./rule_files.js";

const messages = { grid: [], examples: [] };
let findings = [];

export function reportOnLines(source, found) {
  messages[source] = found;
  render();
}

/** These are marked only, since the workbench has its own list. */
export function markFindings(found) {
  findings = found;
  render();
}

export const isOwn = ({ file, line }) =>
  line && (known.ruleFiles.includes(file) || open.rules.some((doc) => doc.file.path === file));

export function jump({ file, line, reason }) {
  const isHere = file === open.rule?.file.path;
  const go = reporting(async () => {
    if (!isHere) await openRules({ rulePath: file });
    goToLine(line);
  });
  return button(go, `${isHere ? "Line" : `${file}, line`} ${line}: ${reason}`);
}

function render() {
  const path = open.rule?.file.path;
  const found = Object.values(messages).flat().filter(isOwn);
  const problems = [...new Map(found.map((each) => [`${each.file} ${each.line} ${each.reason}`, each])).values()];
  if (!hasChanged("problems", [problems, findings, open.rule?.id, path, view.tab])) return;
  fillList("problems", problems.map(jump));
  markLines([...problems, ...findings].filter(({ file }) => file === path));
}

news.addEventListener("asked", () => reportOnLines("grid", []));
news.addEventListener("remarks", ({ detail }) => reportOnLines("grid", detail));
subscribe(render);
