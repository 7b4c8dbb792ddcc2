// This module chooses the tool that takes the input on the board.

import { isShading } from "../core/store.js";
import { shadingTool } from "./pens.js";
import { currentKind } from "./places.js";
import { tracingTool } from "./tracing.js";
import { typingTool } from "./typing.js";

export function currentTool() {
  if (isShading()) return shadingTool;
  if (currentKind().path) return tracingTool;
  return typingTool;
}
