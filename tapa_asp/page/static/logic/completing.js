// What the rule editor offers to complete.

const HEADER = "%@ ";

/** The predicates that a text defines, as name/arity. */
export function heads(text) {
  const arity = (terms) => (terms ? terms.replace(/\([^()]*\)/g, "").split(",").length : 0);
  const found = [...text.matchAll(/^[{ ]*([a-z]\w*)(?:\(((?:[^()]|\([^()]*\))*)\))?/gm)];
  return [...new Set(found.map(([, name, terms]) => `${name}/${arity(terms)}`))];
}

/** Each variable becomes a field that Tab jumps to. */
function withFields(word) {
  let number = 0;
  return word.replace(/\b[A-Z]\w*/g, (name) => `\${${++number}:${name}}`);
}

/** `words` are [word, meaning] pairs, and `line` ends at the caret. */
export function completions(words, line, text) {
  if (/^\s*%@ *[a-z]*$/.test(line)) {
    const header = ([word, docText]) => ({ value: `${word.slice(HEADER.length)} `, docText });
    return words.filter(([word]) => word.startsWith(HEADER)).map(header);
  }
  if (line.replace(/"[^"]*"/g, "").match(/[%"]/)) return [];
  const code = words.filter(([word]) => !word.startsWith(HEADER));
  const isOwn = (head) => !code.some(([word]) => word.startsWith(`${head.split("/")[0]}(`));
  const typing = `${line.match(/\w*$/)[0]}/0`;
  return [
    ...code.map(([word, docText]) => ({ caption: word, snippet: withFields(word), docText })),
    ...heads(text)
      .filter((head) => isOwn(head) && head !== typing)
      .map((head) => ({ caption: head, value: head.split("/")[0], docText: "This file defines it." })),
  ];
}
