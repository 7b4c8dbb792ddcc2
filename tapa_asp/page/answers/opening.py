"""Answers that open puzzles and rule files. One that has a document already comes back with its work."""

import os
import re
from base64 import b64decode
from itertools import count
from typing import NamedTuple

from ...model.board import check_size
from ...model.errors import InputError
from ...model.puzzle import Puzzle
from ...reading import formats
from ...reading.formats.links import links_among_words
from ...reading.sources import puzzle_files
from ...rules.files.rule_file import load_rule_file, load_shipped, stem
from .. import replies, requests
from ..books import NOWHERE, Book, Found
from ..folder import MOST_FILES_LISTED, Folder, free_rule_path, portable, stamp_of
from ..kept.records import PuzzleRecord, Record, RulesFile, RulesRecord, no_file, puzzle_record, rules_record
from ..kept.store import DocumentStore, holds_work, new_id
from ..message_texts import PASTED, text_of
from ..puzzle_data import page_data
from ..question import Question
from .keeping import work_entry
from .kept_rules import folder_with_kept_rules

# A copy of a built-in variant must not claim the original's other names, or its genre in links.
_HEADER_LINES_OF_THE_ORIGINAL = re.compile(r"^%@ (names|genre):.*\n", re.MULTILINE)


class _StoredPuzzle(NamedTuple):
    """A document of a book, and where the book has its puzzle now."""

    record: PuzzleRecord
    found: Found


def files(question: Question) -> None:
    """List the puzzle files of the folder."""
    paths = puzzle_files(".")[:MOST_FILES_LISTED]
    question.send(replies.PuzzleFiles([portable(path) for path in paths]))


def contents(question: Question) -> None:
    """List the puzzles of a source."""
    source = question.read(requests.OpenSource).source
    question.send(_contents_of(_most_readable_book(question, source)))


def open_puzzle(question: Question) -> None:
    """List the puzzles of a source, and send the document of one of them."""
    request = question.read(requests.OpenSource)
    book = _most_readable_book(question, request.source)
    question.send(_contents_of(book))
    position = _wanted_position(request, book)
    entry = book.entries[position - 1]
    if not isinstance(entry, Puzzle):
        raise entry.error
    stored = _stored_puzzles(question.store, book)
    record = _document_at(position, stored)
    if record is None:
        id = _free_id(question.store, f"{book.path} {book.identities[position - 1]} {position}")
        record = puzzle_record(id, page_data(entry), book.file_at(position))
        if entry.origin.has_played_answer:
            record.content.solve.answer = record.content.puzzle.answer
            record.content.solve.marks = record.content.puzzle.marks
    notes = [text_of(message) for message in (*entry.origin.warnings, *entry.origin.notes)]
    other = _other_work(record, position, stored) if book.path else None
    question.send(replies.Opened(record, notes, other=work_entry(other, question.store) if other else None))


def new_puzzle(question: Question) -> None:
    """Send a document with an empty grid."""
    request = question.read(requests.NewPuzzle)
    check_size(request.rows, request.cols, None)
    blank = page_data(Puzzle(request.rows, request.cols, {}))
    question.send(replies.Opened(puzzle_record(new_id(), blank, no_file())))


def open_rules(question: Question) -> None:
    """Send the document of a rule file of the folder, or a new one that copies a built-in variant or the template."""
    name = question.open_work.rule_path
    if name:
        record = _rules_of_folder(question, question.folder.path(name, ".lp"))
    else:
        record = _copy_of_rules(question, question.read(requests.OpenRules).built_in)
    question.send(replies.Opened(record))


def _most_readable_book(question: Question, source: requests.Source) -> Book:
    """Return the book of a source. If a puzzle cannot be read, the kept rule files or the links in a text may help."""
    book = _book_of(source, question.folder)
    if book.readable_count == len(book.entries):
        return book
    candidates = [book]
    rules_folder = folder_with_kept_rules(question, os.path.dirname(book.path))
    if rules_folder:
        candidates.append(book.with_rules_in(rules_folder))
    links = links_among_words(source.text)
    if links:
        candidates.append(Book("\n".join(links), PASTED))
    return max(candidates, key=lambda candidate: candidate.readable_count)


