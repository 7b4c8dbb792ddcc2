// The types that the scripts share. Only the type checker reads this file.
//
// The server reads or writes the data of the first four sections, so a change there needs one in Python too.

// ---- Puzzles

/** A table maps keys to values. Read it with `getEntry` where the keys are a user's text. */
export type Table<Value> = Record<string, Value>;

/** A cell is given by its row and column, both from 1. As the key of a table it is written "row,column". */
export type Cell = [row: number, col: number];

/** A shading holds the colours of cells ("#" or "+"), and says of each mark whether it holds or is ruled out. */
export type Shading = {
  answer: Table<string>;
  marks: Table<boolean>;
};

/** A hand shading is what someone has entered while solving. */
export type HandShading = Shading & {
  /** These are the places whose clues are dimmed. */
  dimmed: Table<boolean>;
  /** Each trial that is on has the shading from before it began. The outermost comes first. */
  trials: Shading[];
};

/** A puzzle may have entries beyond its size, so that resizing loses nothing. Its shading is its stored answer. */
export type Puzzle = Shading & {
  rows: number;
  cols: number;
  /** These are the clues, givens and holes of the first grid, by cell. */
  grid: Table<string>;
  /** Each layer has its values by cell. The grids after the first are layers too. */
  layers: Table<Table<string>>;
  /** Each side has its clues by the number of the line. */
  outside: Table<Table<string>>;
  variants: string[];
  params: Table<string>;
  /** This holds the title, the author and the like. */
  info: Table<string>;
  /** This holds what the generator wrote: its seed and its grade. */
  origin: Table<string>;
};

// ---- Stored records

export type PuzzleContent = {
  puzzle: Puzzle;
  /** This is the shading under Solve. */
  solve: HandShading;
  /** This is the shading under Rules, from which examples are made. */
  sample: HandShading;
};

export type RulesContent = { text: string };

/** A document remembers its file by the path and the stamp, which is a hash. Either is empty if there is none. */
export type FileLink = {
  path: string;
  stamp: string;
};

/** A file may hold many puzzles. `book` has a hash of each, and `position` counts from 1. */
export type BookPosition = {
  book: string[];
  position: number;
};

export type PuzzleFile = FileLink & BookPosition & { canSave: boolean };

/** These are the types in which the record of a puzzle differs from that of a rule file. */
export type PuzzleTypes = { kind: "puzzle"; content: PuzzleContent; saved: Puzzle; file: PuzzleFile };
export type RulesTypes = { kind: "rules"; content: RulesContent; saved: string; file: FileLink };
export type DocumentTypes = PuzzleTypes | RulesTypes;

/** A clock gives, for each tab that has changed a document, the number of that tab's last change. */
export type Clock = Table<number>;

/** A change replaces the value that the keys in `at` lead to. A missing value means that there is no entry. */
export type ValueChange = { at: string[]; from?: undefined; was?: unknown; now?: unknown };

/** A splice replaces the stretch of a text that starts at the index `from`. */
export type Splice = { from: number; was: string; now: string };
export type Change = ValueChange | ({ at: string[] } & Splice);

/** One step of the history is undone as a whole. */
export type HistoryStep = Change[];

/** A record is a document as `.tapa-page` stores it. */
export interface StoredRecord<Types extends DocumentTypes = DocumentTypes> {
  version: number;
  id: string;
  kind: Types["kind"];
  clock: Clock;
  content: Types["content"];
  /** This is what the file held when it was last read or written. */
  saved: Types["saved"] | null;
  file: Types["file"];
  undo: HistoryStep[];
  redo: HistoryStep[];
  /** A copy is made when two tabs change the same document. */
  isCopy: boolean;
  /** A puzzle that was opened for solving hides its solution. */
  isHidden?: boolean;
}

export type PuzzleRecord = StoredRecord<PuzzleTypes>;
export type RulesRecord = StoredRecord<RulesTypes>;

/** A pending record is on its way to the folder, with the name of the tab that sent it. */
export type PendingRecord = {
  record: StoredRecord;
  tab: string;
};

/** A stored view also has the ids of the open documents, and the name of the tab. */
export type StoredView = View & {
  puzzle: string;
  rules: string[];
  rule?: string;
  writer: string;
};

// ---- The server's messages

/** A problem is an error or a remark. Its `text` is its place followed by its `reason`. */
export type Problem = LineNote & {
  text: string;
  isAboutTheGrid: boolean;
};

