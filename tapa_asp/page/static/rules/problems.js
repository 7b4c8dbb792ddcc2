// The messages about lines of rule files: in the editor's margin, and in a list below it.

import { button, fillList, hasChanged } from "../core/dom.js";
import { news } from "../core/live.js";
import { reporting } from "../core/messages.js";
import { known, open, subscribe, view } from "../core/store.js";
import { goToLine, markLines } from "./editor.js";
import { openRules } from "./rule_files.js";

const messages = { grid: [], examples: [] };

export function reportOnLines(source, found) {
  messages[source] = found;
  render();
}

function jump({ file, line, reason }) {
  const isHere = file === open.rule?.file.path;
  const go = reporting(async () => {
    if (!isHere) await openRules({ rulePath: file });
    goToLine(line);
  });
  return button(go, `${isHere ? "Line" : `${file}, line`} ${line}: ${reason}`);
}

function render() {
  const path = open.rule?.file.path;
  const isOwn = ({ file, line }) => line && (file === path || known.ruleFiles.includes(file));
  const found = Object.values(messages).flat().filter(isOwn);
  const problems = [...new Map(found.map((each) => [`${each.file} ${each.line} ${each.reason}`, each])).values()];
  if (!hasChanged("problems", [problems, open.rule?.id, path, view.tab])) return;
  fillList("problems", problems.map(jump));
  markLines(problems.filter(({ file }) => file === path));
}

news.addEventListener("asked", () => reportOnLines("grid", []));
news.addEventListener("remarks", ({ detail }) => reportOnLines("grid", detail));
subscribe(render);
