// Paths of cells. A parameter holds all of one name, as in "r1c1 r1c2; r3c1 r3c2".

const BETWEEN = "; ";

/** Each is a list of the names of its cells. */
export function pathsIn(text = "") {
  const wordsOf = (line) => line.toLowerCase().match(/[^\s,;>→-]+/g) ?? [];
  return text
    .split(BETWEEN)
    .map(wordsOf)
    .filter(({ length }) => length);
}

/** A single cell is no path yet. */
export function textOf(paths) {
  return paths.flatMap((path) => (path.length > 1 ? path.join(" ") : [])).join(BETWEEN) || undefined;
}

export const cellNamed = (name) =>
  name
    .match(/^r(\d+)c(\d+)$/)
    ?.slice(1)
    .map(Number) ?? [];

/** The index of the path that a cell stands for: one that ends there, or starts there, or else the last through it. */
export function pathAt(paths, name) {
  const tests = [(path) => path.at(-1) === name, (path) => path[0] === name, (path) => path.includes(name)];
  return tests.map((test) => paths.findLastIndex(test)).find((index) => index >= 0) ?? -1;
}

/** What a stroke from this cell goes on with, as { index, path }. Paths may cross, so a clue starts its own. */
export function pickedUp(paths, name, hasClue) {
  const found = hasClue ? paths.findIndex(([first]) => first === name) : pathAt(paths, name);
  if (found < 0) return { index: paths.length, path: [name] };
  return { index: found, path: hasClue ? [name] : paths[found].slice(0, paths[found].lastIndexOf(name) + 1) };
}

/** A step back takes the last one back. */
export const stepped = (path, name) => (path.at(-2) === name ? path.slice(0, -1) : [...path, name]);