/** A note may be about a line of a rule file. */
export type LineNote = {
  file: string | null;
  line: number | null;
  reason: string;
  isError?: boolean;
  /** This chooses the sign in the editor's margin. */
  kind?: "error" | "warning" | "info";
};

/** A finding of the workbench comes with the text of the statement that it is about. */
export type Finding = LineNote & { text: string };

export type Point = [x: number, y: number];
export type Offset = [down: number, across: number];

/** An outline is a polygon round the middle of a place. Each of its sides has the offset of the neighbour there. */
export type ShapeData = {
  outline: Point[];
  steps: Offset[];
};

/** A place is a cell, an edge, a corner or a spot in the margin. Only the last has a side and a line. */
export type PlaceData = [
  row: number,
  col: number,
  x: number,
  y: number,
  shape: number,
  name: string,
  side?: string,
  line?: number,
];

export type BoardData = {
  /** The server sends the board again only if the page has another key. */
  key: string;
  /** Each grid has a band of this many columns, whatever its size. */
  band: number;
  grids: number;
  shapes: ShapeData[];
  /** The places come in named sets, such as "cells" and "margin". */
  places: Table<PlaceData[]>;
};

/** A keypad says how a kind of token is typed. */
export type Keypad = {
  keys: string[];
  /** This regular expression matches all that a token may start with. */
  start: string;
  takesAnyKey?: boolean;
  /** This says in words what to type. */
  about?: string;
};

/** A kind of item is a choice under Type: the clues, a layer, or a sort of path. Paths have no keypad. */
export type ItemKind = Partial<Keypad> & {
  name: string;
  label: string;
  /** These are the sets of places that it may stand in. Strokes stay in the first. */
  places: string[];
  layer?: string;
  /** These layers hold the clues of the grids after the first. */
  gridLayers?: string[];
  /** This parameter holds the paths. */
  path?: string;
  /** A drag from an empty cell starts a new area. */
  startsAreas?: boolean;
  /** A layer that allows just this token is set by clicking. */
  onlyToken?: string;
};

export type Parameter = { name: string; about: string; usual: string | null };

/** A description is what the page must know of a puzzle's rules to take input. */
export type Description = {
  /** The clues come first. */
  kinds: ItemKind[];
  sides: Table<Keypad>;
  /** These parameters hold paths. */
  paths: string[];
  gridLayers: string[];
  /** The generator can invent these layers and parameters. */
  invents: string[];
  hasLinks: boolean;
  hasMarks: boolean;
  /** The puzzle gives these links, or rules them out. */
  givenLinks: string[];
  cellsWithGivenMarks: string[];
  shadesClues: boolean;
  params: Parameter[];
  rules: [title: string, text: string][];
  /** This maps each cell to its twin under the chosen symmetry. */
  twins: Table<string>;
  /** The puzzle uses these rule files of the user's. */
  files: string[];
};

export type PictureDetails = {
  /** The picture shows each of these lists of cells as one. */
  joins: string[][];
  /** The picture has these texts, by cell. */
  texts: Table<string>;
  /** These outside clues are drawn between two lines, and not in their places. */
  signs: { key: string; middle: Point }[];
  caption: string;
};

/** The `kind` of a verdict chooses its colour. */
export type Verdict = { kind: string; text: string; details: string[] };

/** A stored answer that does not fit breaks these rules. The puzzle's only solution, if it has one, can renew it. */
export type Misfit = { faults: string[]; renewal: Shading | null };

/** The rules allow this mark in an answer. */
export type PossibleMark = {
  mark: string;
  label: string;
  /** This is the sign that stands for it in a cell. */
  short: string;
  isLink: boolean;
  /** It stands only in shaded cells. */
  shades: boolean;
};

/** An inference is one sentence of a hint, with what it decides, the cells that it looks at and the items it cites. */
export type Inference = {
  text: string;
  decides: Shading;
  cells: string[];
  cited: [set: string, key: string][];
};

/** A chain is a case. Its first inference is the supposition, and its last is the contradiction. */
export type Chain = {
  name: string;
  /** For a nested case, this says which step of which case it argues for. */
  within: string;
  /** The outer cases have supposed and found this by then. */
  supposed: Shading[];
  inferences: Inference[];
};

/** An explanation is a whole step of a hint. */
export type Explanation = Inference & {
  isMistake: boolean;
  technique: string;
  aboutTechnique: string;
  chains: Chain[];
};

export type ClueOption = {
  clue: string;
  status: "unique" | "multiple";
  /** This many cells would have one colour in all solutions. */
  forced: number;
  twin_clue: string | null;
};

