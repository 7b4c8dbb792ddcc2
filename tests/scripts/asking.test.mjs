import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, Channel, Offline, server } from "../../tapa_asp/page/static/logic/asking.js";

/** Each request gets a stream that the test writes to. It ignores a hang-up, as one that is on its way does. */
function mockServer() {
  const streams = [];
  globalThis.fetch = async () => new Response(new ReadableStream({ start: (stream) => streams.push(stream) }));
  return async (index, ...chunks) => {
    while (!streams[index]) await new Promise(setImmediate);
    for (const chunk of chunks) streams[index].enqueue(Buffer.from(chunk));
    streams[index].close();
  };
}

test("frames may be cut anywhere", async () => {
  const bytes = Buffer.from('{"a":"Тапа"}\n{"b":2}\n');
  mockServer()(0, ...Array.from(bytes, (byte) => [byte]));
  assert.deepEqual(await ask("x"), { a: "Тапа", b: 2 });
});

test("the newest answer wins, whichever comes last", async () => {
  const [answer, channel, seen] = [mockServer(), new Channel(), []];
  const run = () => channel.run("x", {}, { onFrame: (frame) => seen.push(frame), onError: assert.fail });
  const [older, newer] = [run(), run()];
  await answer(1, '{"n":2}\n');
  assert.deepEqual(await newer, { n: 2 });
  await answer(0, '{"n":1}\n{"error":{"text":"late"}}\n');
  assert.deepEqual([await older, seen, channel.isRunning], [null, [{ n: 2 }], false]);
});

test("an error has its place, and a server that is away is told apart", async () => {
  const contacts = [];
  server.onContact = (isReached) => contacts.push(isReached);
  mockServer()(0, '{"error":{"text":"bad","line":3}}\n');
  await assert.rejects(ask("x"), { message: "bad", cause: { text: "bad", line: 3 } });
  globalThis.fetch = async () => new Response("", { status: 403 });
  await assert.rejects(ask("x"), Offline);
  server.largestRequest = 2 ** 20;
  await assert.rejects(ask("x", { text: "x".repeat(2 ** 20) }), /limit of 1 MiB/);
  assert.deepEqual(contacts, [false]);
});
