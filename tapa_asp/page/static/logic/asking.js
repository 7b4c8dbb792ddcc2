// Asking the server. An answer is a stream of frames, and hanging up stops the work behind it.

export const server = { largestRequest: Infinity, onContact() {} };

export class Offline extends Error {}

export function refuseIfTooLarge(size) {
  const limit = server.largestRequest;
  if (size > limit) throw new Error(`That is larger than the page's limit of ${limit >> 20} MiB.`);
}

async function* frames(name, fields, signal) {
  const body = new Blob([JSON.stringify(fields)]);
  refuseIfTooLarge(body.size);
  try {
    const response = await fetch(`ask/${name}`, { method: "POST", body, signal });
    if (!response.ok) throw new Error(await response.text());
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      const lines = (rest + chunk.value).split("\n");
      rest = lines.pop();
      for (const line of lines) yield JSON.parse(line);
    }
  } catch {
    signal?.throwIfAborted();
    server.onContact(false);
    throw new Offline("The server does not answer.");
  }
  server.onContact(true);
}

/** Resolves to all frames as one object. */
export async function ask(name, fields = {}, onFrame = () => {}, signal = undefined) {
  const whole = {};
  for await (const frame of frames(name, fields, signal)) {
    signal?.throwIfAborted();
    if (frame.error) throw new Error(frame.error.text, { cause: frame.error });
    onFrame(frame);
    Object.assign(whole, frame);
  }
  signal?.throwIfAborted();
  return whole;
}

/** One question at a time: a new one cancels the old, whose frames are then never seen. */
export class Channel {
  #controller = null;

  get isRunning() {
    return Boolean(this.#controller);
  }

  /** Resolves to null if it was cancelled or failed. */
  async run(name, fields, { onFrame, onError, delay = 0 }) {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    try {
      if (delay) await new Promise((resume) => setTimeout(resume, delay));
      return await ask(name, fields, onFrame, controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) onError(error);
      return null;
    } finally {
      if (this.#controller === controller) this.cancel();
    }
  }

  /** Returns whether anything was running. */
  cancel() {
    const controller = this.#controller;
    controller?.abort();
    this.#controller = null;
    return Boolean(controller);
  }
}