export type Variant = {
  name: string;
  title: string;
  about: string;
  group: string;
  /** These are its other names. */
  names: string[];
  /** An item of its clues may have several characters, so 13 is one item. */
  hasLongItems: boolean;
  /** A built-in variant has no path. */
  path: string | null;
};

/** A puzzle comes from a path in the folder, from a text, or from the data of a file in base64 with its name. */
export type PuzzleSource = { path?: string; text?: string; name?: string; data?: string };

/** Rules come from a path in the folder, or from a built-in variant. The empty name stands for the template. */
export type RulesSource = { rulePath?: string; builtIn?: string };

/** Each entry of a book has a label, or else the problem that keeps it from being read. */
export type BookContents = {
  name: string;
  entries: { label?: string; problem?: string }[];
  book: string[];
};

export type KeptWork = {
  id: string;
  kind: DocumentTypes["kind"];
  clock: Clock;
  label: string;
  /** This is in seconds since 1970. */
  changedAt: number;
};

/** A summary tells the server what a tab knows of an open document and its file. */
export type DocumentSummary = {
  clock: Clock;
  kind: DocumentTypes["kind"];
  file: FileLink;
  stamp?: string;
  /** The server knows a changed puzzle in its book by these. */
  saved: Partial<Pick<Puzzle, "info" | "grid">>;
};

/** The news of a document's file says how it compares with what the document last read or wrote. */
export type DiskNews =
  | { state: "same"; stamp: string; file: DocumentTypes["file"] }
  | { state: "changed"; stamp: string; file: DocumentTypes["file"]; saved: DocumentTypes["saved"] }
  | { state: "unreadable" | "gone"; stamp: string; problem?: string };

/** A difference is an answer that only one of two rule sets accepts. `text` has it as a grid. */
export type Difference = { picture: string; caption: string[]; text: string };

/** Every question about the puzzle has these fields. */
export type PuzzleFields = {
  puzzle: Puzzle;
  path: string;
  /** These are the texts of the rule files that are not saved, by path. */
  rules: Table<string>;
  symmetry: View["symmetry"];
};

export type RuleFileFields = PuzzleFields & { rulePath: string };

/** These questions are answered with a picture and a verdict. */
export type ViewName = "grid" | "forced" | "heat" | "solution" | "helper" | "shading" | "faults" | "hint";

export type ViewFields = PuzzleFields & {
  boardKey?: string;
  /** Only "grid" reads this. */
  isHidden?: boolean;
  /** Only "solution" reads this. */
  number?: number;
  /** Only "helper" reads this. */
  name?: string;
  /** Only "faults" reads this. */
  isFinished?: boolean;
};

export type ViewReply = {
  about: Description;
  board?: BoardData;
  /** The picture is SVG. It comes in one message with `shading` and `drawn`. */
  picture: string;
  shading: Shading;
  drawn: PictureDetails;
  verdict: Verdict;
  remarks?: Problem[];
  misfit?: Misfit;
  /** The number of the solution comes in one message with `isLast`. */
  number?: number;
  isLast?: boolean;
  step?: Explanation;
};

export type GenerateFields = PuzzleFields & {
  finishes: boolean;
  difficulty: string;
  minimal: boolean;
  /** This is a row and a column. */
  breakIn: number[] | null;
  uses: Table<number>;
  /** The server takes 0 for no limit. */
  maxClues: number;
  questionMarks: boolean;
  anew: boolean;
  design: string;
};

export type SavePuzzleFields = PuzzleFields & {
  to: string;
  file: PuzzleFile;
  saved: Puzzle | null;
  dropsAnswer?: boolean;
  /** After a conflict, this is the way that was chosen, and the stamp of the file that was asked about. */
  way?: string;
  stamp?: string;
};

/** The reply has a loss or a conflict to ask the user about, or else the rest. */
export type SavePuzzleReply = {
  loss?: string;
  conflict?: { text: string; ways: Table<string>; stamp: string };
  file?: PuzzleFile;
  isAdded?: boolean;
  copied?: string[];
};

/** The reply has a conflict, with a path that is free, or else the file that was written. */
export type SaveRulesReply = {
  conflict?: { stamp: string; free: string };
  file?: FileLink;
};

export type StartReply = {
  /** This puzzle was named on the command line, or else it is the sample. */
  first: PuzzleSource;
  isSample: boolean;
  folder: string;
  folderKey: string;
  /** This is the view that the last tab stored. The server does not check it. */
  view: unknown;
  /** The folder has taken over the entry of the browser's storage with this key. */
  upgraded: string | null;
  notices: string[];
};

