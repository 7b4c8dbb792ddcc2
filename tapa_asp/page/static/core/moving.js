// Takes a tab's edits along to a server at a new address. Browsers keep storage apart by port, so they go in the link.

import { parsed } from "../logic/outbox.js";
import { $ } from "./dom.js";
import { letters, wholeView } from "./keeping.js";
import { notify, warn } from "./messages.js";

// Firefox takes no longer link.
const LONGEST_LINK = 10 ** 6;
const ADDRESS = /^http:\/\/127\.0\.0\.1(:\d+)?\/[\w-]+\/$/;
const OTHER_FOLDER =
  "This server is on another folder, so the edits were not brought along. " +
  "The browser has them for the next server on their folder and their port.";
let folderKey = "";

/** What the tab brought along, as { letters, view }. */
export function arrival(key) {
  const carried = parsed(new URLSearchParams(location.hash.slice(1)).get("carried"));
  folderKey = key;
  history.replaceState(null, "", location.pathname);
  if (carried?.folderKey === key) return carried;
  if (carried?.letters?.length) warn([OTHER_FOLDER]);
  return { letters: [] };
}

$("moving").onsubmit = (event) => {
  event.preventDefault();
  const address = $("address").value.trim();
  const linkWith = (held) => {
    const carried = JSON.stringify({ folderKey, view: wholeView(), letters: held });
    return `${address}#${new URLSearchParams({ carried })}`;
  };
  const withoutHistory = ({ record, tab }) => ({ record: { ...record, undo: [], redo: [] }, tab });
  const link = [letters(), letters().map(withoutHistory)].map(linkWith).find(({ length }) => length < LONGEST_LINK);
  if (!ADDRESS.test(address)) notify(["Expected the whole address that tapa serve printed."], { isBad: true });
  else if (link) location.assign(link);
  else warn([`The edits are too large to take along. Run tapa serve --port ${location.port || 80}, and open that.`]);
};
