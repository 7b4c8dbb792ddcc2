// This module takes a tab's edits along to a server at a new address.
// Browsers keep their storage apart by port, so the edits travel in the link.

/** @import { PendingRecord } from "../types.js" */

/**
 * This is what a link carries. Its `letters` are the records that the old server did not get.
 * @typedef {{ folderKey?: string, view?: unknown, letters: PendingRecord[] }} Carried
 */

import { packed, unpacked } from "../logic/packing.js";
import { parseOrNull } from "../logic/tables.js";
import { byId, inputById } from "./dom.js";
import { pendingRecords, viewToStore } from "./keeping.js";
import { notify, reporting, warn } from "./messages.js";

/** Firefox takes no longer link. */
const LONGEST_LINK = 10 ** 6;
const SERVER_ADDRESS = /^http:\/\/127\.0\.0\.1(:\d+)?\/[\w-]+\/$/;
const OTHER_FOLDER =
  "This server is on another folder, so the edits were not brought along. " +
  "The browser keeps them until you run tapa serve in their folder again, on the same port.";

let folderKey = "";

/**
 * Resolve to what the tab has brought along for this folder, and remove it from the address.
 * @param {string} key This is the key of the server's folder.
 * @returns {Promise<Carried>}
 */
export async function takeCarried(key) {
  folderKey = key;
  const fragment = new URLSearchParams(location.hash.slice(1));
  // A tab that an earlier release has left open sends its text unpacked.
  const text = fragment.get("carried") ?? (await unpacked(fragment.get("packed")));
  const carried = /** @type {Carried | null} */ (parseOrNull(text));
  history.replaceState(null, "", location.pathname);
  if (carried?.folderKey === key) return carried;
  if (carried?.letters?.length) warn([OTHER_FOLDER]);
  return { letters: [] };
}

/**
 * Resolve to a link with all edits. Their histories go along, since Undo or Redo may hold the only copy of a text.
 * @param {string} address
 */
async function linkTo(address) {
  /** @type {Carried} */
  const carried = { folderKey, view: viewToStore(), letters: pendingRecords() };
  const fragment = new URLSearchParams({ packed: await packed(JSON.stringify(carried)) });
  return `${address}#${fragment}`;
}

/** @param {string} address */
async function moveTo(address) {
  if (!SERVER_ADDRESS.test(address)) {
    notify(["Expected the whole address that tapa serve printed."], { isBad: true });
    return;
  }
  const link = await linkTo(address);
  if (link.length >= LONGEST_LINK) {
    warn([`The edits are too large to take along. Run tapa serve --port ${location.port || 80}, and open that.`]);
    return;
  }
  location.assign(link);
}

export function init() {
  const move = reporting(() => moveTo(inputById("address").value.trim()));
  byId("moving").onsubmit = (event) => {
    event.preventDefault();
    move();
  };
}
