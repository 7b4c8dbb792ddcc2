// This script reads [keypad, keys] pairs as JSON, and prints the token that each comes to.

import { readFileSync } from "node:fs";
import { afterKey } from "../../tapa_asp/page/static/logic/tokens.js";

function tokenAfter(keypad, keys) {
  let typed = { token: "", goesOn: false };
  for (const key of keys) typed = afterKey(key, typed, keypad, { takesGivens: true }) ?? typed;
  return typed.token;
}

const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(([keypad, keys]) => tokenAfter(keypad, keys))));
