// What saving a puzzle and saving a rule file have in common.

import { flush } from "./keeping.js";
import { dismiss } from "./messages.js";

/** `write` gets what is to be saved, and resolves to the server's last reply or to null. So does this. */
export async function saveDocument(doc, write) {
  if (doc.isBeingSaved) return null;
  doc.isBeingSaved = true;
  try {
    const saved = doc.savable;
    const reply = await write(saved);
    if (!reply) return null;
    doc.set({ saved, file: reply.file, isCopy: false });
    dismiss(doc);
    // Another tab should hear of the save before it sees the file change.
    await flush();
    return reply;
  } finally {
    doc.isBeingSaved = false;
  }
}
