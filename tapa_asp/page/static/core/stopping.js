// Work that may take long runs on a channel that the Stop button can stop.

/** @import { RunOptions } from "../logic/asking.js" */
/** @import { Fields, QuestionName } from "../types.js" */

import { Channel } from "../logic/asking.js";
import { byId } from "./dom.js";

/** Work that ends sooner than this needs no Stop button. */
const NOTICEABLE_MS = 300;

/** @type {Set<StoppableChannel>} */
const running = new Set();

function showStopButton() {
  const isAnySlow = [...running].some((channel) => channel.isSlow);
  byId("stop").hidden = !isAnySlow;
}

export class StoppableChannel extends Channel {
  isSlow = false;
  #slowTimer = 0;
  #onStop;

  /** @param {() => void} onStop It is called when the user has stopped the work. */
  constructor(onStop) {
    super();
    this.#onStop = onStop;
  }

  /**
   * @override
   * @template {QuestionName} Name
   * @param {Name} name
   * @param {Fields<Name>} fields
   * @param {RunOptions<Name>} options
   */
  run(name, fields, options) {
    const reply = super.run(name, fields, options);
    running.add(this);
    const delay = options.delay ?? 0;
    this.#slowTimer = setTimeout(() => {
      this.isSlow = true;
      showStopButton();
    }, delay + NOTICEABLE_MS);
    return reply;
  }

  /** @override */
  cancel() {
    clearTimeout(this.#slowTimer);
    this.isSlow = false;
    running.delete(this);
    showStopButton();
    super.cancel();
  }

  /** Cancel the work, if there is any, and tell the owner of the channel. */
  stop() {
    if (!this.isRunning) return;
    this.cancel();
    this.#onStop();
  }
}

export function stopAll() {
  for (const channel of [...running]) channel.stop();
}
