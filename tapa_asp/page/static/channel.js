// One question at a time: a new one cancels the old, whose frames are then never seen.

import { $ } from "./dom.js";
import { ask, context } from "./server.js";

const channels = [];
// Work that ends sooner than this needs no Stop button.
const NOTICEABLE_MS = 300;

export class Channel {
  #controller = null;
  #isSlow = false;

  constructor(onStop) {
    this.onStop = onStop;
    channels.push(this);
  }

  /** Resolves to null if it was cancelled or failed. */
  async run(name, fields, onFrame, onError, delay = 0) {
    this.cancel();
    const controller = new AbortController();
    this.#controller = controller;
    const timer = setTimeout(() => this.#controller === controller && this.#setSlow(true), NOTICEABLE_MS + delay);
    try {
      if (delay) await new Promise((resume) => setTimeout(resume, delay));
      return await ask(name, { ...context(), ...fields }, onFrame, controller.signal);
    } catch (error) {
      if (!controller.signal.aborted) onError(error);
      return null;
    } finally {
      clearTimeout(timer);
      if (this.#controller === controller) this.cancel();
    }
  }

  get isRunning() {
    return Boolean(this.#controller);
  }

  /** Returns whether anything was running. */
  cancel() {
    const controller = this.#controller;
    controller?.abort();
    this.#controller = null;
    this.#setSlow(false);
    return Boolean(controller);
  }

  #setSlow(isSlow) {
    this.#isSlow = isSlow;
    $("stop").hidden = !channels.some((channel) => channel.#isSlow);
  }
}

export function stopAll() {
  for (const channel of channels) if (channel.cancel()) channel.onStop();
}
