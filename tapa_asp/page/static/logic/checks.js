// These checks narrow a type where the type checker cannot.

/**
 * Return a value that must be there. `what` names it in the error if it is not.
 * @template Value
 * @param {Value | null | undefined} value
 * @param {string} what
 * @returns {Value}
 */
export function required(value, what) {
  if (value === null || value === undefined) throw new Error(`The page is missing ${what}.`);
  return value;
}

/**
 * Return what was thrown as an Error.
 * @param {unknown} thrown
 */
export function asError(thrown) {
  if (thrown instanceof Error) return thrown;
  return new Error(String(thrown));
}