def _book_of(source: requests.Source, folder: Folder) -> Book:
    if source.path:
        # The file that was named on the command line may have any name.
        if source.path == folder.opened:
            return Book.at(source.path)
        return Book.at(folder.path(source.path, *formats.EXTENSIONS, *formats.OTHER_EXTENSIONS))
    if source.data is None:
        return Book(source.text, PASTED)
    try:
        data = b64decode(source.data)
    except ValueError:
        raise InputError("the request's data is not base64.") from None
    return Book(data, source.name)


def _contents_of(book: Book) -> replies.Contents:
    entries: list[replies.ReadableEntry | replies.UnreadableEntry] = []
    for position, entry in enumerate(book.entries, 1):
        if isinstance(entry, Puzzle):
            entries.append(replies.ReadableEntry(book.label(position)))
        else:
            entries.append(replies.UnreadableEntry(text_of(entry.error.message)))
    return replies.Contents(replies.BookContents(book.name, entries, book.identities))


def _wanted_position(request: requests.OpenSource, book: Book) -> int:
    """Return where the chosen puzzle is in the book. If none was chosen, take the first that can be read."""
    if request.position:
        position = book.follow(request.book, request.position).position
        if not position:
            raise InputError(f"that puzzle is no longer in {book.name}.")
        return position
    for position, entry in enumerate(book.entries, 1):
        if isinstance(entry, Puzzle):
            return position
    return 1


def _documents_of(store: DocumentStore, path: str) -> list[Record]:
    """Return the stored documents of a file. Copies come last."""
    records = [record for record in store.all() if record.file.path == path]
    return sorted(records, key=lambda record: record.is_copy)


def _stored_puzzles(store: DocumentStore, book: Book) -> list[_StoredPuzzle]:
    stored = []
    for record in _documents_of(store, book.path):
        if isinstance(record, PuzzleRecord):
            stored.append(_StoredPuzzle(record, book.find_again(record.file, record.saved)))
    return stored


def _document_at(position: int, stored: list[_StoredPuzzle]) -> PuzzleRecord | None:
    """Return a document that was made from this puzzle, or else one with work on an earlier state of it."""
    for record, found in stored:
        if found == Found(position, is_same=True):
            return record
    for record, found in stored:
        if found.position == position and record.file.path and holds_work(record):
            return record
    return None


def _other_work(opened: PuzzleRecord, position: int, stored: list[_StoredPuzzle]) -> PuzzleRecord | None:
    """Return other work on this puzzle, or work on one that the file no longer has."""
    for record, found in stored:
        if record.id != opened.id and found.position in (position, NOWHERE) and holds_work(record):
            return record
    return None


def _free_id(store: DocumentStore, name: str) -> str:
    """Return an id that depends on the name, so that two tabs that open the same thing at once share one document."""
    ids = (stamp_of(os.fsencode(f"{name} {number}")) for number in count())
    return next(id for id in ids if store.is_free(id))


def _rules_of_folder(question: Question, path: str) -> RulesRecord:
    file = RulesFile(path, question.folder.stamp(path))
    for record in _documents_of(question.store, path):
        # A document without a stamp is a new file that only has the same name.
        if isinstance(record, RulesRecord) and record.file.stamp:
            return record
    return rules_record(_free_id(question.store, path), question.rules.text(path), file)


def _copy_of_rules(question: Question, variant: str) -> RulesRecord:
    """Return an unsaved copy of a variant, or of the template if the name is empty."""
    original = question.rules.find(variant, question.puzzle_folder) if variant else None
    if original:
        text = load_rule_file(original).source.text
        path = _path_for_copy(question, f"my-{stem(original)}")
    else:
        text = load_shipped("new-variant").source.text
        path = _path_for_copy(question, "my-rule")
    text = _HEADER_LINES_OF_THE_ORIGINAL.sub("", text)
    text = text.replace("NAME", stem(path)).replace("TITLE", "My Rule")
    return rules_record(new_id(), text, RulesFile(path, stamp=""))


def _path_for_copy(question: Question, name: str) -> str:
    """Return a path beside the puzzle that no file and no document has."""
    taken = {record.file.path for record in question.store.all()}
    taken.update(question.rules.texts)
    return free_rule_path(portable(os.path.join(question.puzzle_folder, f"{name}.lp")), taken)
