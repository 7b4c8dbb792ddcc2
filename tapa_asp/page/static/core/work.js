// Channels for work that may take long, and the button that stops it.

import { Channel } from "../logic/asking.js";
import { $ } from "./dom.js";

// Work that ends sooner than this needs no Stop button.
const NOTICEABLE_MS = 300;
const [channels, slow] = [[], new Set()];

function setSlow(channel, isSlow) {
  slow[isSlow ? "add" : "delete"](channel);
  $("stop").hidden = !slow.size;
}

export class Work extends Channel {
  #timer = 0;

  constructor(onStop) {
    super();
    this.onStop = onStop;
    channels.push(this);
  }

  run(name, fields, options) {
    const answer = super.run(name, fields, options);
    this.#timer = setTimeout(() => setSlow(this, true), NOTICEABLE_MS + (options.delay ?? 0));
    return answer;
  }

  cancel() {
    clearTimeout(this.#timer);
    setSlow(this, false);
    return super.cancel();
  }
}

export function stopAll() {
  for (const channel of channels) if (channel.cancel()) channel.onStop();
}
