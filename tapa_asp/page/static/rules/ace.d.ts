// These are the types of the part of the Ace editor that the page uses. page.html loads Ace as a global.

type Completion = import("../logic/completing.js").Completion;

export type Position = { row: number; column: number };
export type Range = { start: Position; end: Position };
export type Annotation = { row: number; text: string; type: string };

export interface Session {
  doc: { indexToPosition(index: number): Position };
  selection: { moveToPosition(position: Position): void };
  getLine(row: number): string;
  getValue(): string;
  on(event: "change", listener: () => void): void;
  /** This returns the end of the new text. */
  replace(range: Range, text: string): Position;
  setAnnotations(annotations: Annotation[]): void;
  setOptions(options: Record<string, unknown>): void;
}

export interface Editor {
  commands: {
    on(event: "afterExec", listener: () => void): void;
    removeCommand(name: string): void;
  };
  renderer: { scrollCursorIntoView(): void };
  session: Session;
  /** There is one while Tab goes from argument to argument. */
  tabstopManager?: { tabNext(steps: number): void } | null;
  focus(): void;
  gotoLine(line: number, column: number): void;
  resize(): void;
  setSession(session: Session): void;
}

export interface Completer {
  identifierRegexps: RegExp[];
  getCompletions(
    editor: Editor,
    session: Session,
    caret: Position,
    prefix: string,
    answer: (error: null, completions: Completion[]) => void,
  ): void;
}

export interface Autocomplete {
  exactMatch: boolean;
  completions?: { filtered: { caption?: string }[]; filterText: string } | null;
  changeTimer: { isPending(): unknown; call(): void };
  keyboardHandler: { bindKey(key: string, action: () => unknown): void };
  detach(): void;
  insertMatch(): unknown;
}

export interface Mode {
  HighlightRules: new () => object;
  lineCommentStart: string;
}

interface Modules {
  "ace/autocomplete": { Autocomplete: { for(editor: Editor): Autocomplete } };
  "ace/mode/text": { Mode: new () => Mode };
  "ace/mode/text_highlight_rules": { TextHighlightRules: new () => object };
}

declare global {
  var ace: {
    config: { set(name: string, value: unknown): void };
    EditSession: new (text: string, mode: Mode) => Session;
    Range: { fromPoints(start: Position, end: Position): Range };
    edit(holder: HTMLElement, options: Record<string, unknown>): Editor;
    require<Name extends keyof Modules>(name: Name): Modules[Name];
  };
}
