// The text of the rule file, with its line numbers and the messages about its lines.

import { $, button, element, fillList, hasChanged, setValue } from "./dom.js";
import { news } from "./live.js";
import { state, subscribe, update } from "./store.js";

const LINE_HEIGHT = 20;
const code = $("code");
const messages = { grid: [], examples: [] };

export function reportOnLines(source, found) {
  messages[source] = found;
  render();
}

function problems() {
  const own = Object.values(messages).flatMap((found) => found.filter(({ file }) => file === state.editor.path));
  return [...new Map(own.map(({ line, reason }) => [`${line} ${reason}`, { line, reason }])).values()];
}

function goToLine(line) {
  const lines = code.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, text) => length + text.length + 1, 0);
  code.focus();
  code.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  code.scrollTop = (line - 4) * LINE_HEIGHT;
}

export function append(text) {
  update({ editor: { ...state.editor, text: `${state.editor.text.trimEnd()}\n\n${text}` } });
  code.scrollTop = code.scrollHeight;
}

function render() {
  if (!state.editor) return;
  setValue(code, state.editor.text);
  const [count, found] = [code.value.split("\n").length, problems()];
  if (!hasChanged("lines", [count, found])) return;
  const classOf = (number) => (found.some(({ line }) => line === number) ? "bad" : "");
  const numbers = Array.from({ length: count }, (_, i) => element("div", { className: classOf(i + 1) }, i + 1));
  $("gutter").replaceChildren(...numbers);
  const jump = ({ line, reason }) => button(() => goToLine(line), `Line ${line}: ${reason}`);
  fillList("problems", found.map(jump));
  code.onscroll();
}

code.onscroll = () => {
  $("gutter").scrollTop = code.scrollTop;
};
code.oninput = () => update({ editor: { ...state.editor, text: code.value } });
news.addEventListener("asked", () => reportOnLines("grid", []));
news.addEventListener("remarks", ({ detail }) => reportOnLines("grid", detail));
subscribe(render);
