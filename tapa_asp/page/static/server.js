// Asking the server. An answer is a stream of frames, and hanging up stops the work behind it.

import { $ } from "./dom.js";
import { state } from "./store.js";

export const LARGEST_REQUEST = Number(document.body.dataset.largestRequest);

export class Offline extends Error {}

/** The fields that every question about the puzzle needs. */
export function context() {
  const { puzzle, file, editor, symmetry } = state;
  return { puzzle, path: file.path || ".", editor: editor && { path: editor.path, text: editor.text }, symmetry };
}

export function refuseIfTooLarge(size) {
  if (size > LARGEST_REQUEST) throw new Error(`That is larger than the page's limit of ${LARGEST_REQUEST >> 20} MiB.`);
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
    $("offline").hidden = true;
  } catch {
    signal?.throwIfAborted();
    $("offline").hidden = false;
    throw new Offline("The server does not answer.");
  }
}

/** Returns all frames as one object. */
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
