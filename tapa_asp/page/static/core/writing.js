// This module has what saving a puzzle and saving a rule file have in common.

/** @import { Doc } from "../logic/document.js" */
/** @import { DocumentTypes } from "../types.js" */

import { required } from "../logic/checks.js";
import { flush } from "./keeping.js";
import { dismiss } from "./messages.js";

/**
 * Save a document, and resolve to the server's last reply, or to null if it was not saved.
 * @template {DocumentTypes} Types
 * @template {{ file?: Types["file"] }} SaveReply
 * @param {Doc<Types>} doc
 * @param {(saved: Types["saved"]) => Promise<SaveReply | null>} write It resolves to null if the user cancels.
 * @returns {Promise<(SaveReply & { file: Types["file"] }) | null>}
 */
export async function saveDocument(doc, write) {
  if (doc.isBeingSaved) return null;
  doc.isBeingSaved = true;
  try {
    const saved = doc.savable;
    const reply = await write(saved);
    if (!reply) return null;
    const file = required(reply.file, "the name of the saved file");
    doc.set({ saved, file, isCopy: false });
    dismiss(doc);
    // Another tab should hear of the save before it sees the file change.
    await flush();
    return { ...reply, file };
  } finally {
    doc.isBeingSaved = false;
  }
}
