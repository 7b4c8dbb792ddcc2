// These are the keys for Undo and Redo.

/**
 * Return what a key press asks of the history, if anything.
 * @param {Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">} event
 * @returns {"undo" | "redo" | null}
 */
export function historyKeyOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  const isCommand = (ctrlKey || metaKey) && !altKey;
  if (!isCommand) return null;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  if (key.toLowerCase() === "y") return "redo";
  return null;
}