export type LookReply = {
  /** For a document's id, this has a later record from another tab, or the news of its file. */
  news: Table<{ record?: StoredRecord; disk?: DiskNews | null }>;
  stamps: Table<string>;
  /** The folder lacks some of the changes that the tab has in these documents. */
  dropped?: string[];
  notices: string[];
};

/** An example is made from a grid as text, or else from the puzzle with its shading. */
export type ExampleFields = Partial<PuzzleFields> & { accepts: boolean; grid?: string; isByHand?: boolean };

export type CompareFields = {
  other: { isSaved?: boolean; builtIn?: string };
  usesBoard: boolean;
  usesVariants: boolean;
};

/** This is the path for a rule file's new name, with what a move there means for the puzzles. */
export type RulePathReply = {
  path: string;
  /** The open puzzle can name the file at its old path, and at the new one. */
  wasInReach: boolean;
  isInReach: boolean;
  /** These kept puzzles would be left with the name of a file that was never saved. */
  users: PuzzleRecord[];
};

export type WorkbenchReply = {
  difference?: Difference;
  lines?: Finding[];
  /** This says what is settled, in case the work is stopped. */
  soFar?: string;
  conclusion: string[];
};

type OptionsReply = {
  /** These clues were found since the last message. The whole list comes last, best first. */
  more?: ClueOption[];
  options: ClueOption[];
  twin: string | null;
  cells: number;
};

type Empty = Record<never, never>;
type Question<Sent, Received> = { fields: Sent; reply: Received };

/** These are all the questions that the server answers, each with its fields and its whole reply. */
interface Questions extends Record<ViewName, Question<ViewFields, ViewReply>> {
  start: Question<{ earlier: Table<unknown> }, StartReply>;
  keep: Question<PendingRecord, { id: string }>;
  keep_view: Question<{ view: StoredView }, Empty>;
  documents: Question<{ ids: string[] }, { records: StoredRecord[]; notices: string[] }>;
  discard: Question<{ id: string; clock: Clock }, Empty>;
  work: Question<Empty, { work: KeptWork[] }>;
  look: Question<{ open: Table<DocumentSummary>; paths: string[] }, LookReply>;

  files: Question<Empty, { files: string[] }>;
  contents: Question<{ source: PuzzleSource }, { contents: BookContents }>;
  open_puzzle: Question<
    { source: PuzzleSource } & Partial<BookPosition>,
    { contents: BookContents; record: PuzzleRecord; notes: string[]; other: KeptWork | null }
  >;
  new_puzzle: Question<{ rows: number; cols: number }, { record: PuzzleRecord }>;
  open_rules: Question<PuzzleFields & RulesSource, { record: RulesRecord }>;
  save_puzzle: Question<SavePuzzleFields, SavePuzzleReply>;
  save_rules: Question<{ to: string; text: string; stamp: string }, SaveRulesReply>;
  rule_name: Question<RuleFileFields & { to: string }, RulePathReply>;
  kept_rules: Question<PuzzleFields & { openPaths: string[] }, { missing: RulesRecord[]; edited: RulesRecord[] }>;
  /** A text comes with notes. A picture or a file to play comes as data in base64. */
  export: Question<
    PuzzleFields & { to: string; isToBeSeen: boolean },
    { text?: string; notes?: string[]; data?: string }
  >;

  options: Question<PuzzleFields & { cell: string }, OptionsReply>;
  generate: Question<GenerateFields, { puzzle: Puzzle; notes: string[] }>;
  stored_answer: Question<PuzzleFields, { misfit?: Misfit }>;
  marks: Question<PuzzleFields, { marks: Table<PossibleMark[]> }>;
  variants: Question<PuzzleFields, { variants: Variant[]; ruleFiles: string[] }>;

  examples: Question<RuleFileFields, { example?: { line: number; holds: boolean; text: string }; remarks?: Problem[] }>;
  unsaved_needs: Question<RuleFileFields, { paths: string[] }>;
  example_text: Question<RuleFileFields & ExampleFields, { text: string; objection: string | null }>;
  compare: Question<RuleFileFields & CompareFields, WorkbenchReply>;
  costs: Question<RuleFileFields, WorkbenchReply>;
  coverage: Question<RuleFileFields, WorkbenchReply>;
}

export type QuestionName = keyof Questions;
export type Fields<Name extends QuestionName> = Questions[Name]["fields"];
export type Reply<Name extends QuestionName> = Questions[Name]["reply"];

