"""Turns version 1 of `.tapa-page` into documents.

That version had one file for each SOURCE, which held a puzzle, a rule file and the view. The browser had a copy of it.
"""

import json
from contextlib import suppress

from msgspec import UNSET

from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ..books import Book
from ..folder import HIDDEN, Folder, portable, stamp_of
from ..json_values import JsonObject, from_plain, to_plain, to_text
from ..puzzle_data import PuzzleData, Tokens, page_data, split_info
from .records import PuzzleFile, PuzzleRecord, RulesFile, RulesRecord, Sheet, puzzle_record, rules_record
from .store import DocumentStore, ids_in, read_json

_UPGRADED = f"{HIDDEN}/version-1"


class _OldPuzzle(JsonObject):
    """A puzzle of version 1. Its answer was the stored answer and the shading by hand at once."""

    rows: int
    cols: int
    grid: Tokens
    layers: dict[str, Tokens]
    outside: dict[str, Tokens]
    answer: Tokens
    marks: dict[str, bool]
    variants: list[str]
    params: dict[str, str]
    info: dict[str, str]


class _OldFile(JsonObject):
    """The file of that puzzle."""

    path: str
    stamp: str
    can_save: bool
    position: int
    saved: str
    """The puzzle as it was last opened or saved, as JSON, or empty."""


class _OldEditor(JsonObject):
    """The rule file in the editor."""

    path: str
    stamp: str
    text: str
    saved: str


class _OldState(JsonObject):
    """The work in a file of version 1."""

    puzzle: _OldPuzzle
    file: _OldFile
    editor: _OldEditor | None


class _View(JsonObject):
    """The view in a file of version 1. The scripts check these values, so they are only passed on."""

    tab: object = UNSET
    cursor: object = UNSET
    layer: object = UNSET
    symmetry: object = UNSET
    is_live: object = UNSET
    view: object = UNSET
    number: object = UNSET
    helper: object = UNSET
    shades: object = UNSET


def upgrade_all(store: DocumentStore, folder: Folder) -> None:
    """Turn each file of version 1 into documents, and move it away. One that is damaged is set aside."""
    with folder.locked():
        for source_id in ids_in(HIDDEN):
            path = f"{HIDDEN}/{source_id}.json"
            if upgrade(read_json(path), source_id, store, folder):
                store.move(path, _UPGRADED)
            else:
                store.set_aside(path)


def upgrade(plain: object, source_id: str, store: DocumentStore, folder: Folder) -> bool:
    """Store a state of version 1 as documents and a view. Return False if the JSON is no such state."""
    try:
        state = from_plain(plain, _OldState)
        view = from_plain(plain, _View)
        saved = _saved_puzzle(state.file)
    except (ValueError, RecursionError):
        return False
    puzzle_id = store.keep(_puzzle_record(state, saved, folder, shades_examples=bool(view.shades)))
    open_documents: dict[str, object] = {"puzzle": puzzle_id, "rules": [], "rule": ""}
    if state.editor:
        rules_id = store.keep(_rules_record(state.editor))
        open_documents["rules"] = [rules_id]
        open_documents["rule"] = rules_id
    store.keep_view(source_id, to_plain(view) | open_documents)
    return True


def _id_for(*contents: object) -> str:
    """Return an id that depends only on the contents, so that a state that comes twice makes one document."""
    return stamp_of(to_text(contents).encode())


def _saved_puzzle(file: _OldFile) -> PuzzleData | None:
    if not file.saved:
        return None
    return _upgraded_puzzle(from_plain(json.loads(file.saved), _OldPuzzle))


def _upgraded_puzzle(old: _OldPuzzle) -> PuzzleData:
    info = split_info(old.info)
    return PuzzleData(
        rows=old.rows,
        cols=old.cols,
        grid=old.grid,
        layers={name: tokens for name, tokens in old.layers.items() if tokens},
        outside={side: tokens for side, tokens in old.outside.items() if tokens},
        answer=old.answer,
        marks=old.marks,
        variants=old.variants,
        params=old.params,
        info=info.own,
        origin=info.origin,
    )


def _puzzle_record(
    state: _OldState, saved: PuzzleData | None, folder: Folder, *, shades_examples: bool
) -> PuzzleRecord:
    """Return the puzzle's document. The old answer becomes a shading by hand, and the saved one is stored."""
    puzzle = _upgraded_puzzle(state.puzzle)
    puzzle.answer = saved.answer if saved else {}
    puzzle.marks = saved.marks if saved else {}
    record = puzzle_record(_id_for(state.puzzle, state.file), puzzle, _puzzle_file(state.file, saved, folder))
    record.saved = saved
    by_hand = Sheet(state.puzzle.answer, state.puzzle.marks, dimmed={}, trials=[])
    record.content.solve = by_hand
    if shades_examples:
        record.content.sample = by_hand
    return record


def _puzzle_file(old: _OldFile, saved: PuzzleData | None, folder: Folder) -> PuzzleFile:
    """Find the puzzle in its file: by its position if the file is unchanged, and else by what was saved."""
    with suppress(InputError):
        book = Book.at(folder.path(old.path))
        if book.stamp == old.stamp:
            return book.file_at(old.position)
        for position, entry in enumerate(book.entries, 1):
            if isinstance(entry, Puzzle) and page_data(entry) == saved:
                return book.file_at(position)
    path = portable(old.path) if old.path else ""
    return PuzzleFile(path=path, stamp="", can_save=old.can_save, book=[], position=0)


def _rules_record(editor: _OldEditor) -> RulesRecord:
    record = rules_record(_id_for(editor), editor.text, RulesFile(portable(editor.path), editor.stamp))
    if editor.stamp:
        record.saved = editor.saved
    return record
