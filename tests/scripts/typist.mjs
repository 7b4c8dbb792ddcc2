// Reads [pad, keys] pairs as JSON, and prints the token that each comes to.

import { readFileSync } from "node:fs";
import { typed } from "../../tapa_asp/page/static/logic/tokens.js";

const after = ([pad, keys]) =>
  [...keys].reduce((last, key) => typed(key, last.token, last.goesOn, pad, true) ?? last, { token: "" }).token;

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(after)));