/** A message is one line of the server's answer. It has some fields of the reply, a note on progress, or an error. */
export type Message<Name extends QuestionName> = Partial<Reply<Name>> & { progress?: string; error?: Problem };

// ---- A file to play. page/play/data.py explains the fields.

export type Look = { svg: string; isDark: boolean; isLinked: boolean; marks: string[] };

export type Aid = { solution: Shading; picture: string; steps: Explanation[]; missingMarks: string };

export type Playable = {
  id: string;
  copy: number;
  title: string;
  byline: string;
  lessons: number[];
  puzzle: Puzzle;
  about: Description;
  board: BoardData;
  picture: string;
  drawn: PictureDetails;
  looks: Look[];
  marks: Table<PossibleMark[]>;
  given: Shading;
  seal: string;
  aid: Aid | null;
};

export type Round = { id: string; puzzles: Playable[] };

// ---- The store's state

export type PuzzleDoc = import("./logic/document.js").Doc<PuzzleTypes>;
export type RulesDoc = import("./logic/document.js").Doc<RulesTypes>;
export type SomeDoc = import("./logic/document.js").Doc<DocumentTypes>;

/** Edits in a row that have the same group are undone together. Groups are compared by identity. */
export type EditGroup = object | string;

export type Mode = "set" | "rules" | "solve";

/** The view is what a browser tab shows. It holds no work. */
export type View = {
  tab: Mode | "files";
  /** Under Files the grid stays in the mode that it had. */
  beforeFiles: Mode;
  symmetry: "none" | "rotate" | "mirror";
  view: "forced" | "heat" | "solution";
  /** This is the name of the kind of item that is typed. */
  layer: string;
  isLive: boolean;
  /** This is the number of the solution that is shown. */
  number: number;
  /** Under Rules, the grid shows the atoms of this predicate. */
  helper: string;
  /** Under Rules, the grid is shaded by hand. */
  shades: boolean;
  /** This is the label of the pen in hand. */
  pen: string;
  opensHidden: boolean;
  cursor: Cell;
};

export type OpenDocuments = {
  /** There is none only while the page starts. */
  puzzle: PuzzleDoc | null;
  rules: RulesDoc[];
  /** The editor shows this one of `rules`. */
  rule: RulesDoc | null;
  /** This document was last worked on. */
  touched: SomeDoc | null;
};

/** A picture remembers the puzzle and the hand shading that it was drawn for. */
export type Picture = PictureDetails & {
  svg: string;
  puzzle: Puzzle;
  handShading?: HandShading;
};

/** A hint is given away in stages: where to look, the technique, each case, and the result. */
export type HintStage = "where" | "technique" | Chain | "result";

/** This is what the server last said. */
export type Known = {
  description: Description | null;
  board: import("./logic/geometry.js").Geometry | null;
  picture: Picture | null;
  /** This is the shading that the picture shows. */
  shading: Shading | null;
  /** These are the marks that the rules allow, by cell. Those that belong to no cell have the empty key. */
  marks: Table<PossibleMark[]>;
  /** This hint is in view. */
  hint: { step: Explanation; stage: HintStage } | null;
  variants: Variant[];
  ruleFiles: string[];
  /** This goes up whenever something other than an edit outdates the server's answers, such as a changed file. */
  epoch: number;
};

/** A layout says how a puzzle's data lies on the board. */
export type Layout = Pick<Description, "paths"> & Pick<BoardData, "grids" | "band">;

// ---- The tools on the board

type Place = import("./logic/geometry.js").Place;

/** A press of a finger or of a mouse button starts a stroke. */
export type Press = {
  place: Place;
  point: Point;
  /** The stroke's edits have this group, so that they are undone together. */
  group: EditGroup;
  isRightButton: boolean;
};

/** These actions say what a stroke does. One with no `drag` moves the view. */
export type StrokeActions = {
  /** This is called once it is sure that the press is no pinch. */
  begin?: () => void;
  /** This is called for each step from one place to another. */
  drag?: (from: Place, to: Place) => void;
  /** This is called at the end, if the stroke never left its place. */
  tap?: () => void;
};

/** A tool turns input on the board into edits. */
export type Tool = {
  press(press: Press): StrokeActions;
  /** This is called for an arrow key with Shift. */
  extend(from: Place, to: Place, keys: { withCtrl: boolean }): void;
  /** This is called for any other key, and returns whether the key meant something. */
  key(key: string): boolean;
};
