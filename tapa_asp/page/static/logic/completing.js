// This module finds what the rule editor suggests while a word is typed.

/** @typedef {[word: string, meaning: string]} VocabularyEntry */

/**
 * A completion has the fields that the Ace editor reads. It inserts its `value` or its `snippet`.
 * @typedef {{ caption?: string, value?: string, snippet?: string, docText: string }} Completion
 */

const HEADER_START = "%@ ";
/** This matches a line that ends within the key of a header. */
const HEADER_KEY = /^\s*%@ *[a-z]*$/;
/** This matches a line that ends within a word that cannot be a predicate. */
const VARIABLE_OR_NUMBER = /\b[A-Z\d_]\w*$/;
/** This matches the atom that starts a line. It captures the name, and the terms with one level of brackets. */
const HEAD = /^[{ ]*([a-z]\w*)(?:\(((?:[^()]|\([^()]*\))*)\))?/gm;

/** @param {string | undefined} terms */
function arityOf(terms) {
  if (!terms) return 0;
  const withoutBrackets = terms.replace(/\([^()]*\)/g, "");
  return withoutBrackets.split(",").length;
}

/**
 * Return the predicates that a text defines, as name/arity.
 * @param {string} text
 */
export function definedPredicates(text) {
  /** @type {Set<string>} */
  const predicates = new Set();
  for (const [, name, terms] of text.matchAll(HEAD)) predicates.add(`${name}/${arityOf(terms)}`);
  return [...predicates];
}

/**
 * Turn each variable of an atom into a field that Tab jumps to.
 * @param {string} atom
 */
function snippetOf(atom) {
  let number = 0;
  return atom.replace(/\b[A-Z]\w*/g, (variable) => {
    number += 1;
    return `\${${number}:${variable}}`;
  });
}

/** @param {string} line */
function endsInCommentOrString(line) {
  const withoutStrings = line.replace(/"[^"]*"/g, "");
  return /[%"]/.test(withoutStrings);
}

/**
 * @param {VocabularyEntry[]} vocabulary
 * @returns {Completion[]}
 */
function headerCompletions(vocabulary) {
  const headers = vocabulary.filter(([word]) => word.startsWith(HEADER_START));
  return headers.map(([word, meaning]) => ({ value: `${word.slice(HEADER_START.length)} `, docText: meaning }));
}

/**
 * Return the words of the vocabulary, and then the predicates that only this text defines.
 * @param {VocabularyEntry[]} vocabulary
 * @param {string} line
 * @param {string} text
 */
function codeCompletions(vocabulary, line, text) {
  const words = vocabulary.filter(([word]) => !word.startsWith(HEADER_START));
  /** @type {Completion[]} */
  const found = words.map(([word, meaning]) => ({ caption: word, snippet: snippetOf(word), docText: meaning }));
  // At the start of a line, the word that is being typed looks like a definition.
  const beingTyped = `${line.match(/\w*$/)?.[0]}/0`;
  for (const predicate of definedPredicates(text)) {
    const [name] = predicate.split("/");
    const isInVocabulary = words.some(([word]) => word.startsWith(`${name}(`));
    if (isInVocabulary || predicate === beingTyped) continue;
    found.push({ caption: predicate, value: name, docText: "This file defines it." });
  }
  return found;
}

/**
 * Return each predicate once, as its bare name.
 * @param {Completion[]} found
 */
function withoutArguments(found) {
  /** @type {Map<string, Completion>} */
  const byName = new Map();
  for (const { caption = "", docText } of found) {
    const name = caption.match(/^([a-z]\w*)[(/]/)?.[1];
    if (name && !byName.has(name)) byName.set(name, { caption, value: name, docText });
  }
  return [...byName.values()];
}

/**
 * Return all that may be typed at the caret.
 * @param {VocabularyEntry[]} vocabulary
 * @param {string} line This is the line up to the caret.
 * @param {string} text This is the whole file.
 * @param {string} rest This is the line after the caret.
 * @returns {Completion[]}
 */
export function completions(vocabulary, line, text, rest = "") {
  if (/^\w/.test(rest)) return [];
  if (HEADER_KEY.test(line)) return headerCompletions(vocabulary);
  if (endsInCommentOrString(line) || VARIABLE_OR_NUMBER.test(line)) return [];
  const found = codeCompletions(vocabulary, line, text);
  return /^\s*\(/.test(rest) ? withoutArguments(found) : found;
}
