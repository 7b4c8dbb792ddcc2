// Nested tables of plain data. Their keys are users' text, so "constructor" is a key like any other.

export const isTable = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const keysOfBoth = (one, other) => [...new Set([...Object.keys(one), ...Object.keys(other)])];
export const isEmpty = (table) => Object.keys(table).length === 0;

export function get(table, ...route) {
  return route.reduce((inner, key) => (isTable(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined), table);
}

/** `undefined` erases the entry. */
export function put(table, [key, ...rest], value) {
  if (rest.length && isTable(get(table, key))) return put(table[key], rest, value);
  if (value === undefined) return void (rest.length || delete table[key]);
  Object.defineProperty(table, key, {
    value: rest.reduceRight((inner, name) => ({ [name]: inner }), value),
    ...{ enumerable: true, writable: true, configurable: true },
  });
}

/** In any order of keys. */
export function isEqual(one, other) {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => isEqual(item, other[index]));
  }
  if (!isTable(one) || !isTable(other)) return false;
  return keysOfBoth(one, other).every((key) => isEqual(get(one, key), get(other, key)));
}

export const differingKeys = (one, other) =>
  one === other ? [] : keysOfBoth(one, other).filter((key) => !isEqual(get(one, key), get(other, key)));
