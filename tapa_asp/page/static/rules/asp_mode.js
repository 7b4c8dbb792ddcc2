// Teaches the Ace editor to colour and to complete rule files.

import { $ } from "../core/dom.js";
import { completions } from "../logic/completing.js";

const { ace } = globalThis;
const words = JSON.parse($("code").dataset.words);
const vocabulary = new Set(words.map(([word]) => word.match(/^([a-z]\w*)\(/)?.[1]));

const nameToken = (name) => (name === "not" ? "keyword" : vocabulary.has(name) ? "support.function" : "identifier");

const STATES = {
  start: [
    { regex: /%\*/, token: "comment", next: "comment" },
    { regex: /(%@\s*[\w-]*:?)(.*)$/, token: ["keyword.header", "string"] },
    { regex: /%.*$/, token: "comment" },
    { regex: /"(?:[^"\\]|\\.)*"?/, token: "string" },
    { regex: /#[a-z]+/, token: "keyword" },
    { regex: /_*[a-z][\w']*/, token: nameToken },
    { regex: /_*[A-Z][\w']*|_/, token: "variable" },
    { regex: /\d+/, token: "constant.numeric" },
    { regex: /:-|:~/, token: "keyword" },
    { regex: /[({]/, token: "paren.lparen" },
    { regex: /[)}]/, token: "paren.rparen" },
  ],
  comment: [{ regex: /\*%/, token: "comment", next: "start" }, { defaultToken: "comment" }],
};

class Highlighting extends ace.require("ace/mode/text_highlight_rules").TextHighlightRules {
  $rules = STATES;
}

export const aspMode = Object.assign(new (ace.require("ace/mode/text").Mode)(), {
  HighlightRules: Highlighting,
  lineCommentStart: "%",
});

export const completer = {
  identifierRegexps: [/[\w#]/],
  getCompletions(_editor, session, { row, column }, _prefix, answer) {
    answer(null, completions(words, session.getLine(row).slice(0, column), session.getValue()));
  },
};
