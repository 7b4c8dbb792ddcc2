"""Each puzzle format has a module here. `interface.py` says which functions a reader and a writer have."""

from collections.abc import Iterator
from importlib import import_module

from ...model.errors import InputError
from ...model.messages import Place
from ...model.puzzle import Puzzle
from ...model.shapes import Illustration
from .interface import Context, Reader, Writer, Written

# The readers are tried in this order. The last one takes whatever is left.
_READERS = ("pzprv3", "links", "janko", "gmpuzzles", "puzzle_draw", "tapa")
WRITERS = ("tapa", "puzzlink", "pzprv3", "penpa")
DRAWING_WRITER = "penpa"
"""This writer also needs what the rule files draw."""

EXTENSIONS = (".tapa", ".txt", ".csv", ".tsv", ".pzprv3", ".pzpr", ".x-janko", ".janko", ".url")
"""In a folder, the files with these extensions are puzzle files."""
OTHER_EXTENSIONS = (".xlsx", ".ods", ".pzl")
"""These count only in a folder that has none of the above."""

_ZIP_SIGNATURE = b"PK\x03\x04"


def _reader(name: str) -> Reader:
    reader: Reader = import_module(f"{__name__}.{name}")
    return reader


def is_workbook(data: bytes) -> bool:
    """Return whether the bytes are a ZIP archive, as an .xlsx or .ods file is."""
    return data.startswith(_ZIP_SIGNATURE)


def format_of(text: str) -> str:
    """Return the name of the module that reads this text."""
    return next(name for name in _READERS if _reader(name).recognises(text))


def read(text: str, context: Context) -> Iterator[Puzzle | InputError]:
    """Yield each puzzle of the text in turn, or the reason why it cannot be read."""
    is_empty = True
    for item in _reader(format_of(text)).read(text, context):
        is_empty = False
        yield item
    if is_empty:
        yield InputError("it is empty. Expected a grid with a line per row.", Place(context.source))


def tapa_can_name(variant: str) -> bool:
    """Return whether this name reads back unchanged from a `variant:` line."""
    from .tapa_sections import variant_names

    return variant.isprintable() and [name for name, _ in variant_names(variant)] == [variant]


def write(puzzle: Puzzle, format_name: str, illustration: Illustration | None = None) -> Written:
    """Return the puzzle in a format. One that draws takes the rule files' own shapes from the illustration."""
    if format_name == DRAWING_WRITER:
        from . import penpa

        return penpa.write(puzzle, illustration)
    writer: Writer = import_module(f"{__name__}.{format_name}")
    return writer.write(puzzle)
