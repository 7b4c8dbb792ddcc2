"""From a file, folder, link or text to puzzles."""

import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from typing import NamedTuple

from ..model.errors import InputError
from ..model.messages import Message, Place
from ..model.puzzle import Puzzle
from ..model.words import plural
from ..rules.files.header import Example
from ..storage.ledger import ledger
from ..storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT, NotText, decode, read_bytes, read_stream, unify_lines
from . import formats
from .binding import Additions, Binder
from .formats.interface import Context
from .formats.links import is_link

_FORMATS_THAT_WORK = (
    "If it is from Cross+A: the layout of those files is not published, so they cannot be read. What works: .TAPA as "
    "text, puzz.link and Penpa+ links, pzprv3, janko.at, GMPuzzles, puzzle-draw, plain grids, CSV, .xlsx and .ods."
)


class Unreadable(NamedTuple):
    source: str
    position: int
    error: InputError


Entry = Puzzle | Unreadable


def read_source(source: str, additions: Additions) -> Iterator[Entry]:
    if not os.path.isdir(source):
        yield from _read_one(source, additions)
    elif paths := puzzle_files(source):
        for path in paths:
            yield from _read_one(path, additions)
    else:
        reason = f"this folder has no puzzle files. Expected names that end in {', '.join(formats.EXTENSIONS)}."
        yield Unreadable(source, 1, InputError(reason, Place(source)))


def the_one(entries: Iterable[Entry], source: str, index: int | None) -> Puzzle:
    found = list(entries)
    if len(found) > 1 if index is None else not 1 <= index <= len(found):
        reason = f"it holds {plural(len(found), 'puzzle')}. Pick one with an index from 1 to {len(found)}."
        raise InputError(reason, Place(source))
    entry = found[(index or 1) - 1]
    if isinstance(entry, Unreadable):
        raise entry.error
    return entry


def example_puzzle(example: Example, path: str) -> Puzzle:
    if not example.text.strip():
        raise InputError("this example has no grid. Put one in the comment lines right below.", example.place)
    return the_one(read_puzzles(example.text, path, Additions(rules=[path]), os.path.dirname(path)), path, None)


def at_index(entries: Iterable[Entry], index: int) -> Iterator[Entry]:
    """That puzzle of each file."""

    def source_of(entry: Entry) -> str:
        return entry.source if isinstance(entry, Unreadable) else entry.origin.source

    for source, group in groupby(entries, source_of):
        for position, entry in enumerate(group, 1):
            if position == index:
                yield entry
                break
        else:
            reason = f"--index is {index}, but it holds {plural(position, 'puzzle')}."
            whole_file_is_bad = position == 1 and isinstance(entry, Unreadable)
            yield entry if whole_file_is_bad else Unreadable(source, index, InputError(reason, Place(source)))


def puzzle_files(folder: str) -> list[str]:
    """Workbooks and the like count only in a folder with no other puzzle file. Beside one, they are seldom Tapa."""
    paths: list[str] = []
    # A folder that cannot be listed is kept, so that reading it says why.
    unlisted: list[str] = []
    for parent, folders, names in os.walk(folder, onerror=lambda error: unlisted.append(error.filename)):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths.extend(os.path.join(parent, name) for name in names if not name.startswith("."))
    texts = [path for path in paths if path.lower().endswith(formats.EXTENSIONS)]
    books = [path for path in paths if path.lower().endswith(formats.OTHER_EXTENSIONS) and f"{os.sep}~$" not in path]
    return sorted([*(texts or books), *unlisted], key=lambda path: path.split(os.sep))


def _read_one(source: str, additions: Additions) -> Iterator[Entry]:
    try:
        if source == "-":
            ledger.add(0)
            data, folder = read_stream(sys.stdin.buffer, "-") if sys.stdin else b"", None
        elif not os.path.exists(source) and (is_link(source) or source.startswith("pzprv3/")):
            yield from read_puzzles(source, source, additions)
            return
        else:
            data, folder = read_bytes(source), os.path.dirname(source)
    except InputError as error:
        yield Unreadable(source, 1, error)
    else:
        yield from read_data(data, source, additions, folder)


def read_data(data: bytes, source: str, additions: Additions, folder: str | None) -> Iterator[Entry]:
    try:
        sheets = None
        if formats.is_workbook(data):
            from .formats import workbooks

            sheets = workbooks.sheets(data, source)
        text = "---\n".join(sheet.text for sheet in sheets) if sheets else decode(data, source)
    except NotText as error:
        yield Unreadable(source, 1, InputError(f"{error.reason} {_FORMATS_THAT_WORK}", error.place))
    except InputError as error:
        yield Unreadable(source, 1, error)
    else:
        entries = read_puzzles(text, source, additions, folder)
        yield from map(_with_size_doubted, entries) if sheets and not all(s.has_known_size for s in sheets) else entries


def _with_size_doubted(entry: Entry) -> Entry:
    if isinstance(entry, Unreadable):
        return entry
    origin = entry.origin
    doubt = Message(
        f"the grid is taken to be {entry.rows}x{entry.cols}, since a workbook keeps no empty rows or columns after its "
        "last entry. To be sure, put the size in a row above the grid, as in 10x10.",
        origin.place(),
    )
    # Most grids are square, so any other shape has probably lost something.
    if entry.rows == entry.cols:
        return replace(entry, origin=origin._replace(notes=(*origin.notes, doubt)))
    return replace(entry, origin=origin._replace(warnings=(*origin.warnings, doubt)))


def read_puzzles(text: str, source: str, additions: Additions, folder: str | None = None) -> Iterator[Entry]:
    if len(text) > SIZE_LIMIT:
        yield Unreadable(source, 1, InputError(f"the text is longer than {SIZE_LIMIT_TEXT}.", Place(source)))
        return
    binder = Binder(additions, folder)
    items = formats.read(unify_lines(text), Context(source, binder.conventions, binder.of_genre))
    first_two = list(islice(items, 2))
    for position, item in enumerate(chain(first_two, items), 1):
        try:
            if isinstance(item, InputError):
                raise item
            origin = item.origin._replace(position=position, one_of_many=len(first_two) > 1)
            entry: Entry = binder.bind(replace(item, origin=origin))
        except InputError as error:
            entry = Unreadable(source, position, error)
        yield entry
