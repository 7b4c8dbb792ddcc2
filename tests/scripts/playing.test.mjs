import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { sha256 } from "../../tapa_asp/page/static/logic/sealing.js";
import { mistakesIn, nextStep } from "../../tapa_asp/page/static/logic/stored_hints.js";

test("the hash is SHA-256, at every length round the end of a block", () => {
  for (let length = 0; length < 200; length++) {
    const text = `${"x".repeat(length)}★`;
    assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
  }
});

test("a mistake is only what the player has entered", () => {
  const solution = { answer: { "1,1": "+", "1,2": "#", "1,3": "#" }, marks: { "link(1,1,1,2)": false } };
  assert.equal(mistakesIn(solution, { answer: { "1,2": "#" }, marks: {} }), null);
  const own = { answer: { "1,3": "+" }, marks: { "link(1,1,1,2)": true } };
  assert.deepEqual(mistakesIn(solution, own).decides, { answer: { "1,3": "#" }, marks: { "link(1,1,1,2)": false } });
});

test("a step is passed over only if the player has all that it decides", () => {
  const marks = { "1,1": ["a(1,1,1)", "a(1,1,2)", "b(1,1)"].map((mark) => ({ mark, shades: true })) };
  const solution = { answer: { "1,1": "#" }, marks: { "a(1,1,2)": true } };
  const steps = [{ "a(1,1,1)": false }, { "b(1,1)": false }].map((marks) => ({ decides: { answer: {}, marks } }));
  const next = (own) => steps.indexOf(nextStep({ solution, steps }, marks, { answer: { "1,1": "#" }, marks: own }));
  assert.equal(next({}), 0);
  assert.equal(next({ "a(1,1,2)": true }), 1);
  assert.equal(next({ "b(1,1)": false }), 0);
  assert.equal(next({ "a(1,1,1)": false, "b(1,1)": false }), -1);
});
