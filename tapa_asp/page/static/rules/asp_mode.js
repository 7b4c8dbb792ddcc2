// This module teaches the Ace editor to colour and to complete rule files.

/** @import { VocabularyEntry } from "../logic/completing.js" */
/** @import { Completer } from "./ace.js" */

import { completions } from "../logic/completing.js";

/**
 * Return the names of the predicates in a vocabulary.
 * @param {VocabularyEntry[]} vocabulary
 */
function predicateNames(vocabulary) {
  /** @type {Set<string>} */
  const names = new Set();
  for (const [word] of vocabulary) {
    const match = word.match(/^([a-z]\w*)\(/);
    if (match) names.add(match[1]);
  }
  return names;
}

/**
 * Return the states of Ace's tokenizer. In each, the first rule that matches gives the text its class.
 * @param {Set<string>} predicates These names stand out from a file's own.
 */
function tokenizerStates(predicates) {
  /** @param {string} name */
  function classOfName(name) {
    if (name === "not") return "keyword";
    if (predicates.has(name)) return "support.function";
    return "identifier";
  }
  return {
    start: [
      { regex: /%\*/, token: "comment", next: "comment" },
      { regex: /(%@\s*[\w-]*:?)(.*)$/, token: ["keyword.header", "string"] },
      { regex: /%.*$/, token: "comment" },
      { regex: /"(?:[^"\\]|\\.)*"?/, token: "string" },
      { regex: /#[a-z]+/, token: "keyword" },
      { regex: /_*[a-z][\w']*/, token: classOfName },
      { regex: /_*[A-Z][\w']*|_/, token: "variable" },
      { regex: /\d+/, token: "constant.numeric" },
      { regex: /:-|:~/, token: "keyword" },
      { regex: /[({]/, token: "paren.lparen" },
      { regex: /[)}]/, token: "paren.rparen" },
    ],
    comment: [{ regex: /\*%/, token: "comment", next: "start" }, { defaultToken: "comment" }],
  };
}

/** @param {VocabularyEntry[]} vocabulary */
export function makeMode(vocabulary) {
  const { Mode } = globalThis.ace.require("ace/mode/text");
  const { TextHighlightRules } = globalThis.ace.require("ace/mode/text_highlight_rules");
  const mode = new Mode();
  mode.lineCommentStart = "%";
  mode.HighlightRules = class extends TextHighlightRules {
    $rules = tokenizerStates(predicateNames(vocabulary));
  };
  return mode;
}

/**
 * @param {VocabularyEntry[]} vocabulary
 * @returns {Completer}
 */
export function makeCompleter(vocabulary) {
  return {
    identifierRegexps: [/[\w#]/],
    getCompletions(_editor, session, { row, column }, _prefix, answer) {
      const line = session.getLine(row);
      answer(null, completions(vocabulary, line.slice(0, column), session.getValue(), line.slice(column)));
    },
  };
}
