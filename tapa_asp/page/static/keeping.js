// Keeps the state across a reload, in this tab, and across a restart, in the folder.

import { hasChanged } from "./dom.js";
import { complain } from "./messages.js";
import { ask, Offline } from "./server.js";
import { state, subscribe } from "./store.js";

const PAUSE_MS = 150;
const TAB_KEY = location.pathname;
let [isSending, isBehind] = [false, false];

/** The browser holds what the server has not got yet, under the name of the folder's state. */
async function send(name) {
  isSending = true;
  try {
    while (isBehind) {
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
      isBehind = false;
      await ask("keep", state);
    }
    localStorage.removeItem(name);
  } catch (error) {
    if (!(error instanceof Offline) && hasChanged("keeping", error.message)) complain(error);
  }
  isSending = false;
}

export function keptState(name, fromServer) {
  return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? localStorage.getItem(name)) ?? fromServer;
}

export function keep(name) {
  subscribe(() => {
    if (!hasChanged("state", state)) return;
    const text = JSON.stringify(state);
    isBehind = true;
    if (!isSending) send(name);
    sessionStorage.setItem(TAB_KEY, text);
    localStorage.setItem(name, text);
  });
}
