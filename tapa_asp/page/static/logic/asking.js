// This module asks the server. An answer is a stream of messages, and hanging up stops the work behind it.

/** @import { Fields, Message, Problem, QuestionName, Reply } from "../types.js" */

import { asError, required } from "./checks.js";

const MEBIBYTE = 2 ** 20;

export const server = {
  /** The server refuses a request of more bytes than this. */
  largestRequest: Infinity,
  /**
   * This is called after a request, with whether the server was reached.
   * @type {(isReached: boolean) => void}
   */
  onContact() {},
};

/** The server does not answer. */
export class Offline extends Error {}

/** The server has answered with an error. */
export class ServerError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.text);
    this.problem = problem;
  }
}

/**
 * Return the details of an error, if it is one that the server sent.
 * @param {Error} error
 */
export function problemOf(error) {
  return error instanceof ServerError ? error.problem : null;
}

/** @param {number} bytes */
export function refuseIfTooLarge(bytes) {
  if (bytes <= server.largestRequest) return;
  const mebibytes = Math.floor(server.largestRequest / MEBIBYTE);
  throw new Error(`That is larger than the page's limit of ${mebibytes} MiB.`);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/**
 * Yield each line of a response as soon as it is whole.
 * @param {Response} response
 */
async function* linesOf(response) {
  const bytes = required(response.body, "the body of a response");
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (true) {
    const chunk = await reader.read();
    if (chunk.done) return;
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

/**
 * Send a question, and yield the messages of its answer.
 * @template {QuestionName} Name
 * @param {Name} name
 * @param {Fields<Name>} fields
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Message<Name>>}
 */
async function* messagesFor(name, fields, signal) {
  const body = new Blob([JSON.stringify(fields)]);
  refuseIfTooLarge(body.size);
  try {
    const response = await fetch(`ask/${name}`, { method: "POST", body, signal });
    if (!response.ok) throw new Error(await response.text());
    for await (const line of linesOf(response)) yield JSON.parse(line);
  } catch {
    signal?.throwIfAborted();
    server.onContact(false);
    throw new Offline("The server does not answer.");
  }
  server.onContact(true);
}

/**
 * Ask a question, and resolve to the fields of all its messages as one object.
 * @template {QuestionName} Name
 * @param {Name} name
 * @param {Fields<Name>} fields
 * @param {(message: Message<Name>) => void} [onMessage]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply<Name>>}
 */
export async function ask(name, fields, onMessage, signal) {
  const reply = {};
  for await (const message of messagesFor(name, fields, signal)) {
    signal?.throwIfAborted();
    if (message.error) throw new ServerError(message.error);
    onMessage?.(message);
    Object.assign(reply, message);
  }
  signal?.throwIfAborted();
  return /** @type {Reply<Name>} */ (reply);
}

/**
 * @template {QuestionName} Name
 * @typedef {object} RunOptions
 * @property {(message: Message<Name>) => void} [onMessage]
 * @property {(error: Error) => void} [onError] Without this, an error is passed over.
 * @property {number} [delay] The question waits this many milliseconds, in case another takes its place.
 */

/** A channel asks one question at a time. A new one cancels the old, whose messages are then never seen. */
export class Channel {
  /** @type {AbortController | null} */
  #controller = null;

  get isRunning() {
    return this.#controller !== null;
  }

  /**
   * Ask a question. Resolve to its reply, or to null if it was cancelled or failed.
   * @template {QuestionName} Name
   * @param {Name} name
   * @param {Fields<Name>} fields
   * @param {RunOptions<Name>} options
   * @returns {Promise<Reply<Name> | null>}
   */
  async run(name, fields, { onMessage, onError, delay = 0 }) {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    try {
      if (delay > 0) await sleep(delay);
      return await ask(name, fields, onMessage, controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) onError?.(asError(error));
      return null;
    } finally {
      if (this.#controller === controller) this.cancel();
    }
  }

  cancel() {
    this.#controller?.abort();
    this.#controller = null;
  }
}
