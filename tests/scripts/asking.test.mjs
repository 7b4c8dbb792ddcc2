import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, Channel, Offline, server } from "../../tapa_asp/page/static/logic/asking.js";

/**
 * Replace `fetch`, and return a function that answers the request with a given index.
 * The mock ignores a hang-up, as an answer that is on its way does.
 */
function mockServer() {
  const streams = [];
  globalThis.fetch = async () => new Response(new ReadableStream({ start: (stream) => streams.push(stream) }));
  return async (index, ...chunks) => {
    while (!streams[index]) await new Promise(setImmediate);
    for (const chunk of chunks) streams[index].enqueue(Buffer.from(chunk));
    streams[index].close();
  };
}

test("messages may be cut anywhere", async () => {
  const bytes = Buffer.from('{"a":"Тапа"}\n{"b":2}\n');
  const answer = mockServer();
  answer(0, ...Array.from(bytes, (byte) => [byte]));
  assert.deepEqual(await ask("x", {}), { a: "Тапа", b: 2 });
});

test("the newest answer wins, whichever comes last", async () => {
  const answer = mockServer();
  const channel = new Channel();
  const seen = [];
  const options = { onMessage: (message) => seen.push(message), onError: assert.fail };
  const older = channel.run("x", {}, options);
  const newer = channel.run("x", {}, options);
  await answer(1, '{"n":2}\n');
  assert.deepEqual(await newer, { n: 2 });
  await answer(0, '{"n":1}\n{"error":{"text":"late"}}\n');
  assert.equal(await older, null);
  assert.deepEqual(seen, [{ n: 2 }]);
  assert.equal(channel.isRunning, false);
});

test("an error has its place, and a server that is away is told apart", async () => {
  const contacts = [];
  server.onContact = (isReached) => contacts.push(isReached);
  const answer = mockServer();
  answer(0, '{"error":{"text":"bad","line":3}}\n');
  await assert.rejects(ask("x", {}), { message: "bad", problem: { text: "bad", line: 3 } });
  globalThis.fetch = async () => new Response("", { status: 403 });
  await assert.rejects(ask("x", {}), Offline);
  server.largestRequest = 2 ** 20;
  await assert.rejects(ask("x", { text: "x".repeat(2 ** 20) }), /limit of 1 MiB/);
  assert.deepEqual(contacts, [false]);
});
