"""Turn a file, a folder, a link or a text into puzzles."""

import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice
from typing import NamedTuple

from ..model.errors import InputError
from ..model.messages import Place
from ..model.phrases import plural
from ..model.puzzle import Puzzle
from ..rules.files.header import Example
from ..storage.input_files import STANDARD_INPUT, input_files
from ..storage.text import SIZE_LIMIT, SIZE_LIMIT_TEXT, NotText, decode, read_bytes, read_stream, unify_lines
from . import formats
from .formats.interface import Context
from .formats.links import is_link
from .rule_resolution import Additions, RuleResolver

_FORMATS_THAT_WORK = (
    "If it is from Cross+A: the layout of those files is not published, so they cannot be read. What works: .TAPA as "
    "text, puzz.link and Penpa+ links, pzprv3, janko.at, GMPuzzles, puzzle-draw, plain grids, CSV, .xlsx and .ods."
)
# Excel keeps a file whose name starts with this beside each workbook that is open.
_LOCK_FILE_PREFIX = "~$"


class Unreadable(NamedTuple):
    """This stands in for a puzzle that cannot be read, so that the other puzzles keep their positions."""

    source: str
    position: int
    error: InputError


Entry = Puzzle | Unreadable


def read_source(source: str, additions: Additions) -> Iterator[Entry]:
    """Yield the puzzles of a file, a folder or a link, or of standard input if the source is `-`."""
    if not os.path.isdir(source):
        yield from _read_file_or_link(source, additions)
        return
    paths = puzzle_files(source)
    if not paths:
        reason = f"this folder has no puzzle files. Expected names that end in {', '.join(formats.EXTENSIONS)}."
        yield Unreadable(source, 1, InputError(reason, Place(source)))
    for path in paths:
        yield from _read_file_or_link(path, additions)


def the_one(entries: Iterable[Entry], source: str, index: int | None) -> Puzzle:
    """Return the puzzle at the index, which counts from 1. Without an index, there must be only one."""
    found = list(entries)
    if index is None and len(found) == 1:
        index = 1
    if index is None or not 1 <= index <= len(found):
        reason = f"it holds {plural(len(found), 'puzzle')}. Pick one with an index from 1 to {len(found)}."
        raise InputError(reason, Place(source))
    entry = found[index - 1]
    if isinstance(entry, Unreadable):
        raise entry.error
    return entry


def example_puzzle(example: Example, path: str) -> Puzzle:
    """Return the puzzle of an example in the rule file at this path."""
    if not example.text.strip():
        raise InputError("this example has no grid. Put one in the comment lines right below.", example.place)
    entries = read_puzzles(example.text, path, Additions(rules=[path]), os.path.dirname(path))
    return the_one(entries, path, None)


def at_index(entries: Iterable[Entry], index: int) -> Iterator[Entry]:
    """Yield the puzzle that each file has at the index, which counts from 1."""
    for source, of_one_file in groupby(entries, _source_of):
        yield _entry_at(of_one_file, source, index)


def _source_of(entry: Entry) -> str:
    return entry.source if isinstance(entry, Unreadable) else entry.origin.source


def _entry_at(entries: Iterable[Entry], source: str, index: int) -> Entry:
    count = 0
    for entry in entries:
        count += 1
        if count == index:
            return entry
    if count == 1 and isinstance(entry, Unreadable):
        # The whole file is bad, which says more than that it has too few puzzles.
        return entry
    reason = f"--index is {index}, but it holds {plural(count, 'puzzle')}."
    return Unreadable(source, index, InputError(reason, Place(source)))


def puzzle_files(folder: str) -> list[str]:
    """Return the paths of the puzzle files at any depth below the folder.

    Workbooks and `.pzl` files count only if there is no other puzzle file. Beside one, they are seldom Tapa.
    """
    paths: list[str] = []
    # A folder that cannot be listed is returned too, so that reading it says why.
    unlisted: list[str] = []
    for parent, folders, names in os.walk(folder, onerror=lambda error: unlisted.append(error.filename)):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths.extend(os.path.join(parent, name) for name in names if not name.startswith("."))
    found = [path for path in paths if path.lower().endswith(formats.EXTENSIONS)]
    if not found:
        others = [path for path in paths if path.lower().endswith(formats.OTHER_EXTENSIONS)]
        found = [path for path in others if os.sep + _LOCK_FILE_PREFIX not in path]
    return sorted([*found, *unlisted], key=lambda path: path.split(os.sep))


def _read_file_or_link(source: str, additions: Additions) -> Iterator[Entry]:
    if not os.path.exists(source) and (is_link(source) or source.startswith("pzprv3/")):
        yield from read_puzzles(source, source, additions)
        return
    try:
        data = _read_standard_input() if source == "-" else read_bytes(source)
    except InputError as error:
        yield Unreadable(source, 1, error)
        return
    folder = None if source == "-" else os.path.dirname(source)
    yield from read_data(data, source, additions, folder)


def _read_standard_input() -> bytes:
    input_files.add(STANDARD_INPUT)
    if not sys.stdin:
        return b""
    return read_stream(sys.stdin.buffer, "-")


def read_data(data: bytes, source: str, additions: Additions, folder: str | None) -> Iterator[Entry]:
    """Yield the puzzles in the bytes of a file. Rule files that they name are also looked for in the folder."""
    if formats.is_workbook(data):
        from .formats import workbooks

        binder = RuleResolver(additions, folder)
        yield from _bound(workbooks.read(data, _context(source, binder)), source, binder)
        return
    try:
        text = decode(data, source)
    except NotText as error:
        yield Unreadable(source, 1, InputError(f"{error.reason} {_FORMATS_THAT_WORK}", error.place))
        return
    yield from read_puzzles(text, source, additions, folder)


def read_puzzles(text: str, source: str, additions: Additions, folder: str | None = None) -> Iterator[Entry]:
    """Yield the puzzles of a text in any format. Rule files that they name are also looked for in the folder."""
    if len(text) > SIZE_LIMIT:
        yield Unreadable(source, 1, InputError(f"the text is longer than {SIZE_LIMIT_TEXT}.", Place(source)))
        return
    binder = RuleResolver(additions, folder)
    yield from _bound(formats.read(unify_lines(text), _context(source, binder)), source, binder)


def _context(source: str, binder: RuleResolver) -> Context:
    return Context(source, binder.conventions, binder.of_genre)


def _bound(items: Iterator[Puzzle | InputError], source: str, binder: RuleResolver) -> Iterator[Entry]:
    """Give each puzzle of one source its position and its rule files."""
    first_two = list(islice(items, 2))
    for position, item in enumerate(chain(first_two, items), 1):
        if isinstance(item, InputError):
            yield Unreadable(source, position, item)
            continue
        origin = item.origin._replace(position=position, one_of_many=len(first_two) > 1)
        try:
            entry: Entry = binder.bind(replace(item, origin=origin))
        except InputError as error:
            entry = Unreadable(source, position, error)
        yield entry
